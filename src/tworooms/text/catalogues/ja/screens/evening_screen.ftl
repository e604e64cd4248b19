evening_screen_open = ここまでの戦績
evening_screen_title = 今日の戦績
evening_screen_games = ゲーム一覧
evening_screen_moments = 名場面
evening_screen_game = ゲーム{ $number }
evening_screen_record = 通算
evening_screen_save = 画像で保存
evening_screen_picture = 今日の戦績の画像
evening_screen_keep_it = ダウンロードされない場合は、画像を長押しして保存してください。
evening_screen_no_picture = このブラウザでは画像を作れませんでした。このページのスクリーンショットで代用できます。
evening_screen_played = { $games }ゲーム
evening_screen_turnout = { $games }ゲーム、{ $players }人
evening_screen_part =
    { $left ->
        [yes] { $games }戦して退出
       *[no] { $games }戦に参加
    }
evening_screen_top = 最多勝は{ $names }です。
evening_screen_crowded_top = { $people }人が同率1位です。
evening_screen_teams = 青{ $blue }勝、赤{ $red }勝
evening_screen_earlier_games = これ以前に{ $games }ゲーム：
evening_screen_no_names = タイマーは名前を記録しないため、戦績はチーム単位のみです。
evening_screen_running = ゲームが進行中です。
evening_screen_time_left = 残り時間
