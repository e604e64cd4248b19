call_join = 加入语音
call_leave = 退出语音
call_title = 语音
call_open =
    { $others ->
        [0] 语音选项，没有其他人在
       *[other] 语音选项，另有{ $others }人在
    }
call_mute = 关闭麦克风
call_unmute = 打开麦克风
call_use_microphone = 使用麦克风
call_hold_to_talk = 按住说话
call_key = 开关麦克风，或按住说话
call_push_to_talk = 按键说话
call_push_to_talk_hint = 只有按住麦克风按钮或 M 键时，别人才听得到你。
call_reach =
    { $reach ->
        [connected] 通话中
        [connecting] 连接中…
        [unreachable] 无法连接
       *[absent] 未加入语音
    }
call_volume_of = { $name }的音量
call_microphone = 麦克风
call_only_listen = 不用，我只听
call_sound_check = 试音
call_level = 你的麦克风音量
call_hear_yourself = 听听自己
call_stop_check = 停止
call_play_sound = 播放声音
call_check_stage =
    { $stage ->
        [recording] 说点什么吧，别人听不到。
        [playing] 这就是你的声音。
       *[idle] 戴耳机可以避免通话有回声。
    }
call_check_failed = 浏览器无法播放录音。只要你说话时音量条在动，别人就听得到。
call_step_aside = 单聊
call_step_back = 回到房间
call_decline = 现在不行
call_take_back = 算了
call_asked_aside = { $name }想和你单聊。
call_asking_aside = 你已邀请{ $name }单聊。
call_you_aside = 只有{ $name }听得到你。
call_pair_aside = { $one }和{ $two }去单聊了。
call_visiting = 你正在{ ROOM($room) }收听和发言。
call_visit = 前往{ ROOM($room) }
call_stay_silent = 你不能出声。应用不会关掉你的麦克风，否则会暴露你。
call_blocked = 浏览器需要你点一下才能播放通话。
call_unblock = 播放通话
call_put_away = 收起
call_refused = 麦克风被禁用了，你只能听。想说话，请在浏览器设置中允许本网站使用麦克风，再点麦克风按钮。
call_insecure = 浏览器不允许在这个地址使用麦克风，你只能听。想说话，请向主持人要安全链接，或用文字聊天。
call_no_microphone = 没找到麦克风，你只能听。想说话，请接上麦克风，再点麦克风按钮。
call_microphone_busy = 麦克风无法启动。请关闭占用它的其他通话，再点麦克风按钮。
call_unreachable = 声音传不到{ $names }那里。请换个网络，或用文字聊天。服务器管理员可以用中继解决此问题。
call_no_webrtc = 这个浏览器禁用了通话。请换个浏览器打开链接，或用文字聊天。
call_in_another_tab = 通话已转到你的另一个标签页。
