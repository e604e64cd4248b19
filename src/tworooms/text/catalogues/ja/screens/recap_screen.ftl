recap_screen_picture = 全体図
recap_screen_steps = 順に見る
recap_screen_see = 振り返りを見る
recap_screen_open_file = ゲームファイルを開く
recap_screen_title = 振り返り
recap_screen_close = 閉じる
recap_screen_loading = 記録をまとめています…
recap_screen_try_again = 再試行
recap_screen_new_deal = 新しいゲームのカードが配られました。
recap_screen_new_game = 新しいゲームが始まりました！
recap_screen_go_to_it = ゲームへ
recap_screen_download = このゲームを保存
recap_screen_deal = 配札
recap_screen_end = 結末
recap_screen_boom = ドカン！
recap_screen_turning_point = 勝負の分かれ目
recap_screen_see_it_happen = その場面を見る
recap_screen_in_words = 図を文章で読む
recap_screen_leader = リーダー
recap_screen_rooms = 部屋
recap_screen_timeline = タイムライン
recap_screen_show = 表示
recap_screen_everything = すべて
recap_screen_highlights = 見どころ
recap_screen_one_player = 1人だけ
recap_screen_list = 一覧
recap_screen_moment = 場面
recap_screen_back = 前へ
recap_screen_next = 次へ
recap_screen_score = 今日の戦績
recap_screen_rank =
    { $form ->
        [ordinal_one] { $rank }位
        [ordinal_two] { $rank }位
        [ordinal_few] { $rank }位
       *[ordinal_other] { $rank }位
    }
recap_screen_round = ラウンド{ $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = 勝負の分かれ目（ラウンド{ $round }）
recap_screen_place = { $step }/{ $steps }
recap_screen_and_more = 他{ $players }人
recap_screen_more = 他{ $players }人
recap_screen_wins = { $wins }勝
recap_screen_paths = { $president }と{ $bomber }の足取りです。下に文章での説明があります。
recap_screen_path_of = { $card }の足取り。
recap_screen_held = { $heading }：{ $name }（{ ROOM($room) }）。
recap_screen_not_held = { $heading }：持ち主なし。
recap_screen_occupants = <b>{ ROOM($room, "opening") }：</b>{ $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name }（{ $card }、リーダー）
       *[no] { $name }（{ $card }）
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }、ゾンビ化
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }、{ $role }の代役、ゾンビ化
       *[no] { $card }、{ $role }の代役
    }
