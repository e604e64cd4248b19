steps_adds = 进阶一步会加入{ $cards }。
steps_none_left = { $players }人玩这个牌组已无法再进阶。再玩一局，或另选卡牌吧。
steps_too_many_questions = 同时查询的牌组太多了，请稍等。
steps_idea =
    .proof = 只有这些人能证明自己的身份。
    .trust = 现在双方都得冒险互看一次卡牌才能获胜。
    .disguise = 互看颜色不再保险。
    .company = 有人不属于任何一队，只在乎最终和谁同处一个房间。
    .second_bomb = 双方各有第二次机会。
    .reticence = 拒绝互看不再等于心里有鬼。
    .travel = 谁被送走，本身就关乎胜负。
    .force = 现在可以强制互看了。
    .acting = 有些玩家得演戏。
    .couple = 两名不属于任何一队的玩家，都在乎对方最终在哪。
    .messengers = 消息可以在两个房间之间传递了。
    .mark = 互看卡牌可能让你中招。
    .cure = 一次互看卡牌可能让你中招，另一次则能治好你。
    .hunt = 有个不属于任何一队的人，要把别人找出来。
    .tyranny = 有一名玩家若不被及时找到，就会击败所有人。
    .politics = 谁当首领更要紧了。
    .swap = 玩家最终拿的牌可能不是发到的那张。
    .missing = 没人知道哪张牌没发出来。
    .partner = 你的第一次互看可能决定某人的命运。
    .sudden = 互看错一次，游戏就可能结束。
    .immunity = 有两名玩家不受任何技能影响。
    .passion = 爱与恨可能取代玩家的目标。
    .doors = 谁换房间不再只由首领说了算。
    .plague = 第三方阵营会一口一口地壮大。
steps_fitted = 牌组已按{ $players }人调整。
steps_gains = 加入了{ $cards }。
steps_drops = 牌组去掉了{ $cards }。
steps_drops_many = 牌组去掉了{ $count }张牌。
steps_fewer_copies = { $cards }的张数减少了。
steps_plain_cards =
    { $count ->
        [0] 牌组里没有普通队员牌。
       *[other] 牌组里有{ $count }张普通队员牌。
    }
steps_showing =
    { $showing ->
        [none] 现在卡牌须保密。
        [card] 现在可以展示整张牌，但不能只展示颜色。
       *[colour] 现在既可以展示整张牌，也可以只展示颜色。
    }
steps_burying =
    { $bury ->
        [yes] 现在会埋一张牌。
       *[no] 现在不再埋牌。
    }
steps_rounds = 现在共{ $count }轮。
steps_hostages = 人质数现在依次为{ $counts }。
steps_timing = 各轮时长有变。
steps_no_opening = 现在没有开场亮牌了。
steps_odd_card = 多出的位置现在由{ $card }补上。
