recap_screen_picture = 全局图
recap_screen_steps = 逐步回放
recap_screen_see = 查看复盘
recap_screen_open_file = 打开对局文件
recap_screen_title = 复盘
recap_screen_close = 关闭
recap_screen_loading = 正在还原经过…
recap_screen_try_again = 重试
recap_screen_new_deal = 新一局已发牌。
recap_screen_new_game = 新一局开始了！
recap_screen_go_to_it = 前往
recap_screen_download = 下载本局
recap_screen_deal = 发牌
recap_screen_end = 结局
recap_screen_boom = 轰！
recap_screen_turning_point = 转折点
recap_screen_see_it_happen = 看看经过
recap_screen_in_words = 全局图的文字版
recap_screen_leader = 首领
recap_screen_rooms = 房间
recap_screen_timeline = 时间线
recap_screen_show = 显示
recap_screen_everything = 全部
recap_screen_highlights = 精彩时刻
recap_screen_one_player = 单个玩家
recap_screen_list = 列表
recap_screen_moment = 时刻
recap_screen_back = 上一步
recap_screen_next = 下一步
recap_screen_score = 今晚比分
recap_screen_rank = 第{ $rank }
recap_screen_round = 第{ $round }轮
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = 转折点在第{ $round }轮
recap_screen_place = { $step }/{ $steps }
recap_screen_and_more = 及另外{ $players }人
recap_screen_more = 另有{ $players }人
recap_screen_wins = { $wins }胜
recap_screen_paths = { $president }和{ $bomber }的行踪。下方有文字说明。
recap_screen_path_of = { $card }。
recap_screen_held = { $heading }：{ $name }，在{ ROOM($room) }。
recap_screen_not_held = { $heading }：无人持有。
recap_screen_occupants = <b>{ ROOM($room, "opening") }：</b>{ $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name }（{ $card }，首领）
       *[no] { $name }（{ $card }）
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }，被咬
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }，顶替{ $role }，被咬
       *[no] { $card }，顶替{ $role }
    }
