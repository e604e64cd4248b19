call_join = 음성 참여
call_leave = 음성 나가기
call_title = 음성
call_open =
    { $others ->
        [0] 음성 설정, 다른 사람 없음
       *[other] 음성 설정, 다른 사람 { $others }명
    }
call_mute = 내 마이크 끄기
call_unmute = 내 마이크 켜기
call_use_microphone = 내 마이크 쓰기
call_hold_to_talk = 누른 채 말하기
call_key = 마이크 끄기와 켜기, 또는 누른 채 말하기
call_push_to_talk = 눌러서 말하기
call_push_to_talk_hint = 마이크 버튼이나 M 키를 누르고 있는 동안에만 목소리가 전달돼요.
call_reach =
    { $reach ->
        [connected] 통화 중
        [connecting] 연결 중…
        [unreachable] 연결할 수 없음
       *[absent] 음성에 참여하지 않음
    }
call_volume_of = { $name }님의 음량
call_microphone = 마이크
call_only_listen = 없음, 듣기만 하기
call_sound_check = 소리 확인
call_level = 내 마이크 소리 크기
call_hear_yourself = 내 소리 듣기
call_stop_check = 중지
call_play_sound = 소리 재생
call_check_stage =
    { $stage ->
        [recording] 아무 말이나 해 보세요. 다른 사람에게는 들리지 않아요.
        [playing] 내 목소리는 이렇게 들려요.
       *[idle] 헤드폰을 쓰면 통화에 울림이 생기지 않아요.
    }
call_check_failed = 이 브라우저에서는 녹음이 재생되지 않았어요. 말할 때 막대가 움직이면 목소리는 전달돼요.
call_step_aside = 따로 얘기
call_step_back = 방으로 돌아가기
call_decline = 나중에
call_take_back = 취소
call_asked_aside = { $name }님이 따로 얘기하고 싶어 해요.
call_asking_aside = { $name }님에게 따로 얘기하자고 했어요.
call_you_aside = { $name }님에게만 들려요.
call_pair_aside = { $one }님과 { $two }님이 따로 얘기하고 있어요.
call_visiting = { ROOM($room) }에서 듣고 말해요.
call_visit = { ROOM($room, "noun") }으로 가기
call_stay_silent = 소리를 내면 안 돼요. 마이크를 끊으면 정체가 드러나니 앱은 마이크를 건드리지 않아요.
call_blocked = 한 번 눌러야 브라우저가 통화 소리를 재생해요.
call_unblock = 통화 소리 재생
call_put_away = 닫기
call_refused = 마이크가 차단돼서 듣기만 해요. 말하려면 브라우저의 사이트 설정에서 허용한 뒤 마이크를 누르세요.
call_insecure = 이 주소에서는 브라우저가 마이크를 허용하지 않아서 듣기만 해요. 말하려면 호스트에게 보안 링크를 요청하거나 채팅을 쓰세요.
call_no_microphone = 마이크를 찾지 못해서 듣기만 해요. 말하려면 마이크를 연결한 뒤 마이크 버튼을 누르세요.
call_microphone_busy = 마이크가 켜지지 않았어요. 마이크를 쓰는 다른 통화를 끊은 뒤 마이크를 누르세요.
call_unreachable = { $names }님에게 소리가 닿지 않아요. 다른 네트워크나 채팅을 써 보세요. 서버 운영자가 릴레이로 해결할 수 있어요.
call_no_webrtc = 이 브라우저는 통화가 꺼져 있어요. 다른 브라우저에서 링크를 열거나 채팅을 쓰세요.
call_in_another_tab = 통화가 다른 탭으로 옮겨졌어요.
