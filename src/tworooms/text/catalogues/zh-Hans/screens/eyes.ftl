eyes_play = 闭眼玩
eyes_tap = 点按
eyes_key_space = 空格
eyes_tap_meaning = 听所在房间和时间
eyes_up = 上滑
eyes_up_meaning = 是：接受、公开、选中
eyes_down = 下滑
eyes_down_meaning = 否：拒绝、跳过、下一个名字
eyes_hold = 长按
eyes_key_escape = Esc
eyes_hold_meaning = 退出，查看屏幕
eyes_sound_request = 收到请求
eyes_sound_lead = 首领之位
eyes_sound_turn = 轮到你了
eyes_sound_hostages = 选人质
eyes_sound_move = 换房间
eyes_sound_secret = 秘密有变
eyes_sound_bell = 铃声
eyes_sound_standing = { ROOM("B", "opening") }，还剩1:20
eyes_welcome = 请闭眼。点按听时间。上滑表示是，下滑表示否。长按退出。现在试试吧。
eyes_one_control = 整个屏幕会变成一个按键。
eyes_has_voice = 手机会告诉你发生了什么，但绝不说出秘密。戴耳机更好。
eyes_no_voice = 这个浏览器不支持语音，请记住各种提示音。
eyes_auto_lock = 请关闭自动锁屏，或不时点一下：锁屏后手机不会出声。
eyes_hear_sounds = 试听提示音
eyes_notes_meaning = 点按后，一声低音表示{ ROOM("A") }，两声表示{ ROOM("B") }；随后每个长音代表一分钟，每个短音代表十秒。
eyes_start = 我闭眼了
eyes_in_room = { ROOM($room, "opening") }。
eyes_in_no_room = 不属于任何房间。
eyes_nobody_asks =
    { $yes ->
        [yes] 这表示“是”。现在没人问你。
       *[no] 这表示“否”。现在没人问你。
    }
eyes_answered =
    { $yes ->
        [yes] 是。
       *[no] 否。
    }
eyes_no_room = 无房间
eyes_reconnecting = 正在重新连接。
eyes_failed = 操作没有成功。
eyes_opened = 已睁眼。
eyes_open_them = 请睁眼。
eyes_up_for_yes = 上滑表示是
eyes_down_for_no = 下滑表示否
eyes_idle = 点按听时间，长按退出。
eyes_title = 闭眼模式
eyes_leave = 退出
eyes_time_is_up = 时间到。
eyes_ask_send = 把{ $names }送过去吗？
eyes_ask_pick = 选{ $name }当人质吗？
eyes_ask_arrived = 请去{ ROOM($room) }。到了吗？
eyes_ask_lead = { $name }要让位给你。接任吗？
eyes_ask_share =
    { $what ->
        [colour] { $name }请求互看颜色。接受吗？
       *[card] { $name }请求互看卡牌。接受吗？
    }
eyes_ask_back = 你被标为暂离。回来了吗？
eyes_ask_begin = 大家都进房间了吗？可以开始游戏了吗？
eyes_ask_reveal = 轮到你了。向全房间展示你的牌吗？
eyes_time_left =
    { $minutes ->
        [0] 还剩{ $seconds }秒。
       *[other]
            { $seconds ->
                [0] 还剩{ $minutes }分钟。
               *[other] 还剩{ $minutes }分{ $seconds }秒。
            }
    }
eyes_round = 第{ $round }轮。
eyes_no_clock = 不计时。
eyes_secret_changed = 你的一项秘密有变。长按退出后查看。
eyes_shared = 已完成互看。
eyes_shown = 有人向你作了展示。
