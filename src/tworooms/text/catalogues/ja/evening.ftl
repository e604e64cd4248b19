evening_feat_won_alone =
    { $named ->
        [yes] { $name }が全員を出し抜き、{ $card }で単独勝利しました。
       *[no] { $card }が全員を出し抜き、単独勝利しました。
    }
evening_feat_contagion_won = 噛みつきが広がり、最後はゾンビだけになりました。
evening_feat_ended_it =
    { $named ->
        [yes] { $name }（{ $card }）が{ $other }を見つけ、シェア1回でゲームを終わらせました。
       *[no] { $card }が{ $other }を見つけ、シェア1回でゲームを終わらせました。
    }
evening_feat_delivered = 最後の人質交換で、{ $name }が{ $other }のもとへ爆弾を届けました。
evening_feat_escaped = 最後の人質交換で、{ $name }（{ $card }）が{ $other }から逃げ切りました。
evening_feat_walked_in = 最後の人質交換で、{ $name }（{ $card }）が{ $other }の目の前へ送られました。
evening_feat_long_shot = { $name }（{ $card }）が、一度きりの推理を的中させました。
evening_feat_dud =
    { $named ->
        [yes] { $name }（{ $card }）は{ $other }とシェアできず、不発に終わりました。
       *[no] { $card }は{ $other }とシェアできず、不発に終わりました。
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }（{ $card }）は{ $other }とシェアできず、命を落としました。
       *[no] { $card }は{ $other }とシェアできず、命を落としました。
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }（{ $card }）が結果を言い当てました。
       *[no] { $card }が結果を言い当てました。
    }

evening_record_streak =
    { $people ->
        [1] { $names }が{ $count }連勝しました。
       *[other] { $names }がそれぞれ{ $count }連勝しました。
    }
evening_record_hostage =
    { $people ->
        [1] { $names }が{ $count }回、人質になりました。
       *[other] { $names }がそれぞれ{ $count }回、人質になりました。
    }
evening_record_partners =
    { $people ->
        [1] { $names }が1ゲームで{ $count }人とシェアしました。
       *[other] { $names }がそれぞれ1ゲームで{ $count }人とシェアしました。
    }
