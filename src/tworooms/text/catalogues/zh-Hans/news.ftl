news_shown_card =
    { $how ->
        [share] { $name }与你互看：{ $face }。
        [private] { $name }向你展示：{ $face }。
        [public] { $name }向全房间展示：{ $face }。
        [power] { $name }使用了技能：{ $face }。
       *[face_up] { $name }的牌已明置：{ $face }。
    }
news_shown_colour =
    { $how ->
        [share] { $name }与你互看：{ $face }。
        [private] { $name }向你展示：{ $face }。
       *[public] { $name }向全房间展示：{ $face }。
    }
news_shared_blind = 你与{ $name }互看了，但什么也没看见。
news_shown_blind = { $name }作了展示，但你看不见。
news_declined = { $name }拒绝了。
news_passed = { $name }跳过了。
news_swapped = 你们的牌对调了：你现在是{ $card }。
news_took_card_aside = 你酒醒了：你现在是{ $card }。
news_other_took_card_aside = 有人酒醒了。你的牌没变。
news_lost_early = 你牌上的目标已无法达成，改为新目标：在最后一次交换后宣告胜负。
news_not_lost_early = 一些已无法达成的目标现在会被替换。你的目标不变。
news_gained =
    { $id ->
        [zombie] 你被咬了！
       *[other] 你进入了{ FORM($condition, "as") }状态。
    }
news_lost = 你的{ FORM($condition, "as") }状态已解除。
news_love = 你与{ $name }相爱了。
news_hate = 你与{ $name }结仇了。
news_leader =
    { $how ->
        [voted] { $name }当选首领。
        [handed] { $name }接任首领。
        [usurped] { $name }篡位了。
        [drawn] { $name }经抽签成为首领。
       *[appointed] { $name }成为房间的首领。
    }
news_unseated = { $name }把{ $unseated }赶下台，成为首领。
news_no_leader = 房间失去了首领。
news_lead_refused = { $name }拒绝接任首领。
news_hitch =
    { $hitch ->
        [face_up] 你展示了卡牌，但没发生互看：明置的牌不参与互看。
        [seized] 你明置了卡牌，但没当上首领：已经有人篡位。
        [no_voting] 你使用了技能，但篡位期间谁都不能投票。
        [cancelled] 两队都在这里用了此技能，本轮没有票算两票。
        [doubled_already] 你使用了技能，但你的票本来就算两票。
        [held] 你明置了卡牌，但那名玩家已被扣留。
        [leads] 你明置了卡牌，但首领本来就不能被送走。
       *[too_few] 你明置了卡牌，但其他可送的人太少，那名玩家仍可能被送走。
    }
news_held = { $name }被扣留，本轮不能被送走。
news_named = { $name }预言{ $named }会在最后一次交换中被送走。
news_bounced = { $name }立即前往{ ROOM($room) }。
news_time_added = 主持人加了{ $seconds }秒。
news_early_bell = 主持人提前敲了铃。
news_away = 主持人把{ $name }标为暂离。
news_back = { $name }回来了。
news_leader_ensured = 主持人已确保{ ROOM($room) }有首领。
news_moved_on =
    { $room ->
        [none] 主持人介入，不再等待这次宣告。
       *[other] 主持人替{ ROOM($room) }推进了游戏。
    }
