party_no_seat = 이 기기는 게임에 자리가 없어요.
party_wrong_mode = 이런 방식의 게임에서는 할 수 없어요.
party_not_dealt = 아직 카드를 나누지 않았어요.
party_not_in_game = 이 게임에 참가하고 있지 않아요.
party_no_such_member = 그 플레이어는 이제 여기 없어요.
party_unnamed_host = 호스트
party_full = 이 서버의 게임에는 { NUMBER($most, useGrouping: 0) }명까지 들어갈 수 있어요.
party_locked = 호스트가 이 게임을 잠갔어요. 들여보내 달라고 하세요.
party_name_blank = 다른 사람들이 부를 이름을 입력하세요.
party_name_too_long = 이름은 { $most }자까지 쓸 수 있어요.
party_name_taken = { $name }님이 이미 있어요. 구별할 수 있게 한 글자를 더하세요.
party_name_maybe_yours = { $name }님이 이미 있어요. 본인이라면 자리를 돌려 달라고 요청하고, 아니라면 한 글자를 더하세요.
party_name_repeated = { $name }님이 이미 있어요. 두 사람을 구별할 수 있게 한 글자를 더하세요.
party_rename_in_lobby = 이름은 로비에서 바꿀 수 있어요.
party_host_cannot_leave = 호스트는 나가기 전에 다른 사람에게 호스트를 넘겨야 해요.
party_has_a_card =
    { $running ->
        [yes] { $name }님은 이 게임의 카드를 가지고 있어요. 호스트가 자리 비움으로 표시할 수 있어요.
       *[no] { $name }님은 이 게임의 카드를 가지고 있어요. 먼저 로비로 가세요.
    }
party_too_few_bots = 봇을 하나 이상 추가하세요.
party_choose_in_lobby = 덱과 설정은 로비에서 바꿀 수 있어요.
party_too_many_cards = 이곳의 어떤 게임에도 다 넣을 수 없을 만큼 카드가 많아요.
party_nests_too_deep = 중첩이 너무 깊어서 서버가 읽을 수 없는 JSON이에요.
party_too_many_settings = 라운드나 변형 규칙이 가능한 수보다 많아요.
party_no_such_card = { $card } 카드는 없어요.
party_game_under_way = 게임이 진행 중이에요.
party_nothing_to_abandon = 그만둘 게임이 없어요.
party_timer_closed = 이 타이머에는 기기를 더 연결할 수 없어요. 지켜볼 수는 있어요.
party_count_before_game = 인원은 게임 전에 바꿀 수 있어요.
party_names_before_game = 이름은 게임 전에 바꿀 수 있어요.
party_no_card_to_look_at = 그 플레이어에게는 볼 카드가 없어요.
party_is_bot = { $name }님은 봇이에요.
party_seated = 이 탭에는 이미 자리가 있어요. 다른 자리를 요청하려면 다른 사람으로 참가하세요.
party_host_already = 이미 호스트예요.
party_claim_answered = 이미 답한 요청이에요.
party_claim_not_yours = 그 요청에는 다른 사람이 답해야 해요.
party_claim_needs_another = 이 기기는 승인했어요. 다른 플레이어 한 명도 승인해야 해요.
party_claim_wait = 다른 사람들이 답할 시간이 { $seconds }초 남았어요. 그 뒤에 다시 해 보세요.
party_cannot_host = 호스트는 폰이 있어야 하는데 { $name }님은 폰이 없어요.
party_secret_digits = 비밀번호는 숫자 { $least }~{ $most }자리예요.
party_host_needs_a_phone = 호스트는 폰이 있어야 해요. 먼저 다른 사람이 호스트를 맡아야 해요.
party_secret_on_another_phone = 이 폰 없이 계속하려면 다른 사람의 폰에서 비밀번호를 정하세요.
party_no_approver = 새 비밀번호는 폰이 있는 다른 사람이 승인해야 하는데, 그럴 사람이 없어요.
party_needs_own_phone = 내 폰이 있어야 할 수 있어요.
party_has_a_phone = { $name }님은 폰이 있어요.
party_borrow_in_room = { $name }님은 { ROOM($room) }에 있어서 그곳에서 폰을 빌릴 수 있어요.
party_used_token = 이미 보낸 시도예요. 비밀번호를 다시 입력하세요.
party_wrong_secret =
    { $left ->
        [0] 비밀번호가 틀렸고, 이 폰에서의 마지막 기회였어요. 전에 성공한 폰을 쓰거나 새 비밀번호를 요청하세요.
       *[other] 비밀번호가 틀렸어요. 이 폰에서는 기회가 { $left }번 남았어요.
    }
party_no_tries_left = { $name }님은 이 폰에서 기회를 다 썼어요. 전에 성공한 폰을 쓰거나 새 비밀번호를 요청하세요.
party_last_loan =
    { $minutes ->
        [0] 내 자리는 방금 { $name }님의 폰에서 마지막으로 쓰였어요.
       *[other] 내 자리는 { $minutes }분 전에 { $name }님의 폰에서 마지막으로 쓰였어요.
    }
party_wrong_guesses = { $names }님의 폰에서 내 비밀번호가 { $count }번 잘못 입력됐어요.
party_is_back = { $name }님이 돌아왔어요.
party_on_another_device = { $name }님이 다른 기기로 옮겼어요.
party_on_a_phone = { $name }님에게 이제 폰이 있어요.
party_new_secret = { $name }님은 { $asker }님의 폰에서 입력한 새 비밀번호로 폰 없이 플레이해요.
party_new_host = 이제 { $name }님이 호스트예요.
party_approved = { $names }님이 승인했어요.
party_abandoned = 호스트가 게임을 중단했어요.
party_interrupted = 서버가 멈춰 있었기 때문에 게임이 일시 정지됐어요.
party_you_left = 게임에서 나왔어요.
party_you_were_removed = 호스트가 나를 내보냈어요.
party_your_seat_moved = 내 자리가 다른 기기로 옮겨졌어요.
party_your_seat_has_a_secret = 내 자리는 이제 { $asker }님의 폰에서 입력한 비밀번호로 폰 없이 플레이해요.
party_you_were_denied = 요청이 거절됐어요.
party_no_chat = 이 게임에는 채팅이 없어요.
party_chat_after_game = 이 게임이 끝나면 채팅을 쓸 수 있어요.
party_chat_opening_reveal = 시작 전 공개 중에는 아무도 말하지 않아요.
party_whisper_in_game = 귓속말은 게임 중에만 할 수 있어요.
party_whisper_public_talk = 이 게임에서는 모든 대화를 방 전체가 들어요.
party_chat_out_of_earshot = 그 말을 들을 사람들에게 더는 내 말이 닿지 않아요.
party_chat_blank = 할 말을 입력하세요.
party_chat_too_long = 메시지는 { $most }자까지 쓸 수 있어요.
party_chat_mute = 침묵해야 해서 이모지만 보낼 수 있어요.
party_chat_too_large = 메시지 하나에 담기에는 너무 많아요.
party_changeover_between_games = 방 이동 시간은 게임과 게임 사이에 정해요.
party_changeover_range = 방 이동 시간은 0~{ $most }초로 정할 수 있어요.
party_bad_lobby_link = 로비 링크는 https://로 시작하는 웹 주소여야 해요.
party_bad_link = { ROOM($room) } 링크는 https://로 시작하는 웹 주소여야 해요.
party_list_no_names = 이름을 찾지 못했어요. 이름을 그대로 쓰려면 "따옴표"로 감싸세요.
party_list_too_large = 목록은 { $most }단어까지예요. 이름만 붙여 넣으세요.
party_list_name_too_long = { $text } 부분이 너무 길어요. { $limit } 이름 사이에 쉼표를 넣거나 줄을 바꾸세요.
party_unclear_open_quote = { $line }번째 줄({ $text })에 닫히지 않은 따옴표가 있어요. 닫거나 지우세요.
party_unclear_no_name = { $line }번째 줄({ $text })은 이름 열이 비어 있어요. 채우거나 지우세요.
party_unclear_stray_row = { $line }번째 줄({ $text })은 표의 행이 아니에요. 채우거나 지우세요.
party_unclear_one_or_several = { $line }번째 줄({ $text })은 한 명인지 여러 명인지 알 수 없어요. 맨 위에 행을 넣어 이름 열 위에 "Name"이라고 적거나, 한 줄에 한 명씩 적으세요.
party_unclear_one_or_two = { $line }번째 줄({ $text })은 한 명인지 두 명인지 알 수 없어요. 한 명이면 이름들 위에 "Last name, First name" 또는 "First name, Last name"이라고 적은 줄을 넣으세요. 두 명이면 한 줄에 한 명씩 적으세요.
party_unclear_second_list = { $line }번째 줄({ $text })부터 받는 사람과는 다른 목록이 시작돼요. 받는 사람만 붙여 넣거나 목록만 붙여 넣으세요.
party_unclear_title_or_name = { $line }번째 줄({ $text })은 제목인지 이름인지 알 수 없어요. 제목이면 지우고, 플레이어면 아래 줄들과 같은 표시를 붙이세요.
