editor_make = カードを作る
editor_make_like = { $name }をもとに作る
editor_carry_on = { $name }の続きを作る
editor_carry_on_unnamed = 名前のないカードの続きを作る
editor_own_card = 自作カード
editor_edit = 編集
editor_keep_card = コピーを保存
editor_unfit = <b>{ $name }</b>はこのままでは使えません。{ $why }
editor_differs = これはデッキ内のものです。保存済みの{ $name }とは内容が違います。
editor_use_saved = 保存した方を使う
editor_delete_question = このカードを削除しますか？
editor_delete_warning = { $name }はこの端末とこのデッキから消えます。保存済みのプレイセットや配り終えたゲームには残ります。
editor_named_by = { $cards }の勝利条件で使われているため、そちらの変更も必要です。
editor_keep_cards = 自作カード{ $count }枚を保存
editor_cards_are_kept = 自作カードはこの端末に保存されています。「カード」で編集できます。

editor_title = カード編集
editor_face = 見た目
editor_winning = 勝利条件
editor_abilities = 特性
editor_preview = あなたのカード
editor_unnamed = 新しいカード
editor_reading = アプリの判定
editor_nothing_to_read = 勝利条件を選ぶと、ここにルールが表示されます。
editor_fate =
    { $fate ->
        [never_wins] 絶対に勝てません。
       *[never_loses] 絶対に負けません。
    }
editor_saved_and_added = この端末に保存し、デッキに入れました。
editor_kept_unfinished = まだ保存されていません。「カード」から続きを作れます。
editor_not_saved = カードは未保存です
editor_deck_keeps_it = 使うことはできます。デッキに入っている間は、パーティーに残ります。
editor_use_unsaved = このままデッキに入れる
editor_discard =
    { $isNew ->
        [yes] このカードを破棄
       *[no] 変更を破棄
    }
editor_discard_question =
    { $isNew ->
        [yes] このカードを破棄しますか？
       *[no] 変更を破棄しますか？
    }
editor_discard_it = 破棄する
editor_go_on = 続ける

editor_name = 名前
editor_text = カードの説明文
editor_length = { $used }/{ $most }文字
editor_emblem = エンブレム
editor_choose_emblem = エンブレムを選ぶ
editor_colour = 色
editor_both_colours = 両方
editor_colour_meaning =
    { $colour ->
        [blue] 青チームに属し、青チーム員1枚の代わりに入ります。
        [red] 赤チームに属し、赤チーム員1枚の代わりに入ります。
        [both] 各チーム1枚ずつのペアで、何組でも入れられます。
       *[other] チームに属さないため、独自の勝利条件が必要です。
    }
editor_start_from = 既存のカードをもとにする
editor_start_from_title = どのカードをもとにする？

editor_how_it_wins = 勝ち方
editor_with_team = チームと一緒
editor_with_team_hint = チームが勝てば勝ちです。
editor_by_goal = 独自の勝利条件
editor_by_goal_hint = 文を組み合わせて作ると、アプリが判定します。
editor_honour = 自己申告
editor_honour_hint = アプリにわからない条件向け。最後に、達成したかを本人が答えます。
editor_wins_if = 勝つ条件は…
editor_not = 否定：逆の意味にする
editor_which_card = どのカード？
editor_which_other_card = もう1枚はどのカード？
editor_how_often = 何回？
editor_in_deck = デッキ内
editor_no_such_card = 該当するカードはありません。
editor_join =
    { $join ->
        [all] かつ
       *[any] または
    }
editor_add_part =
    { $join ->
        [all] かつ…
       *[any] または…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] 次のどれかを満たさない
               *[any] 次のどれも満たさない
            }
       *[no]
            { $join ->
                [all] 次のすべてを満たす
               *[any] 次の1つ以上を満たす
            }
    }
editor_not_this = 次の逆
editor_rejoin =
    { $join ->
        [all] 「かつ」を「または」に
       *[any] 「または」を「かつ」に
    }
editor_replace_part = 別の文を選ぶ
editor_turn_round = 逆の意味にする
editor_remove_part = 削除する
editor_extend_part = この部分だけに追加：

editor_some_card = 他のカード…
editor_missing_card = 存在しないカード
editor_with =
    { $not ->
        [yes] 最後に{ $card }と同じ部屋にいない
       *[no] 最後に{ $card }と同じ部屋にいる
    }
editor_some_together =
    { $not ->
        [yes] 他の2枚が最後に別の部屋にいる…
       *[no] 他の2枚が最後に同じ部屋にいる…
    }
editor_together =
    { $not ->
        [yes] 最後に{ $one }と{ $other }が別の部屋にいる
       *[no] 最後に{ $one }と{ $other }が同じ部屋にいる
    }
editor_shared =
    { $not ->
        [yes] { $card }と一度もカードをシェアしない
       *[no] { $card }とカードをシェアする
    }
editor_alive =
    { $not ->
        [yes] 最後に死亡している
       *[no] 最後に生きている
    }
editor_leader =
    { $not ->
        [yes] 最後にリーダーではない
       *[no] 最後にリーダーである
    }
editor_stayed =
    { $not ->
        [yes] 最初の部屋を出る
       *[no] 最初の部屋を一度も出ない
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] 一度も人質にならない
               *[other] 人質になるのが{ $times }回未満
            }
       *[no] { $times }回以上人質になる
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] 青チームが勝たない
                [red] 赤チームが勝たない
               *[neither] どちらかのチームが勝つ
            }
       *[no]
            { $outcome ->
                [blue] 青チームが勝つ
                [red] 赤チームが勝つ
               *[neither] どちらのチームも勝たない
            }
    }

editor_none = なし
editor_starts = 初期状態
editor_starts_hint = 持ち主はこの状態で始めます。いくつ選んでも、選ばなくてもかまいません。
editor_effect = カードシェアの効果
editor_effect_hint = 持ち主とカードをシェアした人に起きることです。説明はその人に向けたものです。
editor_cleanses = 治療
editor_cleanses_hint = すべての状態を失います。
editor_gives_none = 状態を与えない
editor_gives_none_hint = 何もうつりません。
editor_power = 能力
editor_power_hint = ラウンド中、持ち主がカードを見せて行えることです。
editor_no_power = 能力なし
editor_no_power_hint = ほとんどのカードには能力がありません。

editor_try = 試す
editor_trial_title = ボット対戦
editor_trial_running = ボットがあなたのカードで対戦中…
editor_trial_rate = { $rate } <small>ボット対戦での勝率</small>
