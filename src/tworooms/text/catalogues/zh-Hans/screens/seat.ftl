seat_ask_to_host = 申请主持
seat_hand_back = 还给{ $name }
seat_help_in = 帮其他玩家进来
seat_dead_battery = 手机没电了？让对方用备用手机扫码，申请取回座位。没有备用的，就在菜单里选择“借出这部手机”。
seat_lend_phone = 借出这部手机
seat_join_as_another = 在此标签页以其他身份加入
seat_take_over = 申请接任主持人
seat_too_few_online = 在线玩家太少。请唤醒大家的手机，或两分钟后再批准一次。
seat_waiting = 等待批准
seat_host_offline = 主持人离线了。如果人已经走了，玩家可以申请接任。
seat_approve = 批准
seat_never_mind = 算了
seat_give_up = 让出你的座位？
seat_removed_earlier = 对方的设备之前被移出过。
seat_deny = 拒绝
seat_approved_by = { $names }已批准。
seat_still_connected =
    { $kind ->
        [hosting] { $name }的设备仍显示在线，须由{ $name }在那台设备上批准这个号码。如果设备没电或不在了，请在此等待：半分钟内会改请其他人批准。
       *[seat] { $name }的设备仍然在线，请在那台设备上批准这个号码。如果它没电了，请在此等待：半分钟内会改请别人批准。
    }
seat_not_now = 暂时不用
seat_make_host_question = 让{ $name }当主持人？
seat_make_host_meaning = 主持权会从你转给对方，且只有对方才能交还。
seat_make_host = 对，交给对方
seat_stay_host = 继续主持
seat_show_to =
    { $host ->
        [yes] 请向主持人{ $name }出示这个号码。
       *[no] 请向{ $name }出示这个号码。
    }
seat_show_to_any =
    { $whom ->
        [pair] 请向两名玩家出示这个号码。
        [another] 请再向一名玩家出示这个号码。
       *[anyone] 请向一名玩家出示这个号码。
    }
seat_show_to_some =
    { $whom ->
        [pair] 请向{ $names }中的两人出示这个号码。
        [another] 请再向{ $names }中的一人出示这个号码。
       *[anyone] 请向{ $names }中的一人出示这个号码。
    }
seat_request =
    { $kind ->
        [hosting] { $name }申请主持
        [return] { $name }申请回来
       *[seat] 这是{ $name }吗？
    }
seat_asked_for =
    { $mine ->
        [yes] 另一台设备申请接管你的座位和卡牌。
       *[no] 另一台设备申请接管{ $name }的座位和卡牌。
    }
seat_secret_asked_for =
    { $mine ->
        [yes] 有人在{ $asker }的手机上申请用自设的口令接管你的座位和卡牌。
       *[no] 有人在{ $asker }的手机上设了新口令，想不用手机、以{ $name }的身份参加。
    }
seat_approve_only_if =
    { $mine ->
        [yes] 只有那是你的设备且显示这个号码时才批准。
       *[no] 只有{ $name }向你出示了这个号码才批准。
    }
