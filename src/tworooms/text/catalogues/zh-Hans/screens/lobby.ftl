lobby_add_room_screen = 添加房间屏幕
lobby_deal_when_ready = 人到齐就发牌。
lobby_deal = 发牌
lobby_deck = 牌组 <small>{ $players }人 · 点卡牌查看说明</small>
lobby_rules =
    { $edition ->
        [parlour] 规则 <small>客厅版</small>
       *[standard] 规则 <small>标准版</small>
    }
lobby_waiting_for_deal = 你已加入。等待{ $host }发牌。
lobby_play_too = 我也玩
lobby_rename = 改名
lobby_only_host = 只主持，不参加
lobby_sit_out = 这局不参加
lobby_make_host = 设为主持人
lobby_leave = 离开聚会
lobby_remove = 移出聚会
lobby_locked = （已锁定）
lobby_fill_with_bots = 用机器人补满
lobby_add_bot = 添加机器人
lobby_unlock = 解锁
lobby_lock = 锁定
lobby_players = { $count }名玩家
lobby_more_needed = 还差{ $count }人
lobby_sitting_out = 你这局不参加，不会拿到牌。
lobby_deal_me_in = 算我一个
lobby_your_badge = 别人靠这个徽章找到你。
lobby_last_result = 上局结果
lobby_forgetful = 应用不会记录你看过什么，请自己记住！
lobby_offline = { $count }名玩家离线
lobby_offline_meaning = 只是休眠的手机，唤醒后就会收到牌。如果发牌时略过勾选的人，这些人会一直旁观，直到主动要求参加。
lobby_tag_back = 已重新上线
lobby_deal_anyway = 照样发牌
lobby_deal_without =
    { $count ->
        [0] 发给所有人
       *[other] 略过{ $count }人发牌
    }
lobby_keep_seen = 记录每位玩家看过的内容
lobby_keep_seen_meaning = 想考验记性，就把它关掉。
