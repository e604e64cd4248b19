secrets_list_off = 主持人关闭了这份记录，请自己记住看过的内容。这里只记录明置的牌和你自己卡牌的变化。
secrets_was =
    { $why ->
        [swapped] 原是{ $was }，后来与你换了牌。
        [moved] 原是{ $was }，但那张牌后来到过{ $name }手里。
        [yours] 原是{ $was }，但那张牌后来到过你手里。
        [replaced] 原是{ $was }，但醉鬼后来酒醒了。
       *[called] 原是{ $was }，但后来以另一张牌作了宣告。
    }
secrets_swapped_unseen = 与你换过牌。
secrets_card_not_known = 现在的牌未知
secrets_use_anyway = 仍要使用
