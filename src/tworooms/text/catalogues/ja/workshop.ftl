workshop_wins_with_team =
    { $team ->
        [blue] 青チームが勝てば、あなたの勝ちです。
        [red] 赤チームが勝てば、あなたの勝ちです。
       *[either] 自分のチームが勝てば、あなたの勝ちです。
    }
workshop_not_with_team = チームに属していますが、チームが勝っただけでは勝ちになりません。
workshop_on_honour = 最後に、勝ったかどうかを聞かれます。正直に答えて「はい」なら勝ちです。
workshop_wins_if =
    { $needs ->
        [all] 最後に次のすべてが当てはまれば勝ちです：
        [any] 最後に次の1つ以上が当てはまれば勝ちです：
        [none] 最後に次のどれも当てはまらなければ勝ちです：
        [not_all] 最後に次のうち当てはまらないものが1つでもあれば勝ちです：
       *[this] 最後に次が当てはまれば勝ちです：
    }
workshop_group =
    { $needs ->
        [any] 次の1つ以上が当てはまる：
        [none] 次のどれも当てはまらない：
        [not_all] 次のうち当てはまらないものが1つでもある：
       *[all] 次のすべてが当てはまる：
    }
workshop_with =
    { $so ->
        [yes] { $card }と同じ部屋にいる。
       *[no] { $card }と同じ部屋にいない。
    }
workshop_together =
    { $so ->
        [yes] { $card }と{ $other }が同じ部屋にいる。
       *[no] { $card }と{ $other }が別の部屋にいる。
    }
workshop_shared =
    { $so ->
        [yes] { $card }とカードをシェアした。
       *[no] { $card }とカードをシェアしていない。
    }
workshop_outcome =
    { $outcome ->
        [blue] 青チームが勝った。
        [red] 赤チームが勝った。
       *[neither] どちらのチームも勝っていない。
    }
workshop_not_outcome =
    { $outcome ->
        [blue] 青チームが勝っていない。
        [red] 赤チームが勝っていない。
       *[neither] どちらかのチームが勝った。
    }
workshop_alive =
    { $so ->
        [yes] 生きている。
       *[no] 死亡している。
    }
workshop_leader =
    { $so ->
        [yes] 部屋のリーダーである。
       *[no] 部屋のリーダーではない。
    }
workshop_stayed =
    { $so ->
        [yes] 最初の部屋を一度も出ていない。
       *[no] 最初の部屋を1回以上出た。
    }
workshop_hostage = { $count }回以上、人質になった。
workshop_not_hostage =
    { $count ->
        [1] 一度も人質になっていない。
       *[other] 人質になったのが{ $count }回未満である。
    }
workshop_unheld = 最後に{ $cards }を持つ人がいなければ、他の条件に関係なく負けです。
workshop_starts = 開始時、あなたは{ FORM($condition, "as") }です。
workshop_gives = あなたとカードをシェアした人は{ FORM($condition, "as") }になり、こう伝えられます：「{ $meaning }」
workshop_absent = 存在しないカード
workshop_cleanses = あなたとカードをシェアした人は、すべての状態を失います。
workshop_power = 次の能力があります：
workshop_power_uses =
    { $uses ->
        [once] 1回だけ使えます。
        [once_a_round] 各ラウンド1回使えます。
       *[unlimited] 何度でも使えます。
    }
workshop_power_not_last = 最終ラウンドには使えません。
workshop_power_room =
    { $room ->
        [larger] 自分の部屋のほうが人数が多いときに限ります。
        [smaller] 自分の部屋のほうが人数が少ないときに限ります。
       *[even] 自分の部屋の人数が偶数のときに限ります。
    }

workshop_power_of =
    .agent = シェアを強制（捜査官）
    .bouncer = 追い出す（用心棒）
    .cupid = 恋に落とす（キューピッド）
    .enforcer = 2人にシェアさせる（執行官）
    .eris = 憎み合わせる（エリス）
    .mayor = 2票分の投票（市長）
    .security = 1人を拘束（警備員）
    .tentaclese = 引き込む（触手）
    .usurper = リーダーの座を奪う（反逆者）

workshop_never_wins = このカードは絶対に勝てません。
workshop_never_loses = このカードは絶対に負けません。
workshop_contradiction = 条件同士が矛盾しています。
workshop_tautology = 条件があらゆる場合を含んでいます。
workshop_unless_converted = それが変わるのは、恋愛、憎悪、ゾンビ化で勝利条件が変わったときだけです。
workshop_unless_alone = ただし、他のカードが単独勝利すると負けます。
workshop_fact_two_rooms = 部屋は2つしかありません。
workshop_fact_own_room = カードは常に自分自身と同じ部屋にいます。
workshop_fact_own_share = 自分自身とはカードをシェアできません。
workshop_fact_one_outcome = ゲームの結果は、青の勝ち、赤の勝ち、どちらでもない、のどれか1つです。
workshop_fact_a_team_wins = このデッキでは、単独勝利がない限り、どちらかのチームが勝ちます。
workshop_fact_endings = このデッキでは、結果と死者は{ $cards }の最後の居場所で決まります。
workshop_fact_hostages_move = 人質は部屋を移動します。
workshop_fact_only_hostages_move = このデッキでは、部屋を移動するのは人質だけです。
workshop_fact_hostage_counts = 人質の回数は、多いほうを満たせば少ないほうも満たします。
workshop_fact_rounds = このゲームは{ $count }ラウンドなので、人質になれるのは{ $count }回までです。
workshop_fact_leaders_stay = 毎ラウンド人質になる人は最後の人質交換でも送られるため、その後リーダーにはなれません。
workshop_fact_cannot_share = { $card }はカードをシェアできず、このデッキにはそれを変える手段がありません。
workshop_fact_shares_once = 「疑心暗鬼」状態の人は1回しかシェアできず、このデッキにはそれを変える手段がありません。
workshop_fact_swaps = { $card }とカードをシェアした人は、自分のカードを手放します。
workshop_fact_wins_at_once = { $card }とカードをシェアするとゲームが終わり、そのカードの単独勝利になります。
workshop_fact_exchanged = { $card }は最終ラウンドに入れ替わるため、最後に持つ人はいません。
workshop_power_blocked = { FORM($condition, "as") }の間は、能力を使えません。
workshop_effect_blocked = { FORM($condition, "as") }の間は自分の意思でカードをシェアできないため、効果はめったに働きません。
workshop_power_one_round = この能力は最終ラウンドに使えませんが、このゲームには他のラウンドがありません。
workshop_names_absent = 勝利条件に、存在しないカードが含まれています。
workshop_deck_needs = このカードを入れるデッキには、{ $cards }も必要です。

workshop_on_phones = 各自のスマホで遊ぶときは、アプリが判定します。
workshop_on_one_phone = スマホ1台で遊ぶときは、アプリが配ります。
workshop_on_the_timer = タイマーと印刷カードで遊ぶときは、プレイヤーが判定します。

workshop_trial = ボット対戦：ボット{ $players }体の{ $games }ゲームで、勝率は{ $percent }%でした（95%区間：{ $low }%〜{ $high }%）。
workshop_trial_on_honour = 自己申告で勝つカードは、ボットがコイントスで答えるだけなので評価できません。ボット{ $players }体の{ $games }ゲームで使われました。
workshop_trial_of_one = { $card }の勝率は{ $percent }%でした。
workshop_trial_caveat = 人間はブラフも取引もするので、実際の結果は変わります。
workshop_trial_added = ボットのデッキには{ $cards }も入れました。
workshop_trial_small_deck = 今のデッキでは試せなかったため、小さなデッキで対戦しました。
workshop_trial_short_rounds = ボットのラウンドは{ $minutes }分に短縮しました。
workshop_no_deck = このカードでデッキを組めませんでした。{ $cause }
workshop_too_slow = このカードでのボット対戦が時間内に終わりませんでした。少し待ってからお試しください。
workshop_too_many_checks = 一度の変更が多すぎます。少しお待ちください。
workshop_too_many_trials = ボット対戦の回数が多すぎます。1分後にお試しください。
workshop_busy = ボットは他のカードを試しています。少し待ってからお試しください。
