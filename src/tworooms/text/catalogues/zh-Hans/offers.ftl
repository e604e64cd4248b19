offers_pick = 勾选要去另一个房间的人。
offers_pick_by_bell = 勾选要走的人：铃一响就送出。
offers_pick_and_send = 勾选要走的人，选好就送出。送出后不能更改。
offers_hitch =
    { $hitch ->
        [face_up] 对方的牌已明置，不会发生互看。
        [seized] 已经有人篡位。你会明置卡牌，却当不上首领。
        [no_voting] 有人篡位，在此期间不能投票，也就无票可翻倍。
        [cancelled] 敌队已在这里用过此技能。本轮对方和你的票都不会算两票。
        [doubled_already] 你的票已经算两票了。
        [held] 对方已被扣留。
        [leads] 对方是首领，本来就不能被送走。
       *[too_few] 其他可送的人太少，对方仍可能被送走。
    }
offers_draw_leader = 如果房间没有首领，就抽签选出一位。
offers_skip_call = 不再等这次宣告，继续游戏。
offers_move_on =
    { $phase ->
        [leaders] 抽签选出房间的新首领。
        [opening] 替当前轮到的玩家跳过。
       *[other] 送出首领暂定的人选，不足的抽签补齐。如果房间没有首领，就抽签选出一位。
    }
offers_wait_for_start = 等待主持人开始。
offers_wait_for_leader =
    { $room ->
        [both] 等待两个房间选出新首领。
       *[other] 等待{ ROOM($room) }选出新首领。
    }
offers_wait_for_opening =
    { $room ->
        [both] 等待两个房间完成开场亮牌。
       *[other] 等待{ ROOM($room) }完成开场亮牌。
    }
offers_wait_for_hostages =
    { $room ->
        [both] 等待两个房间送出人质。
       *[other] 等待{ ROOM($room) }送出人质。
    }
offers_wait_for_calls = 等待终局宣告。
offers_task = 与{ $card }互看卡牌
offers_task_if_buried = 如果{ $buried }被埋，与{ $card }互看卡牌
offers_task_shun =
    { $done ->
        [yes] 与{ $card }互看卡牌，这对你不利
       *[no] 避免与{ $card }互看卡牌
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] 与{ $card }互看卡牌；如果{ $buried }被埋，这对你不利
       *[no] 如果{ $buried }被埋，避免与{ $card }互看卡牌
    }
offers_task_named = 指名最后一次交换的一名人质：{ $name }
offers_ask_outcome = 哪一队赢了？
offers_ask_honour = 凭良心说：你达成牌上的目标了吗？
offers_aim_love = 只有结束时与{ $name }同处一个房间，你才获胜。
offers_aim_hate = 只有结束时与{ $name }分处两个房间，你才获胜。
offers_aim_call = 只有在最后一次交换后宣告胜负并猜中，你才获胜。
offers_aim_contagion =
    { $among ->
        [everyone] 只有结束时所有玩家都是{ $condition }，你才获胜。
       *[survivors] 只有结束时幸存者全是{ $condition }，你才获胜。
    }
