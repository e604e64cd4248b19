unrefereed_leader = اختيار قائد جديد
    .stand_down = يتنحى القائد.
    .appoint = عيّنوا غيره، ولا بد من قبوله.
unrefereed_opening = الإظهار الافتتاحي
    .line_up = قفوا في صف، والزموا الصمت.
    .show = يُظهر كل لاعب بدوره بطاقته للغرفة، أو يتخطى دوره.
unrefereed_send = إرسال { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
unrefereed_talk_and_send = كلام، ثم إرسال { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
unrefereed_pick = يعلن القائد لغرفته اختيار { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، ولا يمكنه الذهاب بنفسه.
unrefereed_pick_stands = يبقى اختيار القائد ({ $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }) كما كان عند الجرس.
unrefereed_leaders_meet = يلتقي القائدان بين الغرفتين، دون الرهائن.
unrefereed_change_rooms = حين يجهز الاثنان، تنتقل الرهائن معًا.
unrefereed_take_card_aside = { $card }: عليك ترك بطاقتك وأخذ الموضوعة جانبًا.
unrefereed_second_chance = { $cards }: إن تعذّر فوزك، فلك بدلًا منه تخمين النتيجة في النهاية.
unrefereed_step_forward_by_name = { $name } ({ $card })، خطوة إلى الأمام. { $question }
unrefereed_step_forward = { $card }، خطوة إلى الأمام. { $question }
unrefereed_ask_sudden_end = أبقوا بطاقاتكم مخفية. هل أنهت مكاشفةٌ اللعبة قبل التبادل الأخير؟
    .hint = إن حدث ذلك، فأجيبوا عن الباقي بحسب الوضع لحظة تلك المكاشفة.
unrefereed_ask_share_room = في أي غرفة جرت تلك المكاشفة؟
unrefereed_ask_call =
    { $about ->
        [buried_card] أبقوا بطاقاتكم مخفية. { $card }: خطوة إلى الأمام، وعليك تسمية البطاقة المدفونة.
        [player] أبقوا بطاقاتكم مخفية. { $card }: خطوة إلى الأمام، وعليك تسمية لاعب.
        [honour] أبقوا بطاقاتكم مخفية. { $card }: خطوة إلى الأمام، وبكلمة شرف: هل حققت هدفك؟
        [second_chance] أبقوا بطاقاتكم مخفية. { $card }: إن كنت قد خسرت عند بدء الجولة الأخيرة، فخطوة إلى الأمام. من فاز في رأيك؟
       *[outcome] أبقوا بطاقاتكم مخفية. { $card }: خطوة إلى الأمام. من فاز في رأيك؟
    }
unrefereed_ask_buried = ما البطاقة التي دُفنت؟
unrefereed_ask_room = في أي غرفة { $card }؟
unrefereed_ask_shared = هل جرت مكاشفة بالبطاقة بين { $card } وبين { $other }؟
unrefereed_since_dealt = لا تُحسب إلا المكاشفات التي جرت بعد آخر انتقال لبطاقة { $card }.
unrefereed_ask_set_aside = هل ما زالت بطاقة { $card } موضوعة جانبًا من أجل { $taker }؟
unrefereed_ask_condition = هل { $card } { FORM($conditions, "as") }؟
unrefereed_ask_all_players = هل كل اللاعبين { FORM($condition, "as") }؟
    .hint = يُحسب الموتى أيضًا.
unrefereed_ask_all_survivors = هل كل الناجين { FORM($condition, "as") }؟
unrefereed_skip_fallen = لا تحسبوا حامل بطاقة { $card }، فقد مات.
unrefereed_skip_roamers = لا تحسبوا من لا غرفة لهم.
unrefereed_done = تم
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = لم يتقدم أحد
unrefereed_no_holder = لا أحد يحمل تلك البطاقة
unrefereed_another_card = بطاقة أخرى
unrefereed_sudden_share = مكاشفة بالبطاقة بين { $card } و{ $other }
unrefereed_winning_share =
    { $what ->
        [card] مكاشفة بالبطاقة مع { $card }
        [colour] مكاشفة باللون مع { $card }
       *[either] مكاشفة بالبطاقة أو اللون مع { $card }
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] مكاشفة بالبطاقة مع { $card }، ولم يكن حاملها قبلها { FORM($conditions, "as") }
        [colour] مكاشفة باللون مع { $card }، ولم يكن حامل البطاقة قبلها { FORM($conditions, "as") }
       *[either] مكاشفة بالبطاقة أو اللون مع { $card }، ولم يكن حاملها قبلها { FORM($conditions, "as") }
    }
