story_player = { $name }（{ $card }）
story_dealt = 发牌完毕。
story_in_room = { ROOM($room, "opening") }：{ $players }。
story_in_no_room = 不属于任何房间：{ $players }。
story_buried = 被埋的牌：{ $card }。
story_set_aside = 留在一旁的牌：{ $card }。
story_leader =
    { $how ->
        [appointed] { $by }任命{ $leader }为{ ROOM($room) }的首领。
        [handed] { $by }把{ ROOM($room) }的首领之位让给了{ $leader }。
        [voted] { $by }投票选{ $leader }为{ ROOM($room) }的首领。
        [usurped] { $leader }篡位成为{ ROOM($room) }的首领。
       *[drawn] { $leader }经抽签成为{ ROOM($room) }的首领。
    }
story_leader_replaced =
    { $how ->
        [voted] { $by }投票选{ $leader }为{ ROOM($room) }的首领，把{ $unseated }赶下了台。
        [usurped] { $leader }篡位成为{ ROOM($room) }的首领，把{ $unseated }赶下了台。
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "opening") }失去了首领。
story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players }被迫互看了卡牌。
               *[colour] { $players }被迫互看了颜色。
            }
       *[no]
            { $what ->
                [card] { $players }互看了卡牌。
               *[colour] { $players }互看了颜色。
            }
    }
story_declined = { $player }拒绝与{ $asker }互看。
story_showed =
    { $what ->
        [card] { $player }向{ $to }展示了卡牌。
       *[colour] { $player }向{ $to }展示了颜色。
    }
story_showed_room =
    { $what ->
        [card] { $player }向全房间展示了卡牌。
       *[colour] { $player }向全房间展示了颜色。
    }
story_power = { $player }使用了技能。
story_power_on = { $player }对{ $targets }使用了技能。
story_held = { $player }被扣留在{ ROOM($room) }。
story_named = { $player }预言{ $named }会被送走。
story_lost_early = { $player }已提前落败，改为宣告胜负。
story_no_longer = { $player }解除了{ FORM($conditions, "as") }状态。
story_became = { $player }进入了{ FORM($conditions, "as") }状态。
story_bond =
    { $love ->
        [yes] { $player }爱上了{ $partner }。
       *[no] { $player }与{ $partner }结了仇。
    }
story_sobered = { $name }酒醒了，拿到了{ $card }牌。
story_got_card = { $name }从{ $giver }手里拿到了{ $card }牌。
story_bounced = { $player }被赶出了{ ROOM($room) }。
story_pulled = { $player }被拉出了{ ROOM($room) }。
story_sent = { ROOM($room, "opening") }送走了{ $players }。
story_paused = 游戏暂停。
story_resumed = 游戏继续。
story_time_added = 主持人加了{ $seconds }秒。
story_away = { $player }被标为暂离。
story_back = { $player }回来了。
story_leader_ensured = 主持人确保了{ ROOM($room) }有首领。
story_moved_room_on = 主持人替{ ROOM($room) }推进了游戏。
story_moved_call_on = 主持人介入，跳过了一次宣告。
story_refused =
    { $by_host ->
        [yes] 第{ $step }步（{ $action }，由主持人执行）被拒绝：{ $reason }
       *[no] 第{ $step }步（{ $action }，由{ $name }执行）被拒绝：{ $reason }
    }
story_decided_by_share = 这次互看当场终结了游戏。
story_otherwise_outcome =
    { $outcome ->
        [blue] 若没有这一步，其余不变，获胜的会是蓝队。
        [red] 若没有这一步，其余不变，获胜的会是红队。
       *[neither] 若没有这一步，其余不变，两队都不会获胜。
    }
story_otherwise = 若没有这一步，其余不变，本局的赢家会有所不同。
story_no_turning_point = 没有哪一刻特别关键。
story_kept_clear = { $card }赢在一件从未发生的事：与{ $cards }互看卡牌。
story_never_turned =
    { $together ->
        [yes] { $pair }从发牌到结束一直在一起。
       *[no] { $pair }从发牌到结束一直分处两个房间。
    }
