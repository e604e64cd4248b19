chat_panel_muted = { $players }명 숨김
chat_panel_mute_player = { $name }님 숨기기
chat_panel_mute_heading = 대화 숨기기
chat_panel_address_room = { ROOM($room) }
chat_panel_address_own_room = 방
chat_panel_address_everyone = 모두
chat_panel_title = 채팅
chat_panel_options = 채팅 설정
chat_panel_open = 채팅 열기
chat_panel_fold = 채팅 접기
chat_panel_log = 대화
chat_panel_nothing_said = 아직 아무도 말하지 않았어요.
chat_panel_first_unread = 새 메시지
chat_panel_latest = 최신
chat_panel_lobby = 로비
chat_panel_names_that_fit = 일치하는 이름
chat_panel_who_hears = 듣는 사람
chat_panel_whisper_hint = 귓속말하려면 @와 이름을 입력하세요.
chat_panel_whisper = 귓속말
chat_panel_say = 전송
chat_panel_emoji = 이모지
chat_panel_emoji_only = 이모지만
chat_panel_must_be_silent = 침묵해야 해서 이모지만 보낼 수 있어요.
chat_panel_reconnecting = 아직 보내지 못했어요. 다시 연결하는 중이에요.
chat_panel_mute = 숨기기
chat_panel_unmute = 숨김 해제
chat_panel_mute_hint = 이 기기에서 그 사람의 대화를 숨겨요. 상대에게는 알리지 않아요.
chat_panel_bots_hint = 봇은 “Ann is the Bomber”, “send me”, “vote for Di” 같은 짧은 영어 문장을 알아들어요.
chat_panel_voice_calls = 외부 음성 통화
chat_panel_voice_hint = Discord, Meet, Jitsi 등에서 통화를 열고 링크를 붙여 넣으세요. 플레이어는 자기가 있는 방의 링크를 받고, 게임 전후에는 로비 링크를 받아요.
chat_panel_save_links = 링크 저장
chat_panel_shortcuts = 키보드 단축키
chat_panel_use_keys = 단축키 사용
chat_panel_key_talk = 말하기: 채팅으로 커서 이동
chat_panel_key_whisper = 귓속말: 이어서 이름이나 “방” 입력
chat_panel_escape = Esc
chat_panel_key_leave = 채팅에서 나와 단축키 쓰기
chat_panel_key_card = 누른 채 내 카드 보기
chat_panel_key_seen = 누른 채 내가 본 것 보기
chat_panel_key_secret = 누른 채 새 비밀 보기
chat_panel_key_accept = 요청 수락
chat_panel_key_decline = 요청 거절
chat_panel_key_list = 이 목록 보기
chat_panel_keys_outside = <kbd>T</kbd> 말하기 <kbd>@</kbd> 귓속말 <kbd>?</kbd> 모든 키
chat_panel_keys_inside = <kbd>Enter</kbd> 전송 <kbd>Esc</kbd> 게임 단축키로
chat_panel_remote_play = 원격 플레이 <small>방마다 채팅이 있어요</small>
chat_panel_join_call = { ROOM($room) } 통화 참여
chat_panel_join_lobby_call = 로비 통화 참여
chat_panel_lobby_link = 로비 링크
chat_panel_lobby_has_link = 로비에 링크가 있어요.
chat_panel_room_link = { ROOM($room) } 링크
chat_panel_links =
    { $links ->
        [0] 선택 사항: 방마다 링크 하나
        [1] { ROOM($room) }에 링크가 있어요.
       *[other] { ROOM("A") }에도 { ROOM("B") }에도 링크가 있어요.
    }
chat_panel_unread = 새 글 { $lines }
chat_panel_whisper_to = { $name }님에게 귓속말
chat_panel_say_to_room = { ROOM($room) }에 말하기
chat_panel_say_to_everyone = 모두에게 말하기
chat_panel_to_room = { ROOM($room) }에
chat_panel_to_everyone = 모두에게
chat_panel_hearer =
    { $gone ->
        [yes] { $name }님은 이제 내 방에 없어요.
       *[no] { $name }님만 들어요.
    }
chat_panel_not_sent = { $reason } 아무것도 보내지 않았어요.
chat_panel_no_such_name = 여기에 그런 이름은 없어요.
chat_panel_several_names = 그 이름에 맞는 사람이 여러 명이에요.
chat_panel_own_name = 내 이름이에요.
chat_panel_out_of_reach = { $name }님은 내 방에 없어요.
chat_panel_strayed = 다른 상대에게 하려고 쓴 말이에요.
chat_panel_discard = 버리기
chat_panel_keep_for_room = { ROOM($room) }에 쓰기
chat_panel_keep_for_player = { $name }님에게 쓰기
chat_panel_keep_for_everyone = 모두에게 쓰기
chat_panel_too_long = { $over }자를 줄여야 해요.
chat_panel_too_large = 메시지 하나에 담기에는 너무 많아요.
chat_panel_whisper_back = { $name }님에게 귓속말로 답하기
chat_panel_speaker =
    { $mine ->
        [yes] 나
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] 나({ ROOM($room) })
       *[no] { $name }({ ROOM($room) })
    }
chat_panel_whisperer =
    { $mine ->
        [yes] { $hearer }님에게 보낸 귓속말
       *[no] { $name }님의 귓속말
    }
chat_panel_round = { $round }라운드
chat_panel_dealt = { $game }번째 게임 카드 배분
chat_panel_after = { $game }번째 게임 이후
chat_panel_moved = { $heading } · { ROOM($room, "noun") }으로 이동
chat_panel_heard_in = { $heading } · { ROOM($room) }
