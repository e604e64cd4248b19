offers_pick = 다른 방으로 보낼 사람을 체크하세요.
offers_pick_by_bell = 보낼 사람을 체크하세요. 종이 울리면 그대로 보내요.
offers_pick_and_send = 보낼 사람을 체크하고, 준비되면 보내세요. 되돌릴 수 없어요.
offers_hitch =
    { $hitch ->
        [face_up] 이 사람의 카드는 앞면이라 공유가 되지 않아요.
        [seized] 리더 자리는 이미 찬탈됐어요. 카드만 앞면이 되고 리더는 되지 못해요.
        [no_voting] 리더 자리가 찬탈된 동안에는 투표가 없어서 두 배로 할 표도 없어요.
        [cancelled] 상대 팀이 여기서 이 능력을 썼어요. 나도 쓰면 이번 라운드에는 상대 표도 내 표도 두 표가 되지 않아요.
        [doubled_already] 내 표는 이미 두 표예요.
        [held] 이미 억류돼 있어요.
        [leads] 이 사람은 리더라서 어차피 보낼 수 없어요.
       *[too_few] 보낼 수 있는 다른 사람이 모자라서 이 사람은 여전히 인질이 될 수 있어요.
    }
offers_draw_leader = 방에 리더가 없으면 추첨으로 뽑아요.
offers_skip_call = 기다리던 선언 없이 진행해요.
offers_move_on =
    { $phase ->
        [leaders] 그 방의 새 리더를 추첨으로 뽑아요.
        [opening] 차례인 사람 대신 패스해요.
       *[other] 리더가 골라 둔 인질을 보내고, 모자란 인원은 추첨으로 채워요. 리더가 없으면 리더도 추첨해요.
    }
offers_wait_for_start = 호스트가 시작하기를 기다리고 있어요.
offers_wait_for_leader =
    { $room ->
        [both] 두 방의 새 리더를 기다리고 있어요.
       *[other] { ROOM($room) }의 새 리더를 기다리고 있어요.
    }
offers_wait_for_opening =
    { $room ->
        [both] 두 방의 시작 전 공개를 기다리고 있어요.
       *[other] { ROOM($room) }의 시작 전 공개를 기다리고 있어요.
    }
offers_wait_for_hostages =
    { $room ->
        [both] 두 방의 인질을 기다리고 있어요.
       *[other] { ROOM($room) }의 인질을 기다리고 있어요.
    }
offers_wait_for_calls = 마지막 선언을 기다리고 있어요.
offers_task = { FORM($card, "with") } 카드 공유하기
offers_task_if_buried = { FORM($buried, "subj") } 봉인됐다면 { FORM($card, "with") } 카드 공유하기
offers_task_shun =
    { $done ->
        [yes] { FORM($card, "with") } 카드 공유(나에게 불리해요)
       *[no] { FORM($card, "with") } 카드 공유하지 않기
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] { FORM($card, "with") } 카드 공유({ FORM($buried, "subj") } 봉인됐다면 나에게 불리해요)
       *[no] { FORM($buried, "subj") } 봉인됐다면 { FORM($card, "with") } 카드 공유하지 않기
    }
offers_task_named = 마지막 교환의 인질 지목하기: { $name }
offers_ask_outcome = 어느 팀이 이겼을까요?
offers_ask_honour = 양심에 따라 답하세요. 카드의 목표를 이뤘나요?
offers_aim_love = { $name }님과 같은 방에서 끝나야만 이겨요.
offers_aim_hate = { $name }님과 다른 방에서 끝나야만 이겨요.
offers_aim_call = 마지막 교환 뒤에 결과를 선언해서 맞혀야만 이겨요.
offers_aim_contagion =
    { $among ->
        [everyone] 끝날 때 모든 플레이어가 { FORM($condition, "as") }여야만 이겨요.
       *[survivors] 끝날 때 살아남은 사람이 모두 { FORM($condition, "as") }여야만 이겨요.
    }
