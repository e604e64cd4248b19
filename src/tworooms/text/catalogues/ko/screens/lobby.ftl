lobby_add_room_screen = 방 화면 추가
lobby_deal_when_ready = 모두 들어오면 카드를 나누세요.
lobby_deal = 나누기
lobby_deck = 덱 <small>{ $players }명용 · 카드를 눌러 읽기</small>
lobby_rules =
    { $edition ->
        [parlour] 규칙 <small>살롱 에디션</small>
       *[standard] 규칙 <small>표준 에디션</small>
    }
lobby_waiting_for_deal = 들어왔어요. { $host }님이 카드를 나누기를 기다려요.
lobby_play_too = 나도 참가
lobby_rename = 이름 바꾸기
lobby_only_host = 참가 없이 진행만
lobby_sit_out = 이번 판 쉬기
lobby_make_host = 호스트 넘기기
lobby_leave = 모임 나가기
lobby_remove = 모임에서 내보내기
lobby_locked = (잠김)
lobby_fill_with_bots = 봇으로 채우기
lobby_add_bot = 봇 추가
lobby_unlock = 잠금 해제
lobby_lock = 잠금
lobby_players = { $count }명
lobby_more_needed = { $count }명 더 필요
lobby_sitting_out = 쉬는 중이라 카드를 받지 않아요.
lobby_deal_me_in = 나도 할래요
lobby_your_badge = 다른 사람은 이 번호표로 나를 찾아요.
lobby_last_result = 지난 게임 결과
lobby_forgetful = 내가 본 것을 앱이 기록하지 않아요. 잘 기억하세요!
lobby_offline = { $count }명이 오프라인이에요
lobby_offline_meaning = 화면만 꺼진 폰은 켜지면 카드를 받아요. 체크한 사람을 빼고 나누면, 그 사람은 참가를 요청할 때까지 쉬어요.
lobby_tag_back = 다시 온라인
lobby_deal_anyway = 그래도 나누기
lobby_deal_without =
    { $count ->
        [0] 모두에게 나누기
       *[other] { $count }명 빼고 나누기
    }
lobby_keep_seen = 각자 본 것을 기록하기
lobby_keep_seen_meaning = 기억력도 게임의 일부라면 끄세요.
