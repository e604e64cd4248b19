room_screen_title = 房间屏幕
room_screen_directions = 电视、平板或闲置手机都能为整个房间计时、响铃，不会显示任何秘密。请在那台设备上打开这个地址：
room_screen_open_here = 在本机的新标签页打开
room_screen_set_up = 设置此屏幕
room_screen_full_screen = 全屏
room_screen_leave = 离开此屏幕
room_screen_scan_to_join = 扫码加入
room_screen_players = 玩家
room_screen_keep_hidden = 先别亮牌
room_screen_buried = 被埋的牌：{ $card }
room_screen_latecomers = 刚到？加入 { $code }，参加下一局。
room_screen_count = { $players }名玩家
room_screen_waiting =
    { $locked ->
        [yes] 已锁定，等待发牌
       *[no] 等待发牌
    }
