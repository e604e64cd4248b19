seat_ask_to_host = 호스트 요청
seat_hand_back = { $name }님에게 돌려주기
seat_help_in = 다른 사람 접속 돕기
seat_dead_battery = 배터리가 다 됐나요? 남는 폰으로 이것을 스캔해 자리를 요청하면 돼요. 남는 폰이 없으면 메뉴에서 ‘이 폰 빌려주기’를 고르세요.
seat_lend_phone = 이 폰 빌려주기
seat_join_as_another = 이 탭에서 다른 사람으로 참가
seat_take_over = 호스트 넘겨받기 요청
seat_too_few_online = 온라인인 플레이어가 너무 적어요. 폰을 켜게 하거나 2분 뒤에 다시 승인하세요.
seat_waiting = 승인을 기다리는 중
seat_host_offline = 호스트가 오프라인이에요. 호스트가 떠났다면 플레이어가 넘겨받겠다고 요청할 수 있어요.
seat_approve = 승인
seat_never_mind = 취소
seat_give_up = 내 자리를 넘길까요?
seat_removed_earlier = 이 사람의 기기는 전에 내보낸 적이 있어요.
seat_deny = 거부
seat_approved_by = { $names }님이 승인했어요.
seat_still_connected =
    { $kind ->
        [hosting] { $name }님의 기기가 아직 연결된 것으로 돼 있어서, { $name }님이 그 기기에서 이 번호를 승인해야 해요. 꺼졌거나 없다면 여기서 기다리세요. 30초 안에 다른 사람들에게 물어봐요.
       *[seat] { $name }님의 기기가 아직 연결돼 있으니 그 기기에서 이 번호를 승인하세요. 꺼졌다면 여기서 기다리세요. 30초 안에 다른 사람에게 물어봐요.
    }
seat_not_now = 나중에
seat_make_host_question = { $name }님에게 호스트를 넘길까요?
seat_make_host_meaning = 호스트 권한이 그 사람에게 가고 나는 잃어요. 그 사람만 돌려줄 수 있어요.
seat_make_host = 네, 넘길게요
seat_stay_host = 호스트 계속하기
seat_show_to =
    { $host ->
        [yes] 이 번호를 호스트인 { $name }님에게 보여 주세요.
       *[no] 이 번호를 { $name }님에게 보여 주세요.
    }
seat_show_to_any =
    { $whom ->
        [pair] 이 번호를 플레이어 두 명에게 보여 주세요.
        [another] 이 번호를 플레이어 한 명에게 더 보여 주세요.
       *[anyone] 이 번호를 플레이어 한 명에게 보여 주세요.
    }
seat_show_to_some =
    { $whom ->
        [pair] 이 번호를 { $names }님 중 두 명에게 보여 주세요.
        [another] 이 번호를 { $names }님 중 한 명에게 더 보여 주세요.
       *[anyone] 이 번호를 { $names }님 중 한 명에게 보여 주세요.
    }
seat_request =
    { $kind ->
        [hosting] { $name }님의 호스트 요청
        [return] { $name }님의 복귀 요청
       *[seat] { $name }님이 맞나요?
    }
seat_asked_for =
    { $mine ->
        [yes] 다른 기기가 내 자리와 카드를 요청해요.
       *[no] 다른 기기가 { $name }님의 자리와 카드를 요청해요.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] { $asker }님의 폰에서 누군가 자기가 정한 비밀번호로 내 자리와 카드를 쓰겠다고 요청해요.
       *[no] { $asker }님의 폰에서 누군가 폰 없이 { $name }님으로 플레이하려고 새 비밀번호를 정했어요.
    }
seat_approve_only_if =
    { $mine ->
        [yes] 내 기기이고 이 번호가 보일 때만 승인하세요.
       *[no] { $name }님이 이 번호를 보여 줄 때만 승인하세요.
    }
