evening_screen_open = 今晚战况
evening_screen_title = 我们的今晚
evening_screen_games = 对局
evening_screen_moments = 精彩时刻
evening_screen_game = 第{ $number }局
evening_screen_record = 整晚
evening_screen_save = 保存为图片
evening_screen_picture = 今晚的战报图
evening_screen_keep_it = 如果没有开始下载，请长按图片保存。
evening_screen_no_picture = 浏览器无法生成图片。给这个页面截图也一样。
evening_screen_played = { $games }局
evening_screen_turnout = { $games }局，{ $players }名玩家
evening_screen_part =
    { $left ->
        [yes] 玩了{ $games }局，已离开
       *[no] 玩了{ $games }局
    }
evening_screen_top = { $names }赢得最多。
evening_screen_crowded_top = { $people }名玩家并列第一。
evening_screen_teams = 蓝队{ $blue }胜，红队{ $red }胜
evening_screen_earlier_games = 此前还有{ $games }局，之后是：
evening_screen_no_names = 计时器不知道名字，所以只有两队的比分。
evening_screen_running = 有一局正在进行。
evening_screen_time_left = 剩余时间
