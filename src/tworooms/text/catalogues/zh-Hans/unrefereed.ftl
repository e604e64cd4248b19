unrefereed_leader = 选出新首领
    .stand_down = 现任首领卸任。
    .appoint = 任命另一个人，对方必须接受。
unrefereed_opening = 开场亮牌
    .line_up = 站成一排，保持安静。
    .show = 依次向全房间展示卡牌，或选择跳过。
unrefereed_send = 送走{ $count }名玩家
unrefereed_talk_and_send = 先交谈，再送走{ $count }名玩家
unrefereed_pick = 首领向本房间宣布{ $count }名人选，不能选自己。
unrefereed_pick_stands = 以铃响时首领选定的{ $count }名玩家为准。
unrefereed_leaders_meet = 两位首领在房间之间碰头，不带人质。
unrefereed_change_rooms = 双方都准备好后，人质同时换房间。
unrefereed_take_card_aside = { $card }：把你的牌换成留在一旁的那张。
unrefereed_second_chance = { $cards }：如果你已无法获胜，就改为在结束时宣告胜负。
unrefereed_step_forward_by_name = { $name }（{ $card }），请出列。{ $question }
unrefereed_step_forward = { $card }，请出列。{ $question }
unrefereed_ask_sudden_end = 先别亮牌。最后一次交换之前，有没有哪次互看终结了游戏？
    .hint = 如果有，后面的问题请按那次互看时的情形回答。
unrefereed_ask_share_room = 那次互看发生在哪个房间？
unrefereed_ask_call =
    { $about ->
        [buried_card] 先别亮牌。{ $card }：请出列，说出被埋的是哪张牌。
        [player] 先别亮牌。{ $card }：请出列，指名一名玩家。
        [honour] 先别亮牌。{ $card }：请出列，凭良心说你是否达成了目标。
        [second_chance] 先别亮牌。{ $card }：如果最后一轮开始时你已落败，请出列。你认为谁赢了？
       *[outcome] 先别亮牌。{ $card }：请出列。你认为谁赢了？
    }
unrefereed_ask_buried = 被埋的是哪张牌？
unrefereed_ask_room = { $card }在哪个房间？
unrefereed_ask_shared = { $card }与{ $other }互看过卡牌吗？
unrefereed_since_dealt = 只算{ $card }最后一次易手之后的互看。
unrefereed_ask_set_aside = { $card }是否还放在一旁，留给{ $taker }？
unrefereed_ask_condition = { $card }是否处于{ FORM($conditions, "as") }状态？
unrefereed_ask_all_players = 所有玩家都是{ $condition }吗？
    .hint = 死者也算。
unrefereed_ask_all_survivors = 幸存者全是{ $condition }吗？
unrefereed_skip_fallen = { $card }已死亡，不计在内。
unrefereed_skip_roamers = 不属于任何房间的人不计在内。
unrefereed_done = 完成
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = 没人出列
unrefereed_no_holder = 没人持有那张牌
unrefereed_another_card = 其他牌
unrefereed_sudden_share = { $card }与{ $other }互看了卡牌
unrefereed_winning_share =
    { $what ->
        [card] { $card }与人互看了卡牌
        [colour] { $card }与人互看了颜色
       *[either] { $card }与人互看了卡牌或颜色
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { $card }与人互看了卡牌，且当时尚未处于{ FORM($conditions, "as") }状态
        [colour] { $card }与人互看了颜色，且当时尚未处于{ FORM($conditions, "as") }状态
       *[either] { $card }与人互看了卡牌或颜色，且当时尚未处于{ FORM($conditions, "as") }状态
    }
