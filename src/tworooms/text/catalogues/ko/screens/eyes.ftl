eyes_play = 눈 감고 플레이
eyes_tap = 누르기
eyes_key_space = Space
eyes_tap_meaning = 내 방과 시간 듣기
eyes_up = 위로 밀기
eyes_up_meaning = 예: 수락, 공개, 선택
eyes_down = 아래로 밀기
eyes_down_meaning = 아니요: 거절, 패스, 다음 이름
eyes_hold = 길게 누르기
eyes_key_escape = Esc
eyes_hold_meaning = 나가서 화면 보기
eyes_sound_request = 요청
eyes_sound_lead = 리더 자리
eyes_sound_turn = 내 차례
eyes_sound_hostages = 인질 고르기
eyes_sound_move = 방 이동
eyes_sound_secret = 비밀이 바뀜
eyes_sound_bell = 종
eyes_sound_standing = { ROOM("B") }, 1:20 남음
eyes_welcome = 눈을 감으세요. 누르면 시간을 알려 줘요. 위로 밀면 예, 아래로 밀면 아니요. 길게 누르면 나가요. 지금 해 보세요.
eyes_one_control = 화면 전체가 버튼 하나가 돼요.
eyes_has_voice = 폰이 상황을 말해 주지만 비밀은 절대 말하지 않아요. 이어폰이 있으면 좋아요.
eyes_no_voice = 이 브라우저에는 음성이 없으니 소리를 익혀 두세요.
eyes_auto_lock = 자동 잠금을 끄거나 가끔 눌러 주세요. 잠긴 폰은 소리가 나지 않아요.
eyes_hear_sounds = 소리 들어 보기
eyes_notes_meaning = 누르면 낮은 음이 { ROOM("A", "noun") }은 한 번, { ROOM("B", "noun") }은 두 번 나요. 이어서 1분마다 긴 음, 10초마다 짧은 음이 하나씩 나요.
eyes_start = 눈 감기
eyes_in_room = { ROOM($room) }.
eyes_in_no_room = 소속 방 없음.
eyes_nobody_asks =
    { $yes ->
        [yes] 예라는 뜻이에요. 지금은 묻는 사람이 없어요.
       *[no] 아니요라는 뜻이에요. 지금은 묻는 사람이 없어요.
    }
eyes_answered =
    { $yes ->
        [yes] 예.
       *[no] 아니요.
    }
eyes_no_room = 소속 방 없음
eyes_reconnecting = 다시 연결 중이에요.
eyes_failed = 처리되지 않았어요.
eyes_opened = 눈을 떴어요.
eyes_open_them = 눈을 뜨세요.
eyes_up_for_yes = 위로 밀면 예
eyes_down_for_no = 아래로 밀면 아니요
eyes_idle = 누르면 시간을 알려 줘요. 길게 누르면 나가요.
eyes_title = 눈 감고 플레이
eyes_leave = 나가기
eyes_time_is_up = 시간이 다 됐어요.
eyes_ask_send = { $names }님을 보낼까요?
eyes_ask_pick = { $name }님을 인질로 고를까요?
eyes_ask_arrived = { ROOM($room, "noun") }으로 가세요. 도착했나요?
eyes_ask_lead = { $name }님이 리더 자리를 제안해요. 맡을까요?
eyes_ask_share =
    { $what ->
        [colour] { $name }님이 색깔 공유를 요청해요. 수락할까요?
       *[card] { $name }님이 카드 공유를 요청해요. 수락할까요?
    }
eyes_ask_back = 자리 비움으로 표시돼 있어요. 돌아왔나요?
eyes_ask_begin = 모두 자기 방에 있어서 게임을 시작해도 되나요?
eyes_ask_reveal = 내 차례예요. 방 전체에 카드를 보여 줄까요?
eyes_time_left =
    { $minutes ->
        [0] { $seconds }초 남았어요.
       *[other]
            { $seconds ->
                [0] { $minutes }분 남았어요.
               *[other] { $minutes }분 { $seconds }초 남았어요.
            }
    }
eyes_round = { $round }라운드.
eyes_no_clock = 시간제한이 없어요.
eyes_secret_changed = 내 비밀이 하나 바뀌었어요. 길게 눌러 나간 뒤 읽어 보세요.
eyes_shared = 공유했어요.
eyes_shown = 누군가 나에게 무언가를 보여 줬어요.
