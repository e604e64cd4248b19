verdict_that_outcome =
    { $outcome ->
        [blue] 蓝队获胜。
        [red] 红队获胜。
       *[neither] 两队都未获胜。
    }
    .title =
        { $outcome ->
            [blue] 蓝队获胜
            [red] 红队获胜
           *[neither] 两队都未获胜
        }
verdict_that_won_alone = { $card }独自获胜。
    .title = { $card }独自获胜
verdict_that_contagion_won = 僵尸获胜。
    .title = 僵尸获胜
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name }（{ $card }）没有宣告。
verdict_that_called_player = { $name }（{ $card }）宣告的是{ $second_name }。
verdict_that_called_card = { $name }（{ $card }）宣告的是{ $second_card }。
verdict_that_called_side = { $name }（{ $card }）宣告的是“{ $side }”。
verdict_that_called_honour =
    { $so ->
        [yes] { $name }（{ $card }）凭良心回答了“是”。
       *[no] { $name }（{ $card }）凭良心回答了“否”。
    }
verdict_that_stood_in = { $card }被埋，由{ $second_card }替补。
verdict_that_treated =
    { $so ->
        [yes] { $card }与{ $second_card }互看过卡牌。
       *[no] { $card }从未与{ $second_card }互看卡牌，因而死亡。
    }
verdict_that_mended =
    { $so ->
        [yes] { $card }与{ $second_card }互看过卡牌。
       *[no] { $card }从未与{ $second_card }互看卡牌，炸弹成了哑弹。
    }
verdict_that_held_back = { $card }没有引爆，因为第一次爆炸已经炸到了{ $second_card }。
verdict_that_blew_up =
    { $so ->
        [yes] { $card }炸掉了{ ROOM($room) }。
       *[no] { $card }炸掉了{ ROOM($room) }，但没炸到{ $second_card }。
    }
verdict_that_lived = { $card }活了下来。
verdict_that_in_blast =
    { $so ->
        [yes] { $card }死在了{ ROOM($room) }。
       *[no] { $card }在{ ROOM($room) }活了下来。
    }
verdict_that_players_ended_it = { $name }（{ $card }）与{ $second_name }（{ $second_card }）互看了卡牌，游戏就此结束。
verdict_that_room_died =
    { $card_count ->
        [0] { ROOM($room) }里全员死亡。
       *[other] { ROOM($room) }里除{ $card }外全员死亡。
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name }（{ $card }）与{ $second_name }（{ $second_card }）互看了卡牌，游戏就此结束。无人死亡。
       *[colour] { $name }（{ $card }）与{ $second_name }（{ $second_card }）互看了颜色，游戏就此结束。无人死亡。
    }
verdict_that_only_infected = 剩下的全是僵尸。{ verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] 两队之中，蓝队占了上风。
        [red] 两队之中，红队占了上风。
       *[neither] 两队都没占到上风。
    }
verdict_that_overruled = 然而：{ $because }{ verdict_that_won_alone }

verdict_that_cards_ended_it = { $card }与{ $second_card }互看了卡牌，游戏就此结束。
verdict_that_card_won_it = { $card }完成了终结游戏的互看。无人死亡。
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] 两人所在的房间全员死亡。
               *[other] 两人所在的房间全员死亡，但爆炸不会伤及{ $card }。
            }
       *[other]
            { $card_count ->
                [0] { ROOM($room) }里全员死亡。
               *[other] { ROOM($room) }里全员死亡，但爆炸不会伤及{ $card }。
            }
    }
verdict_that_avoided = 然而：{ $card }从未与{ $later_cards }互看卡牌。{ verdict_that_won_alone }
verdict_that_infected_lose = 处于{ FORM($conditions, "as") }状态的人，无论持有什么牌都落败。
verdict_that_bonds_count = 处于{ FORM($conditions, "as") }状态的人，胜负只看对方在哪个房间。
verdict_that_no_calls = 不进行宣告，因此没人能靠宣告获胜。
verdict_that_bet_settled =
    { $so ->
        [yes] { $card }宣告“{ $side }”，获胜。
       *[no] { $card }宣告“{ $side }”，落败。
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { $card }宣告“{ $side }”，猜对了。
       *[no] { $card }宣告“{ $side }”，猜错了。
    }

verdict_that_team_won =
    { $so ->
        [yes] 效力的{ $side }赢了。
       *[no] 效力的{ $side }输了。
    }
verdict_that_unheld = 结束时无人持有{ $card }，涉及这张牌的目标因此落空。
verdict_that_with_card =
    { $so ->
        [yes] 最终在{ ROOM($room) }，与{ $card }在一起。
       *[no] 最终在{ ROOM($room) }，没与{ $card }在一起。
    }
verdict_that_cards_together =
    { $so ->
        [yes] { $second_card }最终与{ $card }在一起。
       *[no] { $second_card }最终没与{ $card }在一起。
    }
verdict_that_with_partner =
    { $so ->
        [yes] 与{ $name }{ $conditions }，最终同处一个房间。
       *[no] 与{ $name }{ $conditions }，最终分处两个房间。
    }
verdict_that_met =
    { $so ->
        [yes] 与{ $cards }互看过卡牌。
       *[no] 从未与{ $cards }互看卡牌。
    }
verdict_that_no_share = 从未与任何人互看。
verdict_that_circular = 与{ $name }的胜负互相取决于对方。
verdict_that_partner_won =
    { $so ->
        [yes] 第一个互看对象是{ $name }，对方赢了。
       *[no] 第一个互看对象是{ $name }，对方输了。
    }
verdict_that_no_call = 没有宣告。
verdict_that_guessed_outcome =
    { $so ->
        [yes] 宣告“{ $side }”，猜对了。
       *[no]
            { $outcome ->
                [neither] 宣告“{ $side }”，但两队都未获胜。
               *[other] 宣告“{ $side }”，但获胜的是{ $second_side }。
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] 宣告的是{ $card }，正是被埋的牌。
       *[no] 宣告的是{ $card }，但被埋的是{ $second_card }。
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] 选了{ $name }，对方正是{ $card }。
       *[no] 选了{ $name }，但对方不是{ $card }。
    }
verdict_that_was_picked =
    { $so ->
        [yes] 被{ $card }选中。
       *[no] 未被{ $card }选中。
    }
verdict_that_on_honour =
    { $so ->
        [yes] 凭良心表示已达成目标。
       *[no] 凭良心表示未达成目标。
    }
verdict_that_lost_early = 最后一轮开始时已经落败，只能靠宣告胜负来获胜。
verdict_that_won_at_once =
    { $so ->
        [yes] 完成了一次当场获胜的互看。
       *[no] 始终没有完成能获胜的互看。
    }
verdict_that_named_nobody = 没有用这张牌的技能指名任何人。
verdict_that_named_hostage =
    { $so ->
        [yes] 指名了{ $name }，对方正是最后一次交换的人质。
       *[no] 指名了{ $name }，但对方在最后一轮没被送走。
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] 本局蓝队获胜。
        [red] 本局红队获胜。
       *[neither] 本局两队都未获胜。
    }
verdict_that_alive =
    { $so ->
        [yes] 在{ ROOM($room) }活了下来。
       *[no] 死于{ ROOM($room) }的爆炸。
    }
verdict_that_leading = 结束时是{ ROOM($room) }的首领。
verdict_that_held = 结束时持有{ $card }。
verdict_that_moved =
    { $count ->
        [0] 从未离开{ ROOM($room) }。
       *[other] 换过{ $count }次房间。
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] 在仅有的一轮中没当人质。
               *[1] 在仅有的一轮中当了人质。
            }
       *[other] { $rounds }轮中有{ $count }轮当了人质。
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] 在仅有的一轮中没有投票罢免首领。
               *[1] 在仅有的一轮中投票罢免了首领。
            }
       *[other] { $rounds }轮中有{ $count }轮投票罢免了首领。
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] 在场时有首领被赶下台。
       *[no] 在场时没有首领被赶下台。
    }
verdict_that_not_leading = 结束时不是首领。
verdict_that_led_both =
    { $so ->
        [yes] 结束时是{ ROOM($room) }的首领，也当过另一个房间的首领。
       *[no] 结束时是{ ROOM($room) }的首领，但没当过另一个房间的首领。
    }
verdict_that_all_players =
    { $count ->
        [0] 身为{ $conditions }，且所有玩家都是。
       *[other] 身为{ $conditions }，但有{ $count }名玩家不是。
    }
verdict_that_all_survivors =
    { $count ->
        [0] 身为{ $conditions }，且所有幸存者都是。
       *[other] 身为{ $conditions }，但有{ $count }名幸存者不是。
    }

verdict_link =
    { $contrast ->
        [yes] 但
       *[no] 且
    }
verdict_place =
    { $so ->
        [yes] 与{ $card }在一起
       *[no] 没与{ $card }在一起
    }
verdict_then_place =
    { $then_so ->
        [yes] 与{ $then_card }在一起
       *[no] 没与{ $then_card }在一起
    }
verdict_pair_with_card_and_with_card = 最终在{ ROOM($room) }，{ verdict_place }，{ verdict_link }{ verdict_then_place }。
verdict_pair_with_card_and_cards_together = 最终在{ ROOM($room) }，{ verdict_place }，{ verdict_link }{ $then_second_card }{ verdict_then_place }。
verdict_pair_with_card_and_unheld = 最终在{ ROOM($room) }，{ verdict_place }，{ verdict_link }结束时无人持有{ $then_card }。
