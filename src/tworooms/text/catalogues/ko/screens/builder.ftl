builder_playsets = 시나리오
builder_cards = 카드
builder_settings = 설정
builder_saved = 보관함
builder_delete_warning = { $name } 시나리오가 이 기기에서 영영 사라져요.
builder_title = 카드와 규칙
builder_undo = 되돌리기
builder_done = 완료
builder_deck = 덱
builder_warning = 주의:
builder_ready = 나눌 준비가 됐어요.
builder_more = 더 보기
builder_easy = 쉬움
builder_medium = 보통
builder_hard = 어려움
builder_fewer_players = 인원 줄이기
builder_more_players = 인원 늘리기
builder_none_suggested = 이 인원에 맞춘 시나리오가 없어요. 깜짝 덱이나 다른 시나리오를 써 보세요.
builder_other_playsets = 다른 시나리오
builder_open_saved = 열기, 전달 또는 삭제
builder_use = 사용
builder_basic_cards = 기본 카드
builder_basic_cards_fill = 나머지 자리는 기본 카드로 채워요.
builder_basic_cards_only = 기본 카드만 들어 있어요.
builder_find = 카드 찾기
builder_find_hint = 이름이나 효과로 찾기
builder_which_cards = 카드 종류
builder_all_cards = 모든 카드
builder_chosen = 덱에 있음
builder_blue_and_red = 파랑과 빨강
builder_grey = 회색
builder_green = 초록
builder_own_cards = 자작 카드
builder_expansion = 확장판
builder_difficulty = 난이도
builder_any_difficulty = 모든 난이도
builder_show_all = 모든 카드 보기
builder_repeatable = 여러 쌍을 넣을 수 있어요.
builder_edition = 에디션
builder_standard = 표준 에디션
builder_standard_hint = 고급 캐릭터가 모두 있는 박스 게임이에요.
builder_parlour = 살롱 에디션
builder_parlour_hint = 구전 게임이에요. VIP가 있고, 카드가 적고, 인질은 종이 울리기 전에 골라요.
builder_rounds = 라운드 수
builder_three_rounds = 총 3라운드
builder_three_rounds_hint = 인원에 상관없는 보통 게임이에요.
builder_five_rounds = 총 5라운드
builder_five_rounds_hint = 11명 이상이 하는 긴 게임이에요.
builder_clock = 시간
builder_classic = 기본 시간
builder_classic_hint = 라운드마다 1분씩 줄어 마지막은 1분이에요.
builder_equal = 균등 시간
builder_equal_hint = 라운드마다 3분이에요.
builder_untimed = 시간제한 없음
builder_untimed_hint = 두 리더가 모두 준비되면 라운드가 끝나요.
builder_own_lengths = 직접 정하기
builder_own_lengths_hint = 라운드마다 10초에서 1시간까지 정해요.
builder_showing = 보여 주기
builder_show_auto = 자동
builder_show_auto_hint = 카드와 인원에 맞게 정해요.
builder_show_none = 카드 비밀
builder_show_none_hint = 말은 마음대로 하되, 아무것도 보여 주지 않아요.
builder_show_card = 카드 전체만
builder_show_card_hint = 카드를 다 보여 주거나 아예 안 보여 줘요.
builder_show_colour = 카드 또는 색깔
builder_show_colour_hint = 색깔만 보여 줄 수도 있어요. 11명 이상일 때 좋아요.
builder_variations = 변형 규칙
builder_public_talk = 열린 대화
builder_public_talk_hint = 귓속말은 안 돼요. 방 전체가 들을 수 있어야 해요.
builder_new_leader = 라운드마다 새 리더
builder_new_leader_hint = 교환이 끝나면 두 방 모두 다른 사람을 뽑아요.
builder_opening_reveal = 시작 전 공개
builder_opening_reveal_hint = 라운드 전에 차례로 카드를 보여 주거나 패스해요.
builder_bury = 카드 봉인
builder_bury_hint = 아무도 받지 않는 카드를 한 장 더 넣어요. 표준 에디션에서만 돼요.
builder_save_these = 이 카드와 설정 저장
builder_nothing_saved = 아직 저장한 것이 없어요. 시나리오를 저장하면 다시 하거나 전달할 수 있어요.
builder_save_title = 시나리오 저장
builder_name = 이름
builder_blurb = 재미있는 점(선택)
builder_save = 저장
builder_saved_notice = 이 기기에 저장했어요.
builder_name_first = 먼저 이름을 지어 주세요.
builder_replace = 기존 것 덮어쓰기
builder_storage_failed = 저장하지 못했어요. 이 브라우저의 저장소가 가득 찼거나 꺼져 있어요.
builder_export_instead = 대신 파일로 내보내기
builder_delete = 삭제
builder_delete_question = 이 시나리오를 삭제할까요?
builder_delete_it = 삭제하기
builder_keep_it = 그대로 두기
builder_share = 전달
builder_share_title = 이 시나리오 전달하기
builder_link = 링크
builder_copy_link = 링크 복사
builder_link_copied = 링크를 복사했어요.
builder_link_selected = 링크를 선택해 뒀어요. 복사하세요.
builder_send_link = 링크 보내기
builder_link_hint = 링크에 시나리오가 통째로 들어 있어요. 직접 게임을 여는 사람은 ‘보관함’에 붙여 넣으면 돼요.
builder_show_qr = QR 코드 보기
builder_scan = 스캔해서 열기
builder_qr = 링크의 QR 코드
builder_too_long_for_qr = 이 시나리오는 QR 코드에 담기에는 너무 길어요. 링크를 복사해 메시지로 보내거나 파일로 내보내세요.
builder_export = 파일로 내보내기
builder_import = 파일 가져오기
builder_not_imported = 가져오지 못했어요
builder_wont_open = 시나리오가 열리지 않아요
builder_try_again = 다시 시도
builder_shared_with_you = 전달받은 시나리오
builder_host_it = 이걸로 게임 만들기
builder_save_here = 이 기기에 저장
builder_link_damaged = 이 링크는 잘렸거나 손상됐거나 더 새로운 버전의 게임에서 만든 거예요. 전체 링크를 다시 받거나 시나리오를 파일로 받으세요.
builder_name_taken = { $name } 시나리오가 이미 있어요. 둘 다 두려면 이름을 바꾸세요.
builder_kept_for = 이 브라우저는 { $address } 주소에서만 보관해요. 계속 간직하려면 시나리오를 열고 ‘전달’을 눌러 파일로 내보내세요.
builder_no_match =
    { $edition ->
        [parlour] 살롱 에디션에는 맞는 특수 카드가 없어요.
       *[standard] 표준 에디션에는 맞는 특수 카드가 없어요.
    }
builder_places_left =
    { $left ->
        [0] { $players }명용 덱 · 남은 자리 없음
       *[other] { $players }명용 덱 · { $left }자리 남음
    }
builder_players_range = · { $fewest }~{ $most }명
builder_use_playset = { $name } 사용
builder_add = { $name } 넣기
builder_remove = { $name } 빼기
builder_not_on_one_phone = 폰 한 대로는 안 돼요. { $reason }
builder_surprise = 깜짝 덱: { $cards }.
builder_no_surprise = 깜짝 덱: 이 인원에는 기본 카드만 어울려요.
builder_surprise_us = 깜짝 덱 <small>{ $players }명용 무작위 덱</small>
builder_good_for = { $players }명에게 추천 <small>지금 { $present }명</small>
builder_copies =
    { $copies ->
        [1] 덱에 있어요.
       *[other] 덱에 { $copies }번 들어 있어요.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = { $cards }도 함께 들어가요.
builder_length =
    { $unit ->
        [minutes] { $round }라운드 분
       *[seconds] { $round }라운드 초
    }
builder_unit =
    { $unit ->
        [minutes] 분
       *[seconds] 초
    }
builder_round = { $round }라운드
builder_set_aside =
    { $cards ->
        [0] 에디션에 없는 카드는 나중을 위해 보관해요.
       *[other] 에디션을 되돌릴 때까지 빼 둔 것: 카드 { $cards }장.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] 에디션을 되돌릴 때까지 빼 둔 것: 봉인 설정.
       *[other] 에디션을 되돌릴 때까지 빼 둔 것: 카드 { $cards }장과 봉인 설정.
    }
