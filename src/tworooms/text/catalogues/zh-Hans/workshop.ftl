workshop_wins_with_team =
    { $team ->
        [blue] 蓝队获胜，你就获胜。
        [red] 红队获胜，你就获胜。
       *[either] 你的队伍获胜，你就获胜。
    }
workshop_not_with_team = 你属于一支队伍，但队伍获胜不等于你获胜。
workshop_on_honour = 结束时会问你是否获胜。你凭良心回答“是”，即获胜。
workshop_wins_if =
    { $needs ->
        [all] 结束时以下各项全部成立，你就获胜：
        [any] 结束时以下至少一项成立，你就获胜：
        [none] 结束时以下各项都不成立，你就获胜：
        [not_all] 结束时以下至少一项不成立，你就获胜：
       *[this] 结束时以下条件成立，你就获胜：
    }
workshop_group =
    { $needs ->
        [any] 以下至少一项成立：
        [none] 以下各项都不成立：
        [not_all] 以下至少一项不成立：
       *[all] 以下各项全部成立：
    }
workshop_with =
    { $so ->
        [yes] 你与{ $card }在同一个房间。
       *[no] 你与{ $card }不在同一个房间。
    }
workshop_together =
    { $so ->
        [yes] { $card }和{ $other }在同一个房间。
       *[no] { $card }和{ $other }在不同的房间。
    }
workshop_shared =
    { $so ->
        [yes] 你与{ $card }互看过卡牌。
       *[no] 你没与{ $card }互看过卡牌。
    }
workshop_outcome =
    { $outcome ->
        [blue] 蓝队获胜。
        [red] 红队获胜。
       *[neither] 两队都未获胜。
    }
workshop_not_outcome =
    { $outcome ->
        [blue] 蓝队未获胜。
        [red] 红队未获胜。
       *[neither] 有一队获胜。
    }
workshop_alive =
    { $so ->
        [yes] 你还活着。
       *[no] 你已死亡。
    }
workshop_leader =
    { $so ->
        [yes] 你是房间的首领。
       *[no] 你不是房间的首领。
    }
workshop_stayed =
    { $so ->
        [yes] 你从未离开最初的房间。
       *[no] 你至少离开过一次最初的房间。
    }
workshop_hostage = 你至少当过{ $count }次人质。
workshop_not_hostage =
    { $count ->
        [1] 你从未当过人质。
       *[other] 你当人质的次数少于{ $count }次。
    }
workshop_unheld = 如果结束时无人持有{ $cards }，无论其他条件如何，你都落败。
workshop_starts = 开局时，你处于{ FORM($condition, "as") }状态。
workshop_gives = 与你互看卡牌的人会进入{ FORM($condition, "as") }状态，并被告知：“{ $meaning }”
workshop_absent = 一张不存在的牌
workshop_cleanses = 与你互看卡牌的人会失去所有状态。
workshop_power = 你有一项技能：
workshop_power_uses =
    { $uses ->
        [once] 只能使用一次。
        [once_a_round] 每轮可使用一次。
       *[unlimited] 可以反复使用。
    }
workshop_power_not_last = 最后一轮不能使用。
workshop_power_room =
    { $room ->
        [larger] 你的房间必须是人数较多的那个。
        [smaller] 你的房间必须是人数较少的那个。
       *[even] 你的房间人数必须是偶数。
    }
workshop_power_of =
    .agent = 强制互看，同特工
    .bouncer = 赶走玩家，同门卫
    .cupid = 让人相爱，同丘比特
    .enforcer = 强制两人互看，同执法者
    .eris = 让人结仇，同厄里斯
    .mayor = 一票算两票，同市长
    .security = 扣留玩家，同保安
    .tentaclese = 拉来玩家，同触手怪
    .usurper = 篡位，同篡位者
workshop_never_wins = 这张牌永远赢不了。
workshop_never_loses = 这张牌永远不会输。
workshop_contradiction = 它的各项条件互相矛盾。
workshop_tautology = 它的各项条件涵盖了所有情况。
workshop_unless_converted = 只有因相爱、结仇或被僵尸咬而获得新目标，才能改变这一点。
workshop_unless_alone = 不过，若有别的牌独自获胜，它还是会输。
workshop_fact_two_rooms = 房间只有两个。
workshop_fact_own_room = 一张牌总是和它自己在同一个房间。
workshop_fact_own_share = 没人能和自己互看卡牌。
workshop_fact_one_outcome = 一局只有一种结果：蓝队赢、红队赢，或两队都不赢。
workshop_fact_a_team_wins = 在这个牌组里，除非有牌独自获胜，否则总有一队获胜。
workshop_fact_endings = 在这个牌组里，胜负和生死取决于{ $cards }最终在哪。
workshop_fact_hostages_move = 人质会换房间。
workshop_fact_only_hostages_move = 在这个牌组里，只有人质会换房间。
workshop_fact_hostage_counts = 当人质的次数达到较大的数，也就达到了较小的数。
workshop_fact_rounds = 本局只有{ $count }轮，没人当人质会超过{ $count }次。
workshop_fact_leaders_stay = 每轮都当人质的人会在最后一次交换中被送走，之后无法成为首领。
workshop_fact_cannot_share = { $card }不能互看卡牌，这个牌组里也没有什么能改变这一点。
workshop_fact_shares_once = 多疑的玩家只能互看一次，这个牌组里也没有什么能改变这一点。
workshop_fact_swaps = 与{ $card }互看卡牌的人会交出自己的牌。
workshop_fact_wins_at_once = 与{ $card }互看卡牌会结束游戏，并让它独自获胜。
workshop_fact_exchanged = { $card }会在最后一轮被换掉，所以结束时无人持有。
workshop_power_blocked = 处于{ FORM($condition, "as") }状态时，它不能使用技能。
workshop_effect_blocked = 处于{ FORM($condition, "as") }状态时，它不能自愿互看卡牌，因此效果很少能生效。
workshop_power_one_round = 它的技能不能在最后一轮使用，而本局只有这一轮。
workshop_names_absent = 它的目标提到了一张不存在的牌。
workshop_deck_needs = 有这张牌的牌组还需要{ $cards }。
workshop_on_phones = 人手一部手机时，由应用裁定。
workshop_on_one_phone = 只用一部手机时，由应用发牌。
workshop_on_the_timer = 使用计时器和纸牌时，由玩家自行裁定。
workshop_trial = 机器人试玩：在{ $players }个机器人进行的{ $games }局中，胜率为{ $percent }%（95%置信区间：{ $low }%至{ $high }%）。
workshop_trial_on_honour = 机器人试玩无法评估凭良心获胜的牌，因为机器人只会抛硬币。它在{ $players }个机器人进行的{ $games }局中出过场。
workshop_trial_of_one = { $card }的胜率为{ $percent }%。
workshop_trial_caveat = 真人会诈唬、会谈条件，你们玩起来会不一样。
workshop_trial_added = 机器人的牌组里还有{ $cards }。
workshop_trial_small_deck = 无法用你的牌组试这张牌，机器人改用了一个小牌组。
workshop_trial_short_rounds = 机器人的每轮时间缩短为{ $minutes }分钟。
workshop_no_deck = 用这张牌组不成牌组。{ $cause }
workshop_too_slow = 机器人没能及时用这张牌玩完一局。请稍后再试。
workshop_too_many_checks = 一下子改得太多了，请稍等。
workshop_too_many_trials = 机器人试玩太频繁了，请一分钟后再试。
workshop_busy = 机器人正忙着试别的牌，请稍后再试。
