bots_i_am =
    { $kind ->
        [colour] 我是{ $what }。
        [copy] 我是一名{ $what }。
       *[card] 我是{ $what }。
    }
bots_they_are =
    { $kind ->
        [colour] { $name }是{ $what }。
        [copy] { $name }是一名{ $what }。
       *[card] { $name }是{ $what }。
    }
bots_aside = 只告诉你一个人：{ $claim }
bots_send =
    { $own ->
        [yes] 请把我送走。
       *[no] 请把{ $name }送走。
    }
bots_keep =
    { $own ->
        [yes] 别送我走。
       *[no] 别送{ $name }走。
    }
bots_vote =
    { $own ->
        [yes] 投我一票。
       *[no] 投{ $name }一票。
    }
bots_challenge =
    { $changed ->
        [yes] 别信{ $name }，说法都变了。
       *[no] { $name }在撒谎，跟我看到的对不上。
    }
bots_clash = { $first }和{ $second }都自称{ $card }。多了一个吧。
bots_inquiry =
    { $number ->
       *[0] 你知道谁是{ $card }吗？
        [1] 有{ $card }的消息吗？
        [2] 你碰到{ $card }了吗？
    }
bots_intention =
    { $you ->
        [alone] 跟你透个底，我打算把你送过去。
        [first] 跟你透个底，我打算把你和{ $names }送过去。
        [last] 跟你透个底，我打算把{ $names }还有你送过去。
       *[absent] 跟你透个底，我打算把{ $names }送过去。
    }
bots_remark_opening =
    { $number ->
       *[0] 好了，谁看着心虚？
        [1] 大家好。房间真不错，可惜有炸弹。
        [2] 晚上好，{ $name }。谁都别信。
        [3] 还有谁听见滴答声了？
        [4] 大家自然点。你也是，{ $name }。
        [5] 都别慌，我们还有整整几分钟呢。
    }
bots_remark_mingling =
    { $number ->
       *[0] 那么，谁来对对情报？
        [1] 我没什么好藏的。好吧，就一张牌。
        [2] 要不大家都说实话？不行？那算了。
        [3] 你先来，{ $name }。我脸皮薄。
    }
bots_remark_welcome =
    { $number ->
       *[0] 欢迎，{ $name }。犯了什么事被赶出来的？
        [1] 进来吧，{ $name }。有什么八卦？
        [2] 新面孔！你好，{ $name }。
        [3] 那边居然舍得放你走，{ $name }。有意思。
        [4] 进门先擦擦鞋，{ $name }。
        [5] 瞧瞧给我们送谁来了。你好，{ $name }。
    }
bots_remark_arrived =
    { $number ->
       *[0] 大家好！我错过什么了？
        [1] 这就是另一个房间啊。窗帘好看多了。
        [2] 我为和平而来。大概吧。
        [3] 我被赶出来了，对我温柔点。
        [4] 还能再挤一个吗？
        [5] 别都盯着我看呀。
    }
bots_remark_leaderless =
    { $number ->
       *[0] 我们还缺个首领。
        [1] 谁来任命个谁吧。
        [2] 还没首领呢。有人选吗，{ $name }？
        [3] 那把交椅总不能一直空着。
    }
bots_remark_leading =
    { $number ->
       *[0] 我？那就恭敬不如从命了。
        [1] 现在我说了算。请排队。
        [2] 我保证当个公正的首领。基本公正。
        [3] 总算当上首领了。送礼请走左边。
        [4] 谢谢大家，我没准备感言。
        [5] 我的门永远敞开，直通隔壁。
    }
bots_remark_led =
    { $number ->
       *[0] 看你的了，{ $name }。别有压力。
        [1] { $name }当家了。手下留情啊。
        [2] 恭喜，{ $name }。我一直很看好你。
        [3] 交给你了，{ $name }。好好选。
        [4] 谁走由{ $name }定了。大家都乖一点。
    }
bots_remark_unseated =
    { $number ->
       *[0] 政变！这笔账我记下了，{ $name }。
        [1] 我椅子才刚坐热呢。
        [2] 慢慢坐，{ $name }。那椅子有点晃。
        [3] 被推翻了。亏我为你们操碎了心。
    }
bots_remark_handed_on =
    { $number ->
       *[0] 该你了，{ $name }。我得歇歇。
        [1] 照顾好大家，{ $name }。
        [2] 官瘾过够了。祝你好运，{ $name }。
        [3] 我退休了，钥匙归{ $name }。
    }
bots_remark_backing =
    { $number ->
       *[0] 我支持{ $name }。还有谁？
        [1] 支持{ $name }的举手！
        [2] { $name }会是个好首领。
        [3] 来嘛，让{ $name }试试。
    }
bots_remark_standing =
    { $number ->
       *[0] 我会是个好首领。随口一说。
        [1] 有人选我吗？
        [2] 我要竞选首领，支持我！
        [3] 让我来管吧，能出什么事呢？
    }
bots_remark_draft =
    { $number ->
       *[0] 不是针对你，{ $name }。你在我名单上。
        [1] 收拾行李吧，{ $name }。
        [2] 我暂定{ $name }。有人反对吗？
        [3] 照目前看，{ $name }要过去了。
        [4] 想散散步吗，{ $name }？
        [5] 抱歉，{ $name }。总得有人走。
    }
bots_remark_picked =
    { $number ->
       *[0] 我？我干什么了？
        [1] 行吧，我去拿外套。
        [2] 我才刚喜欢上这儿。
        [3] 我在名单上看到自己了。
        [4] 你们会想我的。
        [5] 是我说错什么了吗？
    }
bots_remark_hurry =
    { $number ->
       *[0] 只剩几秒了！
        [1] 要响铃了。
        [2] 还有谁要坦白吗？
        [3] 快快快，时间要到了。
        [4] 大家看着点时间。
    }
bots_remark_last_hurry =
    { $number ->
       *[0] 来了来了，捂好耳朵。
        [1] 很荣幸认识各位。大部分各位。
        [2] 最后几秒，我不敢看了。
        [3] 没有下一轮了。祝大家好运。
    }
bots_remark_lull =
    { $number ->
       *[0] 你很淡定啊，{ $name }。淡定过头了。
        [1] 这里有人在揣着明白装糊涂。
        [2] 不知道隔壁在密谋什么。
        [3] 我有个推论，每分钟变一次。
        [4] 个个一脸老实，我觉得不对劲。
        [5] 目前你信得过谁，{ $name }？
    }
# What is in quotes is typed to bots, and so stays in English.
bots_remark_hint =
    { $number ->
       *[0] 没头绪吗，{ $name }？私聊我们中的一个：“what do you know?”（你知道什么？）
        [1] 想挪个地方吗，{ $name }？私聊首领“send me”（送我走）。
        [2] 想当首领吗，{ $name }？跟朋友说“vote for me”（投我）。
        [3] 想留下吗，{ $name }？跟首领说“keep me”（留下我），然后祈祷吧。
    }
bots_remark_shared =
    { $number ->
       *[0] 好了，咱俩都心里有数了。
        [1] 有意思，很有意思。
        [2] 你知我知。
        [3] 记下了，多谢。
        [4] 啊哈。绷住，别露馅。
        [5] 合作愉快。
        [6] 这就说得通了。
        [7] 你没见过我。
    }
bots_remark_turned_down =
    { $number ->
       *[0] 随你便。
        [1] 还不好意思呢？
        [2] 那改天吧。
        [3] 哟，挺神秘。
        [4] 不行？我尽量不往心里去。
        [5] 也行，我就问问。
    }
bots_remark_turning_down =
    { $number ->
       *[0] 现在不行，抱歉。
        [1] 不是针对你。
        [2] 我们才刚认识！
        [3] 这次就算了。
        [4] 很心动，但不了。
        [5] 让我再神秘一会儿。
    }
bots_remark_won =
    { $number ->
       *[0] 毫无悬念。
        [1] 哈！全在计划之中。差不多吧。
        [2] 这局我收下了，承让！
        [3] 这结局真精彩。再来？
    }
bots_remark_lost =
    { $number ->
       *[0] 唉，玩砸了。再来一局？
        [1] 我信的人全信错了。
        [2] 就差一点。大家打得好。
        [3] 下次我谁都怀疑。
    }
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
bots_remark_rebuff =
    { $number ->
       *[0] 想得美。
        [1] 很想知道吧？
        [2] 我嘴可严了。
        [3] 我看还是算了。
    }
bots_remark_agreed =
    { $number ->
       *[0] 收到。
        [1] 明白。
        [2] 记下了。
        [3] 知道了。
    }
bots_remark_overture =
    { $number ->
       *[0] 我觉得我们是一边的。给我看你的牌，我就把知道的告诉你。
        [1] 你像是自己人。让我看看牌，咱们再聊。
        [2] 但愿是朋友？看一眼你的牌就清楚了。
    }
bots_remark_alliance =
    { $number ->
       *[0] 太好了，自己人。有发现我就告诉你。
        [1] 有你在真好。尽管问。
        [2] 那就咱俩联手。有消息我通知你。
    }
bots_remark_oust = 我想把{ $name }赶下台。我们需要票。
bots_remark_puzzled = 我只听得懂英文短句，比如“Ann is the Bomber”（Ann是炸弹客）、“send me”（送我走）和“vote for Di”（投Di）。
bots_remark_disbelief = 你的话前后对不上，我凭什么听？
bots_remark_keep_leader = 我觉得让{ $name }接着当就好。
bots_remark_no_comment = 无可奉告。
bots_remark_team_first = 先说你是哪队的。
bots_remark_card_first = 先给我看你的牌。
bots_remark_no_news = 这事我还没消息。
bots_remark_not_aloud = 别当众说。
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
