unrefereed_leader = 新しいリーダーを選ぶ
    .stand_down = リーダーは退任します。
    .appoint = 別の人を任命します。本人の承諾が必要です。
unrefereed_opening = 開幕公開
    .line_up = 一列に並び、静かにします。
    .show = 順番に、部屋へカードを公開するかパスします。
unrefereed_send = { $count }人を送る
unrefereed_talk_and_send = 話し合って{ $count }人を送る
unrefereed_pick = リーダーは自分の部屋に向けて{ $count }人を指名します。自分は行けません。
unrefereed_pick_stands = ベルの時点でリーダーが選んでいた{ $count }人で確定です。
unrefereed_leaders_meet = リーダー同士が、人質を連れずに部屋の間で落ち合います。
unrefereed_change_rooms = 両方の準備ができたら、人質は同時に部屋を移ります。

unrefereed_take_card_aside = { $card }：自分のカードを、取り置きのカードと入れ替えてください。
unrefereed_second_chance = { $cards }：もう勝てない場合は、代わりに最後に結果を宣言します。
unrefereed_step_forward_by_name = { $name }（{ $card }）は前へ。{ $question }
unrefereed_step_forward = { $card }は前へ。{ $question }

unrefereed_ask_sudden_end = カードは隠したままで。最後の人質交換より前に、シェアでゲームが終わりましたか？
    .hint = その場合、以降の質問にはシェアした時点の状況で答えてください。
unrefereed_ask_share_room = そのシェアはどちらの部屋でしたか？
unrefereed_ask_call =
    { $about ->
        [buried_card] カードは隠したままで。{ $card }は前に出て、封印カードを宣言してください。
        [player] カードは隠したままで。{ $card }は前に出て、1人を指名してください。
        [honour] カードは隠したままで。{ $card }は前に出て、勝利条件を満たしたか正直に答えてください。
        [second_chance] カードは隠したままで。{ $card }は、最終ラウンドの開始時に負けが決まっていたら前へ。勝ったのはどちらだと思いますか？
       *[outcome] カードは隠したままで。{ $card }は前へ。勝ったのはどちらだと思いますか？
    }
unrefereed_ask_buried = 封印カードはどれでしたか？
unrefereed_ask_room = { $card }はどちらの部屋にいますか？
unrefereed_ask_shared = { $card }は{ $other }とカードをシェアしましたか？
unrefereed_since_dealt = { $card }の持ち主が最後に変わった後のシェアだけを数えます。
unrefereed_ask_set_aside = { $card }は、{ $taker }用に取り置かれたままですか？
unrefereed_ask_condition = { $card }は{ FORM($conditions, "as") }ですか？
unrefereed_ask_all_players = 全員が{ FORM($condition, "as") }ですか？
    .hint = 死亡した人も数えます。
unrefereed_ask_all_survivors = 生存者は全員{ FORM($condition, "as") }ですか？
unrefereed_skip_fallen = 死亡した{ $card }は数えません。
unrefereed_skip_roamers = どの部屋にも属さない人は数えません。

unrefereed_done = 完了
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = 誰も前に出ない
unrefereed_no_holder = 誰も持っていない
unrefereed_another_card = その他のカード
unrefereed_sudden_share = { $card }が{ $other }とカードをシェアした
unrefereed_winning_share =
    { $what ->
        [card] { $card }がカードをシェアした
        [colour] { $card }が色をシェアした
       *[either] { $card }がカードか色をシェアした
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { $card }が、{ FORM($conditions, "as") }でないときにカードをシェアした
        [colour] { $card }が、{ FORM($conditions, "as") }でないときに色をシェアした
       *[either] { $card }が、{ FORM($conditions, "as") }でないときにカードか色をシェアした
    }
