changeover_button =
    { $seconds ->
        [0] 部屋の移動時間を設ける
       *[other] 部屋の移動に{ $seconds }秒
    }
changeover_title = 部屋の移動時間
changeover_hint = 人質交換の後、人質が移動したり通話を切り替えたりする間、時計を止められます。待ち時間は全員に表示され、その間もプレイできます。
changeover_label = 時計を止める時間
changeover_choice =
    { $seconds ->
        [0] なし
       *[other] { $seconds }秒
    }
changeover_done = 完了
changeover_countdown = 人質の移動待ち：{ $seconds }秒
