lobby_add_room_screen = 部屋モニターを追加
lobby_deal_when_ready = 全員そろったら配りましょう。
lobby_deal = 配る
lobby_deck = デッキ <small>{ $players }人用・タップで詳細</small>
lobby_rules =
    { $edition ->
        [parlour] ルール <small>サロン版</small>
       *[standard] ルール <small>標準版</small>
    }
lobby_waiting_for_deal = 参加しました。{ $host }が配るのを待っています。
lobby_play_too = 自分も遊ぶ
lobby_rename = 名前を変更
lobby_only_host = 進行役に専念する
lobby_sit_out = 今回は休む
lobby_make_host = この人をホストにする
lobby_leave = パーティーを退出
lobby_remove = パーティーから外す
lobby_locked = （ロック中）
lobby_fill_with_bots = ボットで埋める
lobby_add_bot = ボットを追加
lobby_unlock = 解除
lobby_lock = ロック
lobby_players = { $count }人
lobby_more_needed = あと{ $count }人必要
lobby_sitting_out = 休み中のため、カードは配られません。
lobby_deal_me_in = 参加する
lobby_your_badge = このバッジが、あなたの目印です。
lobby_last_result = 前回の結果
lobby_forgetful = 見たものは記録されません。覚えておきましょう！
lobby_offline = { $count }人がオフラインです
lobby_offline_meaning = スリープ中のスマホには、復帰時にカードが届きます。チェックした人を除いて配ると、その人は参加を申し出るまで休みになります。
lobby_tag_back = 復帰済み
lobby_deal_anyway = このまま配る
lobby_deal_without =
    { $count ->
        [0] 全員に配る
       *[other] { $count }人を除いて配る
    }
lobby_keep_seen = 各自が見たものを記録する
lobby_keep_seen_meaning = 記憶力も勝負のうちにするなら、オフにします。
