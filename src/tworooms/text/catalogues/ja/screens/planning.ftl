planning_players = 想定人数
planning_one_fewer = 想定人数を1人減らす
planning_one_more = 想定人数を1人増やす
planning_back = 今いる人数に戻す
planning_ready = { $players }人で遊べます。
planning_places_left =
    { $left ->
        [0] { $players }人を想定・空きなし
       *[other] { $players }人を想定・残り{ $left }枠
    }
planning_also_changes = カード以外も変わります：
planning_change =
    { $setting ->
        [edition] 変更後の版：{ $now }。
        [rounds] 変更後のラウンド数：{ $now }。
        [timing] 変更後の時間：{ $now }。
       *[showing] 変更後の見せ方：{ $now }。
    }
planning_odd_card_changes = 余り枠のカードが変わります。
planning_turned_on = オンになるもの：{ $options }。
planning_turned_off = オフになるもの：{ $options }。
planning_use_in_party = パーティー{ $code }で使う
planning_use_in_game = 開いているゲームで使う
planning_party_is_playing = そのパーティーはゲーム中です。ロビーに戻ってから、このリンクを開き直してください。
planning_kept_by_server = ゲームを動かすパソコンにもコピーがあるため、アドレスが変わっても消えません。
