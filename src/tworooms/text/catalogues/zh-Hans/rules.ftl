rules_teams = 每人有一张秘密卡牌。玩家分蓝队和红队，不属于两队的牌会写明如何获胜。
rules_two_teams = 每人有一张秘密卡牌，决定你属于蓝队还是红队。
rules_rooms = 游戏在两个房间里进行。不得与另一个房间交谈，也不得偷听。
rules_talk = 你可以随便说，真话假话都行。
rules_share = 想要证据，就请求互看：对方同意后，你们互相展示。
rules_leaders = 第一个被别人任命的玩家成为房间的首领。房间里超过半数的人投票给另一人时，就由那人接任。
rules_exchange = 每轮结束时，两位首领各把人质送往另一个房间，但不能送自己。
rules_basic_victory = 最后一次交换后，炸弹客炸掉所在的房间。总统在里面，红队获胜；否则蓝队获胜。

rules_who_goes = 谁走由首领决定，但首领不能选自己。
rules_principals =
    { $edition ->
        [parlour] 蓝队要保护一位要员。红队有一名炸弹客。
       *[standard] 蓝队要保护一位总统。红队有一名炸弹客。
    }
rules_your_card =
    { $mode ->
        [timer] 趁别人看不到时，看一眼你的牌。
        [one_phone] 手机会轮流传递，让每位玩家看到自己的牌和房间。
       *[phones] 你的牌在你的手机上，按住即可查看。
    }

rules_tap_to_share = 点名字即可发出请求。
rules_tap_to_vote = 点名字即可任命或投票。
rules_tick_to_send = 首领勾选人质的名字。如果你被送走，手机会告诉你去哪。

rules_deal = 洗牌，给每位玩家发一张，牌面朝下。
rules_split = 把玩家随机分成两半，一半去{ ROOM("A") }，一半去{ ROOM("B") }。
rules_leader_cards = 每个房间放一张首领牌。
rules_pointing = 任命或投票时，用手指向那个人。
rules_abdication = 首领可以提出让位给别人，对方当轮不能再让回来。
rules_crossing = 人质一经宣布就不能更改。两位首领在房间之间碰头，双方人质同时换房间。随后下一轮开始。
rules_audience = 可以向一名玩家展示，也可以向全房间展示。
rules_colour_band = 只展示颜色时，遮住色带以下的全部内容。
rules_powers = 使用技能时要展示你的牌。强制互看不受害羞、矜持等状态的限制。
rules_swaps = 换过手的牌从头算起：之前的互看对它一概不算。
rules_reveal = 最后一次交换后，亮出所有卡牌，看谁获胜。
rules_go = 现在，请各自进房间。

rules_rounds_untimed = 共{ $rounds }轮，不计时：两位首领都准备好，一轮即告结束。
rules_rounds_equal_minutes =
    { $rounds ->
        [1] 共一轮，时长{ $minutes }分钟。
       *[other] 共{ $rounds }轮，每轮{ $minutes }分钟。
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] 共一轮，时长{ $lengths }秒。
       *[other] 共{ $rounds }轮，每轮{ $lengths }秒。
    }
rules_rounds_minutes = 共{ $rounds }轮，依次为{ $lengths }分钟。
rules_rounds_seconds = 共{ $rounds }轮，依次为{ $lengths }秒。
rules_one_hostage = 每轮结束后，两位首领各送一名人质去另一个房间。
rules_hostages_once = 这一轮结束后，两位首领各送{ $count }名人质去另一个房间。
rules_hostage_counts = 每位首领各轮依次送出{ $counts }名人质。
rules_pick_before_bell = 首领必须在铃响前选好人质。
rules_showing =
    { $showing ->
        [none] 卡牌须保密：随你怎么说，但什么都不能展示。
        [card] 你可以展示整张牌，但不能只展示颜色。
       *[colour] 你可以展示整张牌，也可以只展示颜色。
    }
rules_variation_public_talk = 不许说悄悄话：你说的话必须让全房间都能听见。
rules_variation_new_leader = 每次交换后，两个房间都必须换一位首领。
rules_variation_opening_reveal = 每轮开始前，大家依次向全房间展示卡牌，或选择跳过。
rules_variation_premature_loss = 有些灰牌在最后一轮之前就可能落败。持有者可改为像赌徒那样宣告胜负。
rules_buried_card = 牌组中有一张牌被埋：没人持有它，也没人知道是哪张。
rules_ambassadors = 大使身份公开，不属于任何房间，可以在两边交谈。
rules_zombies_win =
    { $need ->
        [everyone] 僵尸会脱离原队，只有所有玩家都是僵尸才获胜。
       *[survivors] 僵尸会脱离原队，只有幸存者全是僵尸才获胜。
    }
rules_love_and_hate = 相爱的玩家只有最终在一起才获胜，结仇的玩家只有最终分开才获胜。

rules_page_teams = 两支秘密队伍
rules_page_rooms = 两个房间
rules_page_talk =
    { $showing ->
        [none] 交谈与诈唬
       *[other] 交谈、诈唬、互看
    }
rules_page_leaders = 选出首领
rules_page_exchange = 交换人质
rules_page_victory = 轰！
rules_page_cards = 牌组里还有
rules_page_short = 玩法速览

rules_heading_aim = 目标
rules_heading_setting_up = 准备
rules_heading_round = 每一轮
rules_heading_in_force = 本局规则
rules_heading_showing = 展示
rules_heading_end = 结束
