voice_out_of_earshot = 对方现在听不到了。
voice_no_phone = 语音需要用你自己的设备。
voice_not_your_room = 只有你自己的房间能听到你说话。
voice_already_aside = 你已经在单聊了。请先回到房间。
voice_room_too_large = 语音最多支持{ $most }人，这个房间超员了。请用文字聊天，或向主持人要外部通话的链接。
voice_lobby_too_large = 语音最多支持{ $most }人，要等大家分进人少的房间才能用。在此之前请用文字聊天，或向主持人要外部通话的链接。
