party_no_seat = 这台设备在游戏里没有座位。
party_wrong_mode = 这种玩法里不能这么做。
party_not_dealt = 还没有发牌。
party_not_in_game = 你不在本局游戏中。
party_no_such_member = 那名玩家已经不在了。
party_unnamed_host = 主持人
party_full = 这台服务器上每局最多容纳{ NUMBER($most, useGrouping: 0) }人。
party_locked = 主持人锁定了游戏。请主持人放你进来。
party_name_blank = 输入一个方便大家称呼你的名字。
party_name_too_long = 名字最多{ $most }个字符。
party_name_taken = 已经有人叫{ $name }了。加个字，好让大家分清你们。
party_name_maybe_yours = 已经有人叫{ $name }了。如果就是你，请申请取回座位；如果不是，请加个字。
party_name_repeated = 已经有人叫{ $name }了。加个字，好让大家分清。
party_rename_in_lobby = 可以在大厅里改名。
party_host_cannot_leave = 主持人须先把主持权交给别人才能离开。
party_has_a_card =
    { $running ->
        [yes] { $name }在本局持有卡牌。主持人可以将其标为暂离。
       *[no] { $name }在本局持有卡牌。请先回到大厅。
    }
party_too_few_bots = 请至少添加一个机器人。
party_choose_in_lobby = 牌组和设置可以在大厅里更改。
party_too_many_cards = 牌太多了，这里的任何一局都装不下。
party_nests_too_deep = 服务器无法读取这段 JSON：嵌套太深。
party_too_many_settings = 轮数或变体的数量超出了上限。
party_no_such_card = 没有{ $card }这张牌。
party_game_under_way = 游戏正在进行。
party_nothing_to_abandon = 没有可退出的游戏。
party_timer_closed = 这个计时器不再接受新设备。你仍可以观看。
party_count_before_game = 人数可以在开局前更改。
party_names_before_game = 名字可以在开局前更改。
party_no_card_to_look_at = 那名玩家没有可查看的牌。
party_is_bot = { $name }是机器人。
party_seated = 这个标签页已有座位。要申请别的座位，请以其他身份加入。
party_host_already = 你已经是主持人了。
party_claim_answered = 该请求已有人答复。
party_claim_not_yours = 该请求须由别人答复。
party_claim_needs_another = 这台设备已批准，还需要另一名玩家批准。
party_claim_wait = 其他人还有{ $seconds }秒可以答复，之后请再试。
party_cannot_host = { $name }没有手机，而主持人需要手机。
party_secret_digits = 口令是{ $least }到{ $most }位数字。
party_host_needs_a_phone = 主持人需要手机。须先由别人接任主持人。
party_secret_on_another_phone = 想不用这部手机继续玩，请在别人的手机上设置口令。
party_no_approver = 新口令须由另一位有手机的人批准，但现在没有这样的人。
party_needs_own_phone = 这需要用你自己的手机。
party_has_a_phone = { $name }有手机。
party_borrow_in_room = { $name }在{ ROOM($room) }，可以在那里借手机。
party_used_token = 这次尝试已经提交过了。请重新输入口令。
party_wrong_secret =
    { $left ->
        [0] 口令不对，这部手机上的机会已用完。请换一部成功用过的手机，或申请新口令。
       *[other] 口令不对。这部手机上还可以试{ $left }次。
    }
party_no_tries_left = { $name }在这部手机上的机会已用完。请换一部成功用过的手机，或申请新口令。
party_last_loan =
    { $minutes ->
        [0] 你的座位刚刚在{ $name }的手机上用过。
       *[other] 你的座位上次使用是在{ $minutes }分钟前，用的是{ $name }的手机。
    }
party_wrong_guesses = 有人在{ $names }的手机上输错了你的口令，共{ $count }次。
party_is_back = { $name }回来了。
party_on_another_device = { $name }换了一台设备。
party_on_a_phone = { $name }现在有手机了。
party_new_secret = { $name }不用手机参加，已在{ $asker }的手机上设置新口令。
party_new_host = { $name }现在是主持人。
party_approved = { $names }已批准。
party_abandoned = 主持人放弃了本局。
party_interrupted = 服务器曾中断，游戏已暂停。
party_you_left = 你已离开游戏。
party_you_were_removed = 主持人把你移出了。
party_your_seat_moved = 你的座位已转到另一台设备。
party_your_seat_has_a_secret = 你的座位已改为不用手机参加，口令是在{ $asker }的手机上设置的。
party_you_were_denied = 请求被拒绝了。
party_no_chat = 本局没有聊天功能。
party_chat_after_game = 本局结束后你就能聊天了。
party_chat_opening_reveal = 开场亮牌时不能说话。
party_whisper_in_game = 游戏进行中才能私聊。
party_whisper_public_talk = 本局所有发言全房间都听得到。
party_chat_out_of_earshot = 这话的对象已经听不到你了。
party_chat_blank = 输入你想说的话。
party_chat_too_long = 一条消息最多{ $most }个字符。
party_chat_mute = 你必须保持沉默，只能发表情。
party_chat_too_large = 内容太多，一条消息装不下。
party_changeover_between_games = 换房间的时间要在两局之间设置。
party_changeover_range = 换房间的时间可设为0到{ $most }秒。
party_bad_lobby_link = 大厅的链接必须是以 https:// 开头的网址。
party_bad_link = { ROOM($room, "opening") }的链接必须是以 https:// 开头的网址。
party_list_no_names = 这里找不到名字。给名字加上"引号"，即可原样保留。
party_list_too_large = 名单最多可有{ $most }个词。请只粘贴名字。
party_list_name_too_long = { $text }太长了。{ $limit }名字之间请用逗号或换行隔开。
party_unclear_open_quote = 第{ $line }行{ $text }的引号没有闭合。请补上或删掉。
party_unclear_no_name = 第{ $line }行{ $text }的名字一栏是空的。请补全或删掉。
party_unclear_stray_row = 第{ $line }行{ $text }不是表格中的一行。请补全或删掉。
party_unclear_one_or_several = 第{ $line }行{ $text }可能是一个人，也可能是几个人。请在上方加一行，在名字那一栏写上“Name”，或让每人单独占一行。
party_unclear_one_or_two = 第{ $line }行{ $text }可能是一个人，也可能是两个人。若是一个人，请在名单上方加一行“Last name, First name”（姓在前）或“First name, Last name”（名在前）。若是两个人，请让每个名字单独占一行。
party_unclear_second_list = 第{ $line }行{ $text }在收件人之外又开始了一份名单。请只粘贴收件人，或只粘贴名单。
party_unclear_title_or_name = 第{ $line }行{ $text }可能是标题，也可能是名字。是标题就删掉；是玩家就像下面各行一样加上标记。
