planning_players = 预览人数
planning_one_fewer = 预览少一人
planning_one_more = 预览多一人
planning_back = 回到在场人数
planning_ready = { $players }人可以玩。
planning_places_left =
    { $left ->
        [0] { $players }人预览 · 没有空位
       *[other] { $players }人预览 · 还剩{ $left }个空位
    }
planning_also_changes = 除了卡牌，还会改动：
planning_change =
    { $setting ->
        [edition] 版本改为：{ $now }。
        [rounds] 轮数改为：{ $now }。
        [timing] 计时改为：{ $now }。
       *[showing] 展示方式改为：{ $now }。
    }
planning_odd_card_changes = 补位牌会更换。
planning_turned_on = 开启：{ $options }。
planning_turned_off = 关闭：{ $options }。
planning_use_in_party = 用于聚会 { $code }
planning_use_in_game = 用于当前的游戏
planning_party_is_playing = 那场聚会正在游戏中。等回到大厅后再打开此链接。
planning_kept_by_server = 运行游戏的电脑存有副本，即使它的地址变了也不会丢失。
