verdict_that_outcome =
    { $outcome ->
        [blue] 파랑 팀이 이겼어요.
        [red] 빨강 팀이 이겼어요.
       *[neither] 어느 팀도 이기지 못했어요.
    }
    .title =
        { $outcome ->
            [blue] 파랑 팀 승리
            [red] 빨강 팀 승리
           *[neither] 승리 팀 없음
        }
verdict_that_won_alone = { FORM($card, "subj") } 혼자 이겼어요.
    .title = { $card } 단독 승리
verdict_that_contagion_won = 좀비가 이겼어요.
    .title = 좀비 승리
verdict_that_as_written = { $text }
verdict_that_passed_call = { $name }님({ $card })은 선언하지 않았어요.
verdict_that_called_player = { $name }님({ $card })이 { $second_name }님을 지목했어요.
verdict_that_called_card = { $name }님({ $card })이 { FORM($second_card, "obj") } 선언했어요.
verdict_that_called_side = { $name }님({ $card })이 ‘{ $side }’을 선언했어요.
verdict_that_called_honour =
    { $so ->
        [yes] { $name }님({ $card })이 양심에 따라 그렇다고 답했어요.
       *[no] { $name }님({ $card })이 양심에 따라 아니라고 답했어요.
    }
verdict_that_stood_in = { FORM($card, "subj") } 봉인돼서 { FORM($second_card, "subj") } 대역을 맡았어요.
verdict_that_treated =
    { $so ->
        [yes] { FORM($card, "subj") } { FORM($second_card, "with") } 카드를 공유했어요.
       *[no] { FORM($card, "topic") } 끝내 { FORM($second_card, "with") } 카드를 공유하지 않아서 죽었어요.
    }
verdict_that_mended =
    { $so ->
        [yes] { FORM($card, "subj") } { FORM($second_card, "with") } 카드를 공유했어요.
       *[no] { FORM($card, "subj") } 끝내 { FORM($second_card, "with") } 카드를 공유하지 않아서 폭탄은 불발됐어요.
    }
verdict_that_held_back = 첫 폭발이 이미 { FORM($second_card, "obj") } 덮쳐서 { FORM($card, "topic") } 폭발하지 않았어요.
verdict_that_blew_up =
    { $so ->
        [yes] { FORM($card, "subj") } { ROOM($room, "noun") }을 폭파했어요.
       *[no] { FORM($card, "subj") } { ROOM($room, "noun") }을 폭파했지만 { FORM($second_card, "topic") } 놓쳤어요.
    }
verdict_that_lived = { FORM($card, "topic") } 살아남았어요.
verdict_that_in_blast =
    { $so ->
        [yes] { FORM($card, "topic") } { ROOM($room) }에서 죽었어요.
       *[no] { FORM($card, "topic") } { ROOM($room) }에서 살아남았어요.
    }
verdict_that_players_ended_it = { $name }님({ $card })이 { $second_name }님({ $second_card })과 카드를 공유해서 게임이 끝났어요.
verdict_that_room_died =
    { $card_count ->
        [0] { ROOM($room) }에 있던 사람은 모두 죽었어요.
       *[other] { ROOM($room) }에 있던 사람은 { $card }만 빼고 모두 죽었어요.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name }님({ $card })이 { $second_name }님({ $second_card })과 카드를 공유해서 게임이 끝났어요. 아무도 죽지 않아요.
       *[colour] { $name }님({ $card })이 { $second_name }님({ $second_card })과 색깔을 공유해서 게임이 끝났어요. 아무도 죽지 않아요.
    }
verdict_that_only_infected = 좀비 말고는 아무도 남지 않았어요. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] 두 팀 중에서는 파랑 팀이 앞섰어요.
        [red] 두 팀 중에서는 빨강 팀이 앞섰어요.
       *[neither] 어느 팀도 앞서지 못했어요.
    }
verdict_that_overruled = 하지만 반전이 있어요: { $because } { verdict_that_won_alone }
verdict_that_cards_ended_it = { FORM($card, "subj") } { FORM($second_card, "with") } 카드를 공유해서 게임이 끝났어요.
verdict_that_card_won_it = { FORM($card, "subj") } 게임을 끝내는 공유를 했어요. 아무도 죽지 않아요.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] 그 방에 있던 사람은 모두 죽었어요.
               *[other] 그 방에 있던 사람은 모두 죽었지만, { FORM($card, "topic") } 이 폭발로 죽지 않아요.
            }
       *[other]
            { $card_count ->
                [0] { ROOM($room) }에 있던 사람은 모두 죽었어요.
               *[other] { ROOM($room) }에 있던 사람은 모두 죽었지만, { FORM($card, "topic") } 이 폭발로 죽지 않아요.
            }
    }
verdict_that_avoided = 하지만 { FORM($card, "topic") } { $later_cards }하고 한 번도 카드를 공유하지 않았어요. { verdict_that_won_alone }
verdict_that_infected_lose = { FORM($conditions, "as") }인 사람은 카드와 상관없이 져요.
verdict_that_bonds_count = { FORM($conditions, "as") }인 사람은 오직 상대가 어디 있는지에 따라 승패가 갈려요.
verdict_that_no_calls = 선언은 하지 않으므로 선언으로 이기는 사람도 없어요.
verdict_that_bet_settled =
    { $so ->
        [yes] { FORM($card, "topic") } ‘{ $side }’을 선언해서 이겼어요.
       *[no] { FORM($card, "topic") } ‘{ $side }’을 선언해서 졌어요.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { FORM($card, "topic") } ‘{ $side }’을 선언했고, 맞혔어요.
       *[no] { FORM($card, "topic") } ‘{ $side }’을 선언했지만 틀렸어요.
    }
verdict_that_team_won =
    { $so ->
        [yes] { $side } 소속이었고, 팀이 이겼어요.
       *[no] { $side } 소속이었고, 팀이 졌어요.
    }
verdict_that_unheld = 끝날 때 { $card } 카드를 가진 사람이 없어서, 그 카드가 나오는 목표는 실패예요.
verdict_that_with_card =
    { $so ->
        [yes] { ROOM($room) }에서 { FORM($card, "with") } 함께 끝났어요.
       *[no] { ROOM($room) }에서 { FORM($card, "with") } 떨어진 채 끝났어요.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { FORM($second_card, "subj") } { FORM($card, "with") } 같은 방에서 끝났어요.
       *[no] { FORM($second_card, "subj") } { FORM($card, "with") } 다른 방에서 끝났어요.
    }
verdict_that_with_partner =
    { $so ->
        [yes] { $name }님과 { FORM($conditions, "as") }였고, 같은 방에서 끝났어요.
       *[no] { $name }님과 { FORM($conditions, "as") }였고, 서로 다른 방에서 끝났어요.
    }
verdict_that_met =
    { $so ->
        [yes] { $cards }하고 카드를 공유했어요.
       *[no] { $cards }하고 한 번도 카드를 공유하지 않았어요.
    }
verdict_that_no_share = 아무와도 공유하지 않았어요.
verdict_that_circular = { $name }님과 서로의 승패에 매여 있었어요.
verdict_that_partner_won =
    { $so ->
        [yes] 처음 공유한 상대인 { $name }님이 이겼어요.
       *[no] 처음 공유한 상대인 { $name }님이 졌어요.
    }
verdict_that_no_call = 선언하지 않았어요.
verdict_that_guessed_outcome =
    { $so ->
        [yes] ‘{ $side }’을 선언했고, 맞혔어요.
       *[no]
            { $outcome ->
                [neither] ‘{ $side }’을 선언했지만 어느 팀도 이기지 못했어요.
               *[other] ‘{ $side }’을 선언했지만 { $second_side }이 이겼어요.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] { FORM($card, "obj") } 선언했고, 봉인된 카드가 맞았어요.
       *[no] { FORM($card, "obj") } 선언했지만 봉인된 카드는 { FORM($second_card, "is") }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] { $name }님을 지목했고, { FORM($card, "subj") } 맞았어요.
       *[no] { $name }님을 지목했지만 { FORM($card, "subj") } 아니었어요.
    }
verdict_that_was_picked =
    { $so ->
        [yes] { $card }에게 지목됐어요.
       *[no] { $card }에게 지목되지 않았어요.
    }
verdict_that_on_honour =
    { $so ->
        [yes] 목표를 이뤘다고 양심에 따라 말했어요.
       *[no] 목표를 이루지 못했다고 양심에 따라 말했어요.
    }
verdict_that_lost_early = 마지막 라운드가 시작될 때 이미 져서, 결과를 선언해 맞혀야만 이길 수 있었어요.
verdict_that_won_at_once =
    { $so ->
        [yes] 즉시 이기는 공유를 했어요.
       *[no] 이기는 공유를 끝내 하지 못했어요.
    }
verdict_that_named_nobody = 이 카드의 능력으로 아무도 지목하지 않았어요.
verdict_that_named_hostage =
    { $so ->
        [yes] 지목한 { $name }님이 마지막 교환에서 인질이 됐어요.
       *[no] 지목한 { $name }님이 마지막 라운드에 인질이 되지 않았어요.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] 게임은 파랑 팀이 가져갔어요.
        [red] 게임은 빨강 팀이 가져갔어요.
       *[neither] 게임은 어느 팀도 가져가지 못했어요.
    }
verdict_that_alive =
    { $so ->
        [yes] { ROOM($room) }에서 살아남았어요.
       *[no] { ROOM($room) }에서 폭발로 죽었어요.
    }
verdict_that_leading = 끝날 때 { ROOM($room) }의 리더였어요.
verdict_that_held = 끝날 때 { $card } 카드를 가지고 있었어요.
verdict_that_moved =
    { $count ->
        [0] { ROOM($room) }에서 한 번도 나가지 않았어요.
       *[other] 방을 { $count }번 옮겼어요.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] 하나뿐인 라운드에서 인질이 되지 않았어요.
               *[1] 하나뿐인 라운드에서 인질이 됐어요.
            }
       *[other] { $rounds }개 라운드 중 { $count }번 인질이 됐어요.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] 하나뿐인 라운드에서 투표로 리더를 끌어내리지 못했어요.
               *[1] 하나뿐인 라운드에서 투표로 리더를 끌어내렸어요.
            }
       *[other] { $rounds }개 라운드 중 { $count }개에서 투표로 리더를 끌어내렸어요.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] 리더가 끌려 내려올 때 그 방에 있었어요.
       *[no] 방에 있는 동안 끌려 내려온 리더가 없었어요.
    }
verdict_that_not_leading = 끝날 때 리더가 아니었어요.
verdict_that_led_both =
    { $so ->
        [yes] 끝날 때 { ROOM($room) }의 리더였고, 다른 방의 리더도 했어요.
       *[no] 끝날 때 { ROOM($room) }의 리더였지만, 다른 방의 리더는 한 적이 없어요.
    }
verdict_that_all_players =
    { $count ->
        [0] { FORM($conditions, "as") }였고, 모든 플레이어가 그랬어요.
       *[other] { FORM($conditions, "as") }였지만, 플레이어 { $count }명은 아니었어요.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { FORM($conditions, "as") }였고, 살아남은 사람 모두가 그랬어요.
       *[other] { FORM($conditions, "as") }였지만, 살아남은 사람 중 { $count }명은 아니었어요.
    }
verdict_link =
    { $contrast ->
        [yes] 있었지만
       *[no] 있었고
    }
verdict_place =
    { $so ->
        [yes] { FORM($card, "with") } 같은 방에
       *[no] { FORM($card, "with") } 다른 방에
    }
verdict_then_place =
    { $then_so ->
        [yes] { FORM($then_card, "with") } 같은 방에
       *[no] { FORM($then_card, "with") } 다른 방에
    }
verdict_pair_with_card_and_with_card = { ROOM($room) }에서 끝났어요. { verdict_place } { verdict_link }, { verdict_then_place } 있었어요.
verdict_pair_with_card_and_cards_together = { ROOM($room) }에서 끝났어요. { verdict_place } { verdict_link }, { FORM($then_second_card, "topic") } { verdict_then_place } 있었어요.
verdict_pair_with_card_and_unheld = { ROOM($room) }에서 끝났어요. { verdict_place } { verdict_link }, 끝날 때 { $then_card } 카드를 가진 사람은 없었어요.
