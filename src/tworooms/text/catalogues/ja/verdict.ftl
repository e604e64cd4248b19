verdict_that_outcome =
    { $outcome ->
        [blue] 青チームの勝ちです。
        [red] 赤チームの勝ちです。
       *[neither] 勝利チームはありません。
    }
    .title =
        { $outcome ->
            [blue] 青チームの勝利
            [red] 赤チームの勝利
           *[neither] 勝利チームなし
        }
verdict_that_won_alone = { $card }の単独勝利です。
    .title = { $card }の単独勝利
verdict_that_contagion_won = ゾンビの勝ちです。
    .title = ゾンビの勝利
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name }（{ $card }）は宣言しませんでした。
verdict_that_called_player = { $name }（{ $card }）は{ $second_name }を指名しました。
verdict_that_called_card = { $name }（{ $card }）は「{ $second_card }」と宣言しました。
verdict_that_called_side = { $name }（{ $card }）は「{ $side }」と宣言しました。
verdict_that_called_honour =
    { $so ->
        [yes] { $name }（{ $card }）は「はい」と自己申告しました。
       *[no] { $name }（{ $card }）は「いいえ」と自己申告しました。
    }
verdict_that_stood_in = { $card }が封印されていたため、{ $second_card }が代役になりました。
verdict_that_treated =
    { $so ->
        [yes] { $card }は{ $second_card }とカードをシェアしました。
       *[no] { $card }は{ $second_card }とカードをシェアしないまま、死亡しました。
    }
verdict_that_mended =
    { $so ->
        [yes] { $card }は{ $second_card }とカードをシェアしました。
       *[no] { $card }が{ $second_card }とカードをシェアしなかったため、爆弾は不発でした。
    }
verdict_that_held_back = 最初の爆発が{ $second_card }を巻き込んだため、{ $card }は爆発しませんでした。
verdict_that_blew_up =
    { $so ->
        [yes] { $card }が{ ROOM($room) }を爆破しました。
       *[no] { $card }が{ ROOM($room) }を爆破しましたが、{ $second_card }を外しました。
    }
verdict_that_lived = { $card }は生き残りました。
verdict_that_in_blast =
    { $so ->
        [yes] { $card }は{ ROOM($room) }で死亡しました。
       *[no] { $card }は{ ROOM($room) }で生き残りました。
    }
verdict_that_players_ended_it = { $name }（{ $card }）が{ $second_name }（{ $second_card }）とカードをシェアし、ゲームが終わりました。
verdict_that_room_died =
    { $card_count ->
        [0] { ROOM($room) }の全員が死亡しました。
       *[other] { $card }を除き、{ ROOM($room) }の全員が死亡しました。
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name }（{ $card }）が{ $second_name }（{ $second_card }）とカードをシェアし、ゲームが終わりました。死者はいません。
       *[colour] { $name }（{ $card }）が{ $second_name }（{ $second_card }）と色をシェアし、ゲームが終わりました。死者はいません。
    }
verdict_that_only_infected = 残ったのはゾンビだけ。{ verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] チーム同士の勝負は、青が制しました。
        [red] チーム同士の勝負は、赤が制しました。
       *[neither] チーム同士の勝負は、どちらも制しませんでした。
    }
verdict_that_overruled = ところが、{ $because }{ verdict_that_won_alone }

verdict_that_cards_ended_it = { $card }が{ $second_card }とカードをシェアし、ゲームが終わりました。
verdict_that_card_won_it = { $card }のシェアでゲームが終わりました。死者はいません。
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] その部屋の全員が死亡しました。
               *[other] その部屋の全員が死亡しました。ただし{ $card }は爆発を免れます。
            }
       *[other]
            { $card_count ->
                [0] { ROOM($room) }の全員が死亡しました。
               *[other] { ROOM($room) }の全員が死亡しました。ただし{ $card }は爆発を免れます。
            }
    }
verdict_that_avoided = ところが、{ $card }は{ $later_cards }と一度もカードをシェアしませんでした。{ verdict_that_won_alone }
verdict_that_infected_lose = { FORM($conditions, "as") }の人は、カードに関係なく負けです。
verdict_that_bonds_count = { FORM($conditions, "as") }の人の勝敗は、相手の居場所だけで決まります。
verdict_that_no_calls = 宣言は行われないため、宣言で勝つ人はいません。
verdict_that_bet_settled =
    { $so ->
        [yes] { $card }は「{ $side }」と宣言し、勝ちました。
       *[no] { $card }は「{ $side }」と宣言し、負けました。
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { $card }は「{ $side }」と宣言し、当てました。
       *[no] { $card }は「{ $side }」と宣言し、外しました。
    }

verdict_that_team_won =
    { $so ->
        [yes] 所属する{ $side }が勝ちました。
       *[no] 所属する{ $side }が負けました。
    }
verdict_that_unheld = 最後に{ $card }を持つ人がいなかったため、そのカードを含む勝利条件は失敗です。
verdict_that_with_card =
    { $so ->
        [yes] 最後は{ ROOM($room) }で、{ $card }と一緒でした。
       *[no] 最後は{ ROOM($room) }で、{ $card }とは別でした。
    }
verdict_that_cards_together =
    { $so ->
        [yes] { $second_card }は最後に{ $card }と同じ部屋でした。
       *[no] { $second_card }は最後に{ $card }と別の部屋でした。
    }
verdict_that_with_partner =
    { $so ->
        [yes] { $name }と{ FORM($conditions, "as") }で、最後は同じ部屋でした。
       *[no] { $name }と{ FORM($conditions, "as") }で、最後は別の部屋でした。
    }
verdict_that_met =
    { $so ->
        [yes] { $cards }とカードをシェアしました。
       *[no] { $cards }と一度もカードをシェアしませんでした。
    }
verdict_that_no_share = 誰ともシェアしませんでした。
verdict_that_circular = { $name }と、互いの勝敗を待ち合う形になりました。
verdict_that_partner_won =
    { $so ->
        [yes] 最初にシェアした{ $name }が勝ちました。
       *[no] 最初にシェアした{ $name }が負けました。
    }
verdict_that_no_call = 宣言しませんでした。
verdict_that_guessed_outcome =
    { $so ->
        [yes] 「{ $side }」と宣言し、当てました。
       *[no]
            { $outcome ->
                [neither] 「{ $side }」と宣言しましたが、どちらのチームも勝ちませんでした。
               *[other] 「{ $side }」と宣言しましたが、勝ったのは{ $second_side }でした。
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] 「{ $card }」と宣言し、封印カードを当てました。
       *[no] 「{ $card }」と宣言しましたが、封印カードは{ $second_card }でした。
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] 選んだ{ $name }は、{ $card }でした。
       *[no] 選んだ{ $name }は、{ $card }ではありませんでした。
    }
verdict_that_was_picked =
    { $so ->
        [yes] { $card }に選ばれました。
       *[no] { $card }に選ばれませんでした。
    }
verdict_that_on_honour =
    { $so ->
        [yes] 勝利条件を満たしたと自己申告しました。
       *[no] 勝利条件を満たさなかったと自己申告しました。
    }
verdict_that_lost_early = 最終ラウンドの開始時に負けが決まっていたため、勝つには結果を当てるしかありませんでした。
verdict_that_won_at_once =
    { $so ->
        [yes] 即勝利となるシェアを決めました。
       *[no] 勝利となるシェアを決められませんでした。
    }
verdict_that_named_nobody = このカードの能力で誰も指名しませんでした。
verdict_that_named_hostage =
    { $so ->
        [yes] 指名した{ $name }は、最後の人質交換で人質になりました。
       *[no] 指名した{ $name }は、最終ラウンドで送られませんでした。
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] 青チームが勝ちました。
        [red] 赤チームが勝ちました。
       *[neither] どちらのチームも勝ちませんでした。
    }
verdict_that_alive =
    { $so ->
        [yes] { ROOM($room) }で生き残りました。
       *[no] { ROOM($room) }の爆発で死亡しました。
    }
verdict_that_leading = 最後に{ ROOM($room) }のリーダーでした。
verdict_that_held = 最後に{ $card }を持っていました。
verdict_that_moved =
    { $count ->
        [0] { ROOM($room) }を一度も出ませんでした。
       *[other] 部屋を{ $count }回移動しました。
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] 唯一のラウンドで人質になりませんでした。
               *[1] 唯一のラウンドで人質になりました。
            }
       *[other] 人質になったのは、{ $rounds }ラウンド中{ $count }ラウンドでした。
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] 唯一のラウンドでリーダーを解任しませんでした。
               *[1] 唯一のラウンドで、投票によりリーダーを解任しました。
            }
       *[other] 投票でリーダーを解任したのは、{ $rounds }ラウンド中{ $count }ラウンドでした。
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] リーダーが失脚したとき、その部屋にいました。
       *[no] 目の前で失脚したリーダーはいませんでした。
    }
verdict_that_not_leading = 最後にリーダーではありませんでした。
verdict_that_led_both =
    { $so ->
        [yes] 最後に{ ROOM($room) }のリーダーで、もう一方の部屋でもリーダーを務めました。
       *[no] 最後に{ ROOM($room) }のリーダーでしたが、もう一方の部屋では務めませんでした。
    }
verdict_that_all_players =
    { $count ->
        [0] { FORM($conditions, "as") }で、他の全員もそうでした。
       *[other] { FORM($conditions, "as") }でしたが、そうでない人が{ $count }人いました。
    }
verdict_that_all_survivors =
    { $count ->
        [0] { FORM($conditions, "as") }で、生存者も全員そうでした。
       *[other] { FORM($conditions, "as") }でしたが、そうでない生存者が{ $count }人いました。
    }

verdict_link =
    { $contrast ->
        [yes] でしたが
       *[no] で
    }
verdict_place =
    { $so ->
        [yes] { $card }と一緒
       *[no] { $card }とは別
    }
verdict_then_place =
    { $then_so ->
        [yes] { $then_card }と一緒
       *[no] { $then_card }とは別
    }
verdict_pair_with_card_and_with_card = 最後は{ ROOM($room) }にいて、{ verdict_place }{ verdict_link }、{ verdict_then_place }でした。
verdict_pair_with_card_and_cards_together = 最後は{ ROOM($room) }にいて、{ verdict_place }{ verdict_link }、{ $then_second_card }は{ verdict_then_place }でした。
verdict_pair_with_card_and_unheld = 最後は{ ROOM($room) }にいて、{ verdict_place }{ verdict_link }、{ $then_card }を持つ人はいませんでした。
