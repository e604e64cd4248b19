refusals_host_only = 只有主持人能这么做。
refusals_players_only = 只有玩家能这么做。
refusals_not_started = 游戏还没开始。
refusals_leaders_first = 两个房间都得先选出新首领。
refusals_in_opening = 开场亮牌期间不能做别的事。
refusals_in_round = 一轮进行中不能这么做。
refusals_after_bell = 铃已经响了。
refusals_after_last_exchange = 最后一次交换已经结束。
refusals_game_over = 游戏已结束。
refusals_paused = 游戏已暂停。
refusals_too_late = 来不及了，游戏已经往下进行了。
refusals_no_such_player = 本局没有这名玩家。
refusals_in_no_room = 你不属于任何房间，只能交谈。
refusals_you_are_away = 你被标为暂离。请先表明你已回来。
refusals_hostages_final = 本房间的人质已经确定。
refusals_yourself = 请选别人。
refusals_repeated = 每名玩家只能选一次。
refusals_other_room = { $name }不在你的房间。
refusals_not_across = { $name }不在另一个房间。
refusals_is_away = { $name }暂离中。
refusals_untimed = 本局不计时。
refusals_started = 游戏已经开始了。
refusals_cannot_pause = 只有主持人或首领能暂停和继续。
refusals_already_paused = 游戏已经暂停了。
refusals_not_paused = 游戏没有暂停。
refusals_has_leader = 本房间已经有首领了。
refusals_self_appointed = 得由别人来任命你。
refusals_not_leader = 只有房间的首领能这么做。
refusals_no_offer = 没有人要让位给你。
refusals_lead_seized = 有人篡位，本轮不能投票。
refusals_led_last = { $name }是上一轮的首领。
refusals_hand_back = 是{ $name }让位给你的，本轮不能让回去。
refusals_already_leads = { $name }已经是首领了。
refusals_before_bell = 铃响后才能送出人质。
refusals_leader_stays = 首领不能被送走。
refusals_others_are_free = 只有其他可送的人不够时，才能送走被扣留的玩家。
refusals_held = { $name }本轮被扣留。
refusals_hostage_count = 本轮每个房间送出{ $count }名玩家。
refusals_lapsed = 这个请求已无法完成。
refusals_secret_cards = 本局卡牌须保密。
refusals_no_colours = 本局只能展示整张牌。
refusals_face_up = 你的牌已经明置。
refusals_not_asked = 那名玩家没有请求与你互看。
refusals_request_changed =
    { $what ->
        [card] { $name }现在请求互看的是卡牌，不是颜色。什么都没有展示。
       *[colour] { $name }现在请求互看的是颜色，不是卡牌。什么都没有展示。
    }
refusals_not_asking = 你没有向任何人请求互看。
refusals_not_your_turn = 还没轮到你。
refusals_condition = 你处于{ FORM($condition, "as") }状态。{ $meaning }
refusals_no_power = 你的牌没有技能。
refusals_power_spent = 你已经用过技能了。
refusals_power_spent_this_round = 你本轮已经用过技能了。
refusals_power_in_last_round = 你的技能不能在最后一轮使用。
refusals_power_before_last_round = 你的技能只能在最后一轮使用。
refusals_cursed = 你受到了诅咒，而你的技能需要开口。
refusals_nobody_can_move = 已有房间确定了人质，其他人不能再换房间。
refusals_room_not_larger = 你的房间必须是人数较多的那个。
refusals_room_not_smaller = 你的房间必须是人数较少的那个。
refusals_room_not_even = 你的房间人数必须是偶数。
refusals_target_count = 你的技能要指定{ $count }名玩家。
refusals_not_time_to_call = 宣告在最后一次交换之后、亮牌之前进行。
refusals_no_call = 你不需要宣告。
refusals_call_comes_later = 还有别人要先宣告。
refusals_bad_call = 不能这样宣告。
refusals_possible_calls =
    { $count ->
        [1] 请宣告{ $first }。
        [2] 请宣告{ $first }或{ $last }。
       *[3] 请宣告{ $first }、{ $second }或{ $last }。
    }
refusals_back_for_another = 只有主持人能替别人这么做。
refusals_no_call_awaited = 现在没有在等宣告。
refusals_already_away = { $name }已经是暂离状态。
refusals_not_away = { $name }没有暂离。
refusals_no_draw_needed = { ROOM($room, "opening") }现在不需要抽签选首领。
refusals_room_not_awaited = 游戏没有在等{ ROOM($room) }。
refusals_nothing_to_take_back = 没有可撤回的回答。
refusals_not_in_the_app = 本局里这件事要当面进行，不在应用里操作。
refusals_not_an_answer = 没有这个选项。
refusals_no_sudden_end = 现在那张牌的互看无法终结游戏。
refusals_already_ready = { ROOM($room, "opening") }已经准备好了。
refusals_name_count = 请指定{ $count }名玩家。
refusals_hostages_elsewhere = 人质必须在{ ROOM($room) }。
