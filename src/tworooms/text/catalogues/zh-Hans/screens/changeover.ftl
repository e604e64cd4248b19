changeover_button =
    { $seconds ->
        [0] 留出换房间的时间
       *[other] 留{ $seconds }秒换房间
    }
changeover_title = 换房间的时间
changeover_hint = 交换后，计时可以先等一等，让人质走过去或切换通话。大家都看得到这段等待，其间可以照常玩。
changeover_label = 计时等待
changeover_choice =
    { $seconds ->
        [0] 不等待
       *[other] 等{ $seconds }秒
    }
changeover_done = 完成
changeover_countdown = 等人质就位：{ $seconds }秒
