room_screen_title = 部屋モニター
room_screen_directions = テレビ、タブレット、余ったスマホを、部屋全体の時計とベルにできます。秘密は表示されません。その端末でこのアドレスを開いてください：
room_screen_open_here = この端末の新しいタブで開く
room_screen_set_up = この画面を設定
room_screen_full_screen = 全画面
room_screen_leave = この画面を終了
room_screen_scan_to_join = 読み取って参加
room_screen_players = プレイヤー
room_screen_keep_hidden = カードは隠したままで
room_screen_buried = 封印カード：{ $card }
room_screen_latecomers = 今来た人は、{ $code }で次のゲームに参加できます。
room_screen_count = { $players }人
room_screen_waiting =
    { $locked ->
        [yes] ロック中・配札待ち
       *[no] 配札待ち
    }
