decks_no_such_card = 没有{ $typed }这张牌。
decks_did_you_mean = 你是指“{ $meant }”吗？
decks_other_edition = { $card }属于{ $home }版，不属于{ $edition }版。
decks_more_unknown = 所选的牌中另有{ $count }张也不在这个版本里。
decks_only_once = 牌组里只能有一张{ $card }，不能有{ $count }张。
decks_unequal_pair = 两队必须对等，但现在有{ $count }张{ $card }和{ $fewer }张{ $twin }。
decks_needs_companions = { $card }需要牌组里有{ $cards }。
decks_clash = { $card }不能与{ $other }同在一个牌组。
decks_needs_burying = { $cards }需要有被埋的牌。
decks_edition_buries_none = { $edition }版不埋牌。
decks_burying_needs = 埋牌需要有{ $cards }，以便在{ $principals }被埋时替补。
decks_secret_opening = 卡牌保密时不能进行开场亮牌。
decks_needs_showing = 卡牌保密时不能使用{ $card }。
decks_needs_colours = 只有允许展示颜色时才能使用{ $card }。
decks_round_length = 每轮时长须在{ $shortest }到{ $longest }秒之间。
decks_round_count = 共有{ $rounds }轮，却设了{ $count }个时长。
decks_hostage_rounds = 一局有1到{ $most }轮，但人质数列表有{ $count }项。
decks_no_hostage = 每个房间每轮至少送出一名人质。
decks_too_many_hostages = 房间里共有{ $players }名玩家时，每个房间最多送出{ $most }人，因为首领要留下。
decks_not_odd_card = { $card }不能补多出的位置。补位的必须是不依赖其他牌或设置的灰牌。
decks_names_unknown = { $card }的目标提到了一张未知的牌。
decks_too_few_for_cards = 还差{ $count }人：用这些牌至少要{ $fewest }人。
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes] 还差{ $count }人：一局至少要{ $fewest }人，不含大使。
       *[no] 还差{ $count }人：一局至少要{ $fewest }人。
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes] 还差{ $count }人：玩五轮至少要{ $fewest }人，不含大使。
       *[no] 还差{ $count }人：玩五轮至少要{ $fewest }人。
    }
decks_odd_place = 多出一个位置，而{ $card }已在牌组里。请增加或去掉一张灰牌。
decks_no_colours = 本局不会单独展示颜色，{ $cards }就没意思了。
decks_few_for_colours = 少于{ $fewest }人时，颜色很快就会暴露阵营。
decks_hopeless_zombies = 僵尸永远赢不了：换牌会让{ $cards }的持有者仍是人类，而僵尸需要感染所有玩家。
decks_idle_stand_ins = 不埋牌时，{ $cards }只是普通队员牌。
decks_idle_healers = 这个牌组里没人需要{ $cards }治疗。
decks_hopeless_with_immune = 僵尸永远赢不了：僵尸需要感染所有玩家，却咬不动{ $cards }。
decks_one_round_powers = 仅有的一轮就是最后一轮，{ $cards }永远无法行动。
decks_one_round_objective = 只有一轮时，{ $cards }永远赢不了。
decks_too_few_exchanges = 轮数太少，{ $cards }当人质的次数达不到目标的要求。
decks_nobody_loses_early = 本局没有会提前落败的牌，“提前落败”不起作用。
decks_namesakes = 有两张不同的牌都叫“{ $name }”，玩家可能会弄混。
decks_equal_rooms = 两个房间人数相等，{ $cards }永远无法行动。
decks_odd_rooms = 两个房间都会是{ $size }人，{ $cards }永远无法行动。
decks_fix_add = 加入{ $cards }
decks_fix_drop = 去掉{ $cards }
decks_fix_drop_many = 去掉这{ $count }张牌
decks_fix_drop_unknown =
    { $several ->
        [yes] 去掉这些牌
       *[no] 去掉这张牌
    }
decks_fix_edition = 改玩{ $edition }版
decks_fix_use = 改用{ $card }
decks_fix_keep_one = 只留一张
decks_fix_of_each = 各用{ $count }张
decks_fix_bury = 埋一张牌
decks_fix_bury_and_add = 埋一张牌，并加入{ $cards }
decks_fix_bury_none = 不埋牌
decks_fix_allow_showing = 允许展示
decks_fix_allow_colours = 允许展示颜色
decks_fix_whole_cards = 只能展示整张牌
decks_fix_whole_cards_without = 只能展示整张牌，并去掉{ $cards }
decks_fix_skip_opening = 取消开场亮牌
decks_fix_lengths = 改为{ $lengths }秒
decks_fix_classic_times = 改用经典时长
decks_fix_hostages = 送出{ $counts }人
decks_fix_usual_hostages = 照常玩三轮
decks_fix_odd_card = 由{ $card }补位
decks_fix_no_premature_loss = 取消提前落败
decks_fix_three_rounds = 玩三轮
decks_fix_basic = 用基础牌玩
decks_fix_basic_three_rounds = 用基础牌玩三轮
decks_victory_by_room = 结束时{ $bomber }与{ $protected }同处一个房间，红队获胜；否则蓝队获胜。
decks_victory_either = 结束时{ $bomber }炸掉所在的房间。只要{ $protected }有一人活下来，蓝队就获胜。两人都死亡，红队才获胜。
decks_victory_or_neither = 结束时{ $bomber }炸掉所在的房间。{ $protected }活下来，蓝队获胜。否则，有炸弹爆炸则红队获胜，没有则两队都不赢。
decks_victory_by_life = 结束时{ $bomber }炸掉所在的房间。{ $protected }活下来，蓝队获胜；否则红队获胜。
decks_stand_ins = 被埋的牌有替补：{ $pairs }。
decks_stand_in = { $card }顶替{ $buried }
decks_sudden_win = 如果{ $card }与{ $other }互看卡牌，{ $side }立即获胜。
decks_wins_alone = { $card }只要从未与{ $cards }互看卡牌，就独自获胜。
decks_wins_at_once =
    { $on ->
        [card] 只要有人与{ $card }互看卡牌，后者就立即独自获胜。
        [colour] 只要有人与{ $card }互看颜色，后者就立即独自获胜。
       *[either] 只要有人与{ $card }互看卡牌或颜色，后者就立即独自获胜。
    }
decks_own_objectives = { $cards }虽有所属队伍，但只能按牌上写的方式获胜。
decks_only_envoys = 只有{ $cards }可以展示卡牌。
decks_dies_without = { $card }若没与{ $helper }互看卡牌就会死亡。
decks_second_life = { $card }活下来，蓝队同样获胜。
decks_dud_without = 除非{ $card }与{ $helper }互看卡牌，否则炸弹是哑弹。
decks_second_bomb =
    { $may_be_dud ->
        [yes] 如果炸弹没炸到{ $quarry }或是哑弹，{ $card }会炸掉自己所在的房间。
       *[no] 如果炸弹没炸到{ $quarry }，{ $card }也会引爆。
    }
decks_sober_card = 有一张牌留在一旁，最后一轮开始时交给{ $card }。
decks_odd_card = 多出的位置由{ $card }补上。
decks_foolish_cancels = “糊涂”与{ FORM($conditions, "as") }状态会互相抵消，两者都不保留。
decks_calls =
    { $count ->
        [1] 亮出任何卡牌之前，先由{ $cards }大声宣告。
       *[other] 亮出任何卡牌之前，按以下顺序大声宣告：{ $cards }。
    }
decks_second_chances = 持有{ $cards }且在最后一轮之前已落败的人要宣告胜负；如有赌徒，则紧接在赌徒之后。
decks_honour_calls = 最后，持有{ $cards }的人凭良心说出自己是否获胜。
decks_bury = 洗牌，埋掉一张，不要看。
decks_bury_from_rest = 取出{ $cards }。把其余的牌洗匀，埋掉一张，不要看。再把取出的牌放回去。
decks_set_aside = 取出{ $cards }。把其余的牌洗匀，抽一张放在一旁留给{ $card }，不要看。再把取出的牌放回去。
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = 王牌
decks_level =
    { $level ->
        [1] 简单
        [2] 中等
       *[3] 困难
    }
decks_disguise = { $team }，显示为{ $colour }
decks_comes_with = 与{ $cards }一同加入。
decks_not_with = 不能与{ $cards }同用。
decks_with_burying = 需要埋牌。
decks_with_colours = 需要允许展示颜色。
decks_deal_headcount = 它适用于{ $planned }人，而不是{ $count }人。
decks_deal_needs_one = 牌组需要一张{ $card }，但现在有{ $count }张。
decks_deal_unequal_teams = 两队必须对等，但牌组里有{ $blues }张{ $blue }和{ $reds }张{ $red }。
decks_deal_unequal_sides = 两队必须对等，但蓝队有{ $blues }张牌，红队有{ $reds }张。
decks_deal_not_buriable = 这里不能埋{ $card }。
decks_deal_buried_unasked = 有一张牌被埋，但设置“bury”不是 true。
decks_deal_none_buried = 设置“bury”是 true，但没有指明被埋的牌。
decks_deal_needs_sober = { $cards }需要一张醒酒牌。
decks_deal_no_drunk = 有醒酒牌，却没有醉鬼来拿。
decks_deal_not_sober = { $card }不能作为醒酒牌。
decks_deal_room =
    { $roams ->
        [yes] { $card }不属于任何房间。
       *[no] { $card }必须在房间A或B。
    }
decks_deal_unequal_rooms = 两个房间最多相差一人，但A有{ $a }人，B有{ $b }人。
decks_one_phone_shares = { $card }需要应用看到每次互看，只用一部手机做不到。
decks_one_phone_powers = { $card }有技能，必须通过应用使用。
decks_one_phone_leaders = { $card }需要应用记录首领的更替，只用一部手机做不到。
decks_one_phone_secrets = { $card }需要在游戏中途被秘密告知新牌。
decks_fix_remove = 移除{ $cards }
decks_fix_remove_such = 移除这类牌
