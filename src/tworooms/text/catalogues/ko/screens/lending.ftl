lending_add_guest = 폰 없는 참가자 추가
lending_how_it_works = 짧은 비밀번호를 정하면, 같은 방의 어느 폰이든 잠깐 자기 것처럼 쓸 수 있어요.
lending_from_next_deal = 다음 게임부터 참가해요.
lending_their_name = 참가자 이름
lending_next = 다음
lending_tag = 폰 없음
lending_named = 폰 없는 { $name }
lending_choose = <b>{ $name }</b>님, 숫자 { $least }~{ $most }자리로 비밀번호를 정하세요. 아무도 못 보게 하세요.
lending_once_more = 한 번 더 입력하세요.
lending_differed = 두 번호가 달라요. 비밀번호를 다시 정하세요.
lending_type_secret = <b>{ $name }</b>님, 비밀번호를 입력하세요.
lending_too_short = 숫자 { $least }~{ $most }자리를 입력하세요.
lending_digits_typed = { $count }자리 입력함
lending_erase = 지우기
lending_enter = 확인
lending_forgotten = 비밀번호를 잊었어요
lending_lend = 빌려주기
lending_hand_back = 돌려주기
lending_to_whom = 누구에게 빌려줄까요?
lending_hand_to = 이 폰을 { $name }님에게 건네세요
lending_dead_battery = 배터리가 다 된 사람
lending_whose_battery = 누구의 배터리가 다 됐나요?
lending_not_the_host = 호스트의 폰이라면 먼저 다른 사람이 호스트를 맡아야 해요.
lending_borrowed = 빌린 폰
lending_about_to_return = 이 폰은 곧 주인에게 돌아가요. 계속 쓰려면 화면을 누르세요.
lending_give_back = 이 폰을 { $name }님에게 돌려주세요
lending_owner_is_sent = { $name }님은 { ROOM($room, "noun") }으로 가야 해요.
lending_i_am = { $name } 본인이에요
lending_i_am_still = 아직 { $name } 본인이에요
lending_someone_guessed = 본인이 한 건가요?
lending_carry_on = 계속하기
lending_at_the_deal = 다음 참가자는 폰이 없어서, 카드를 보려면 폰을 빌려야 해요.
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b>님은 소속된 방이 없어요
       *[other] <b>{ $name }</b>님은 { ROOM($room, "noun") }으로 가요
    }
lending_tell_to_walk = 폰 없는 <b>{ $names }</b>님에게 { ROOM($room, "noun") }으로 가라고 알려 주세요.
lending_told = 알렸어요
lending_bring = 폰 없는 <b>{ $names }</b>님도 데려가세요.
lending_answer_owed = <b>{ $name }</b>님이 아직 답을 보지 못했어요.
lending_calls = 마지막 선언 시간이에요. 폰이 없는 사람은 빌려서 확인하세요.
