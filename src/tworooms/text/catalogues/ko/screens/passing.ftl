passing_title = 폰 한 대
passing_hint = 카드를 나눈 뒤 이 폰을 돌리세요.
passing_deal = 나누기
passing_too_long = 글이 너무 길어요. 이름이나 이름이 있는 열만 붙여 넣으세요.
passing_check_names = 이름 확인
passing_check_first = 먼저 이름을 확인하세요.
passing_type_names = 나를 포함해 모두의 이름을 입력하세요.
passing_keep_names = 기존 이름 유지
passing_new_list = 새 목록
passing_cards_left_out = 이 폰을 보여 주는 식으로 카드를 보여 주기 때문에, 폰은 누가 무엇을 봤는지 몰라요. 그래서 공유, 능력, 리더와 관련된 카드는 쓸 수 없어요.
passing_change_name = 이름 바꾸기
passing_add_name = 이름 추가
passing_name = 이름
passing_save = 저장
passing_add = 추가
passing_remove = 삭제
passing_look_away = 다른 사람은 보지 마세요.
passing_someone_else = 다른 사람
passing_see_card = 내 카드 보기
passing_whose_card = 누구의 카드인가요?
passing_only_your_own = 내 카드만 여세요. 열어 본 횟수는 모두에게 보여요.
passing_putting_away = 이 카드를 치우는 중이에요.
passing_my_card = 내 카드
passing_hold_card = 길게 눌러 내 방과 카드 보기
passing_both_rooms = 두 방 모두
passing_my_colour = 내 색깔
passing_hold_colour = 길게 눌러 색깔만 보이기
passing_hide = 다 봤어요, 숨기기
passing_go_back = 돌아가기
passing_who_moves = 이동할 사람
passing_change_rooms = 지금 방을 옮기세요
passing_moved = 다 옮겼어요
passing_who_plays = 누가 하나요? <small>이름을 입력하거나 채팅, 메일, 시트에서 붙여 넣으세요.</small>
passing_players = { $players }명 <small>이름을 눌러 바꾸기</small>
passing_deck = 덱 <small>{ $players }명용 · 카드를 눌러 읽기</small>
passing_pass_to = <small>폰을 받을 사람</small> { $name }
passing_for_the_eyes_of = <small>혼자만 볼 사람</small> { $name }
passing_i_am = { $name } 본인이에요
passing_have_looked = { $players }명 중 { $looked }명이 봤어요
passing_opened =
    { $times ->
        [0] 아직 안 열어 봄
       *[other] { $times }번 열어 봄
    }
passing_opened_before =
    { $times ->
        [0] 아직 아무도 이 카드를 열지 않았어요.
       *[other] 이 카드는 전에 { $times }번 열렸어요.
    }
