room_screen_title = 방 화면
room_screen_directions = TV, 태블릿, 남는 폰으로 방 전체에 시계를 보여 주고 종을 울릴 수 있어요. 비밀은 표시하지 않아요. 그 기기에서 이 주소를 여세요:
room_screen_open_here = 여기서 새 탭으로 열기
room_screen_set_up = 이 화면 설정
room_screen_full_screen = 전체 화면
room_screen_leave = 이 화면 나가기
room_screen_scan_to_join = 스캔해서 참가
room_screen_players = 플레이어
room_screen_keep_hidden = 카드는 계속 숨기세요
room_screen_buried = 봉인된 카드: { $card }
room_screen_latecomers = 방금 왔나요? { $code } 모임에 참가해 다음 게임을 함께하세요.
room_screen_count = { $players }명
room_screen_waiting =
    { $locked ->
        [yes] 잠김, 카드 배분을 기다리는 중
       *[no] 카드 배분을 기다리는 중
    }
