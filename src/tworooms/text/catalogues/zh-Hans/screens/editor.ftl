editor_make = 自制一张牌
editor_make_like = 仿照{ $name }做一张
editor_carry_on = 继续编辑{ $name }
editor_carry_on_unnamed = 继续编辑未命名的牌
editor_own_card = 自制牌
editor_edit = 编辑
editor_keep_card = 保存副本
editor_unfit = <b>{ $name }</b>目前无法使用。{ $why }
editor_differs = 这是牌组里的版本，与你保存的{ $name }不同。
editor_use_saved = 用我的版本
editor_delete_question = 删除这张牌？
editor_delete_warning = { $name }将从这台设备和这个牌组中删除。已保存的剧本和已发牌的对局会保留各自的副本。
editor_named_by = { $cards }的目标提到了它，你需要随之修改。
editor_keep_cards = 保存其中的{ $count }张自制牌
editor_cards_are_kept = 其中的自制牌已在这台设备上，可在“卡牌”里编辑。
editor_title = 卡牌编辑器
editor_face = 外观
editor_winning = 目标
editor_abilities = 能力
editor_preview = 你的牌
editor_unnamed = 新卡牌
editor_reading = 裁判的解读
editor_nothing_to_read = 选一个目标，规则就会显示在这里。
editor_fate =
    { $fate ->
        [never_wins] 它永远赢不了。
       *[never_loses] 它永远不会输。
    }
editor_saved_and_added = 已保存到这台设备，并加入牌组。
editor_kept_unfinished = 尚未保存。可在“卡牌”里继续编辑。
editor_not_saved = 卡牌未保存
editor_deck_keeps_it = 它仍可使用：只要还在牌组里，聚会就会保留它。
editor_use_unsaved = 仍然加入牌组
editor_discard =
    { $isNew ->
        [yes] 丢弃这张牌
       *[no] 放弃我的修改
    }
editor_discard_question =
    { $isNew ->
        [yes] 丢弃这张牌？
       *[no] 放弃你的修改？
    }
editor_discard_it = 对，不要了
editor_go_on = 继续编辑
editor_name = 名称
editor_text = 卡牌说明
editor_length = { $used }/{ $most }个字符
editor_emblem = 图标
editor_choose_emblem = 选择图标
editor_colour = 颜色
editor_both_colours = 双色
editor_colour_meaning =
    { $colour ->
        [blue] 属于蓝队，取代一张普通蓝牌。
        [red] 属于红队，取代一张普通红牌。
        [both] 一对牌，两队各一张，可重复加入牌组。
       *[other] 不属于任何一队，需要有自己的目标。
    }
editor_start_from = 以现有的牌为基础
editor_start_from_title = 以哪张牌为基础？
editor_how_it_wins = 如何获胜
editor_with_team = 随队获胜
editor_with_team_hint = 队伍获胜，它就获胜。
editor_by_goal = 达成自己的目标
editor_by_goal_hint = 用句子拼出目标，由裁判判定。
editor_honour = 凭良心
editor_honour_hint = 用于裁判看不到的事。结束时，由持有者自己说是否做到。
editor_wins_if = 获胜条件是…
editor_not = 取反：改成相反的意思
editor_which_card = 哪张牌？
editor_which_other_card = 另一张呢？
editor_how_often = 几次？
editor_in_deck = 牌组中
editor_no_such_card = 没有符合条件的牌。
editor_join =
    { $join ->
        [all] 且
       *[any] 或
    }
editor_add_part =
    { $join ->
        [all] 并且…
       *[any] 或者…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] 以下不全成立
               *[any] 以下都不成立
            }
       *[no]
            { $join ->
                [all] 以下全部成立
               *[any] 以下至少一项成立
            }
    }
editor_not_this = 以下条件不成立
editor_rejoin =
    { $join ->
        [all] 把“且”改为“或”
       *[any] 把“或”改为“且”
    }
editor_replace_part = 换一个句子
editor_turn_round = 改成相反的意思
editor_remove_part = 移除
editor_extend_part = 只给这一项追加：
editor_some_card = 另一张牌…
editor_missing_card = 一张不存在的牌
editor_with =
    { $not ->
        [yes] 结束时你与{ $card }不在同一个房间
       *[no] 结束时你与{ $card }在同一个房间
    }
editor_some_together =
    { $not ->
        [yes] 结束时另两张牌在不同的房间…
       *[no] 结束时另两张牌在同一个房间…
    }
editor_together =
    { $not ->
        [yes] 结束时{ $one }和{ $other }在不同的房间
       *[no] 结束时{ $one }和{ $other }在同一个房间
    }
editor_shared =
    { $not ->
        [yes] 你从未与{ $card }互看卡牌
       *[no] 你与{ $card }互看过卡牌
    }
editor_alive =
    { $not ->
        [yes] 结束时你已死亡
       *[no] 结束时你还活着
    }
editor_leader =
    { $not ->
        [yes] 结束时你不是首领
       *[no] 结束时你是首领
    }
editor_stayed =
    { $not ->
        [yes] 你离开过最初的房间
       *[no] 你从未离开最初的房间
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] 你从未当过人质
               *[other] 你当人质少于{ $times }次
            }
       *[no] 你至少当过{ $times }次人质
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] 蓝队未获胜
                [red] 红队未获胜
               *[neither] 有一队获胜
            }
       *[no]
            { $outcome ->
                [blue] 蓝队获胜
                [red] 红队获胜
               *[neither] 两队都未获胜
            }
    }
editor_none = 无
editor_starts = 初始状态
editor_starts_hint = 持有者开局就带有这些状态。可多选，也可不选。
editor_effect = 互看卡牌的效果
editor_effect_hint = 与持有者互看卡牌的人会怎样。下面的“你”指的是那个人。
editor_cleanses = 治愈
editor_cleanses_hint = 你失去所有状态。
editor_gives_none = 没有新状态
editor_gives_none_hint = 你不会染上任何状态。
editor_power = 技能
editor_power_hint = 持有者在一轮中展示卡牌即可做的事。
editor_no_power = 没有技能
editor_no_power_hint = 大多数牌都没有。
editor_try = 试玩
editor_trial_title = 机器人试玩
editor_trial_running = 机器人正在试玩你的牌…
editor_trial_rate = { $rate } <small>机器人试玩胜率</small>
