printing_players = 打印的牌组适用于{ $fewest }到{ $most }人。
printing_title = Two Rooms and a Boom：{ $players }人用卡牌
printing_advice = 按实际大小双面打印，短边翻转。从这一面裁剪。
printing_spare = 多余的牌，不要放进牌组。
printing_band =
    { $colour ->
        [blue] 蓝色
        [red] 红色
        [grey] 灰色
        [green] 绿色
        [black] 黑色
       *[unknown] 未知
    }
printing_leader = 首领
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = 把这张牌拿在大家都看得见的地方。
printing_chart_round = 轮次
printing_chart_time = 时间
printing_chart_hostages = 人质数（按玩家人数）
printing_chart_sent = 人质
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+
printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] 客厅版
       *[standard] 标准版
    }
printing_rules_for = { $players }人规则
printing_deck_heading = 牌组：{ $count }张
printing_deck = { $copies }。
printing_copies = { $card }×{ $count }
printing_credits = Two Rooms and a Boom 由 Alan Gerding 和 Sean McCoy 设计，Tuesday Knight Games 出版。这些卡牌并非官方出品。喜欢这款游戏的话，请购买盒装正版。图标由 Lorc、Delapouite 等人创作，来自 game-icons.net，经重新配色，依 CC BY 3.0 许可使用。
