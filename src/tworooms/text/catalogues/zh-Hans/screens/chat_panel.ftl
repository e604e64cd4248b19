chat_panel_muted = 已屏蔽{ $players }人
chat_panel_mute_player = 屏蔽{ $name }
chat_panel_mute_heading = 屏蔽
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = 房间
chat_panel_address_everyone = 所有人
chat_panel_title = 聊天
chat_panel_options = 聊天选项
chat_panel_open = 打开聊天
chat_panel_fold = 收起聊天
chat_panel_log = 聊天记录
chat_panel_nothing_said = 还没有人发言。
chat_panel_first_unread = 新消息
chat_panel_latest = 最新
chat_panel_lobby = 大厅
chat_panel_names_that_fit = 匹配的名字
chat_panel_who_hears = 谁能听到
chat_panel_whisper_hint = 输入 @ 和名字即可私聊。
chat_panel_whisper = 私聊
chat_panel_say = 发送
chat_panel_emoji = 表情
chat_panel_emoji_only = 仅限表情
chat_panel_must_be_silent = 你必须保持沉默，只能发表情。
chat_panel_reconnecting = 尚未发送：设备正在重新连接。
chat_panel_mute = 屏蔽
chat_panel_unmute = 取消屏蔽
chat_panel_mute_hint = 在这台设备上隐藏某人的发言，对方不会知道。
chat_panel_bots_hint = 机器人听得懂英文短句，如“Ann is the Bomber”（Ann是炸弹客）、“send me”（送我走）和“vote for Di”（投Di）。
chat_panel_voice_calls = 语音通话
chat_panel_voice_hint = 在 Discord、Meet 或 Jitsi 等应用里发起通话，再把链接粘贴过来。玩家会得到所在房间的链接，游戏前后则是大厅的链接。
chat_panel_save_links = 保存链接
chat_panel_shortcuts = 键盘快捷键
chat_panel_use_keys = 启用这些按键
chat_panel_key_talk = 发言：把光标移到聊天框
chat_panel_key_whisper = 私聊：接着输入名字或“房间”
chat_panel_escape = Esc
chat_panel_key_leave = 离开聊天框，以便使用这些按键
chat_panel_key_card = 按住查看我的牌
chat_panel_key_seen = 按住查看已看过的
chat_panel_key_secret = 按住查看新的秘密
chat_panel_key_accept = 接受请求
chat_panel_key_decline = 拒绝请求
chat_panel_key_list = 显示此列表
chat_panel_keys_outside = <kbd>T</kbd> 发言 <kbd>@</kbd> 私聊 <kbd>?</kbd> 全部按键
chat_panel_keys_inside = <kbd>Enter</kbd> 发送 <kbd>Esc</kbd> 回到游戏按键
chat_panel_remote_play = 远程游戏 <small>每个房间都可聊天</small>
chat_panel_join_call = 加入{ ROOM($room) }的通话
chat_panel_join_lobby_call = 加入大厅的通话
chat_panel_lobby_link = 大厅的链接
chat_panel_lobby_has_link = 大厅已有链接。
chat_panel_room_link = { ROOM($room, "opening") }的链接
chat_panel_links =
    { $links ->
        [0] 可选：每个房间一个链接
        [1] { ROOM($room, "opening") }已有链接。
       *[other] { ROOM("A", "opening") }和{ ROOM("B", "opening") }都已有链接。
    }
chat_panel_unread = { $lines }条新消息
chat_panel_whisper_to = 私聊{ $name }
chat_panel_say_to_room = 对{ ROOM($room) }说
chat_panel_say_to_everyone = 对所有人说
chat_panel_to_room = 发给{ ROOM($room) }
chat_panel_to_everyone = 发给所有人
chat_panel_hearer =
    { $gone ->
        [yes] { $name }已不在你的房间。
       *[no] 只有{ $name }听得到。
    }
chat_panel_not_sent = { $reason }消息未发送。
chat_panel_no_such_name = 这里没人叫这个名字。
chat_panel_several_names = 有不止一名玩家匹配这个名字。
chat_panel_own_name = 这是你自己的名字。
chat_panel_out_of_reach = { $name }不在你的房间。
chat_panel_strayed = 这段话原本是写给别人的。
chat_panel_discard = 丢弃
chat_panel_keep_for_room = 改发{ ROOM($room) }
chat_panel_keep_for_player = 改发{ $name }
chat_panel_keep_for_everyone = 改发所有人
chat_panel_too_long = 超出了{ $over }个字符。
chat_panel_too_large = 内容太多，一条消息装不下。
chat_panel_whisper_back = 私聊回复{ $name }
chat_panel_speaker =
    { $mine ->
        [yes] 你
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] 你（{ ROOM($room) }）
       *[no] { $name }（{ ROOM($room) }）
    }
chat_panel_whisperer =
    { $mine ->
        [yes] 你私聊{ $hearer }
       *[no] { $name }私聊你
    }
chat_panel_round = 第{ $round }轮
chat_panel_dealt = 第{ $game }局已发牌
chat_panel_after = 第{ $game }局结束后
chat_panel_moved = { $heading } · 你到了{ ROOM($room) }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
