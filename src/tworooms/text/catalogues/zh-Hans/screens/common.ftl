common_unreachable = 连不上游戏。你和主持人用的是同一个 Wi-Fi 吗？
common_cannot_save = 服务器暂时无法保存。恢复后你的操作就会生效。
common_downloaded = 请到下载内容里查看。
common_downloaded_insecurely = 请到下载内容里查看。如果浏览器以不安全为由拦截，请选择保留。
common_still_loading = 仍在加载…
common_someone_who_left = 已离开的人
common_credits = Two Rooms and a Boom 是 Alan Gerding 和 Sean McCoy 设计的游戏。本应用并非官方出品。图标来自 { $source }。
common_warning = <b>注意：</b>{ $text }
common_round = 第{ $round }轮
common_round_hostages = 送{ $hostages }人
common_reconnecting = 正在重新连接…
common_press_and_hold = 按住即可查看。
common_colour =
    { $colour ->
        [blue] 蓝色
        [red] 红色
        [grey] 灰色
        [green] 绿色
        [black] 黑色
       *[unknown] 未知
    }
common_find_name = 查找名字
common_find_name_among = 在{ $count }人中查找
common_your_name = 你的名字
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = 关闭
common_server_stalled = 游戏正在等待服务器…
common_home = 首页
common_sound =
    { $on ->
        [yes] 声音已开
       *[no] 声音已关
    }
common_menu = 菜单
common_tag_you = 你
common_tag_host = 主持人
common_tag_bot = 机器人
common_tag_not_playing = 不参加
common_tag_offline = 离线
common_tag_wins = { $wins }胜
common_room = { ROOM($room, "opening") }
common_tag_away = 暂离
common_tag_room = { ROOM($room) }
common_referees_reading = 裁判的解读
