passing_title = スマホ1台
passing_hint = 配ったら、このスマホを順に回します。
passing_deal = 配る
passing_too_long = テキストが長すぎます。名前か、名前の列だけを貼り付けてください。
passing_check_names = 名前を確認
passing_check_first = 先に名前を確認してください。
passing_type_names = 自分も含め、全員の名前を入力してください。
passing_keep_names = 元の名前のままにする
passing_new_list = 新しいリスト
passing_cards_left_out = カードはこのスマホの画面で見せるため、誰が何を見たかは記録できません。そのため、シェア、能力、リーダーに関わるカードは使えません。
passing_change_name = 名前を変更
passing_add_name = 名前を追加
passing_name = 名前
passing_save = 保存
passing_add = 追加
passing_remove = 削除
passing_look_away = 他の人は見ないでください。
passing_someone_else = 別の人
passing_see_card = カードを見る
passing_whose_card = 誰のカード？
passing_only_your_own = 開くのは自分のカードだけ。開いた回数は全員に表示されます。
passing_putting_away = このカードをしまいます。
passing_my_card = 自分のカード
passing_hold_card = 長押しで部屋とカードを見る
passing_both_rooms = 両方の部屋
passing_my_colour = 自分の色
passing_hold_colour = 長押しで色だけ見せる
passing_hide = 見たので隠す
passing_go_back = 戻る
passing_who_moves = 移動する人
passing_change_rooms = 部屋を移動しましょう
passing_moved = 移動完了
passing_who_plays = 遊ぶのは誰？ <small>名前を入力するか、チャット、メール、表から貼り付けます。</small>
passing_players = { $players }人 <small>名前をタップで変更</small>
passing_deck = デッキ <small>{ $players }人用・タップで詳細</small>
passing_pass_to = <small>次にスマホを渡す人</small> { $name }
passing_for_the_eyes_of = <small>見てよいのは</small> { $name }
passing_i_am = { $name }です
passing_have_looked = { $players }人中{ $looked }人が確認済み
passing_opened =
    { $times ->
        [0] 未確認
       *[other] { $times }回確認
    }
passing_opened_before =
    { $times ->
        [0] このカードはまだ誰も開いていません。
       *[other] このカードはこれまでに{ $times }回開かれました。
    }
