offers_pick = عليك تحديد من يذهب إلى الغرفة الأخرى.
offers_pick_by_bell = عليك تحديد من يذهب: الجرس يرسل من اخترت.
offers_pick_and_send = عليك تحديد من يذهب، ثم الإرسال متى شئت. الإرسال نهائي.
offers_hitch =
    { $hitch ->
        [face_up] بطاقة هذا اللاعب مكشوفة، فلن تجري مكاشفة.
        [seized] القيادة منتزعة بالفعل. ستصير بطاقتك مكشوفة بلا قيادة.
        [no_voting] القيادة منتزعة، فلا صوت يُضاعف ما دامت كذلك.
        [cancelled] استخدم الفريق الآخر هذه القدرة هنا. لن يُضاعف صوت في هذه الجولة، لا صوتهم ولا صوتك.
        [doubled_already] صوتك مضاعف بالفعل.
        [held] هذا اللاعب مثبّت بالفعل.
        [leads] هذا هو القائد، والقائد لا يُرسل أصلًا.
       *[too_few] غير المثبّتين قلة، فيبقى إرسال هذا اللاعب ممكنًا.
    }
offers_draw_leader = يختار قائدًا بالقرعة، إن كانت الغرفة بلا قائد.
offers_skip_call = يتابع دون التخمين المنتظر.
offers_move_on =
    { $phase ->
        [leaders] يختار قائد الغرفة الجديد بالقرعة.
        [opening] يتخطى دور اللاعب الحالي.
       *[other] يرسل من حددهم القائد، ويكمل العدد بالقرعة. وإن كانت الغرفة بلا قائد، اختير واحد بالقرعة.
    }
offers_wait_for_start = بانتظار أن يبدأ المضيف.
offers_wait_for_leader =
    { $room ->
        [both] بانتظار قائد جديد في الغرفتين.
       *[other] بانتظار قائد جديد في { ROOM($room) }.
    }
offers_wait_for_opening =
    { $room ->
        [both] بانتظار الإظهار الافتتاحي في الغرفتين.
       *[other] بانتظار الإظهار الافتتاحي في { ROOM($room) }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] بانتظار رهائن الغرفتين.
       *[other] بانتظار رهائن { ROOM($room) }.
    }
offers_wait_for_calls = بانتظار التخمينات الأخيرة.
offers_task = المكاشفة بالبطاقة مع { $card }
offers_task_if_buried = المكاشفة بالبطاقة مع { $card }، إن دُفنت بطاقة { $buried }
offers_task_shun =
    { $done ->
        [yes] المكاشفة بالبطاقة مع { $card }، وهي تُحسب عليك
       *[no] تجنّب المكاشفة بالبطاقة مع { $card }
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] المكاشفة بالبطاقة مع { $card }، وهي تُحسب عليك إن دُفنت بطاقة { $buried }
       *[no] تجنّب المكاشفة بالبطاقة مع { $card }، إن دُفنت بطاقة { $buried }
    }
offers_task_named = تسمية رهينة في التبادل الأخير: { $name }
offers_ask_outcome = أي الفريقين فاز؟
offers_ask_honour = بكلمة شرف: هل حققت هدف بطاقتك؟
offers_aim_love = لا فوز لك إلا إن أنهيت اللعبة في غرفة { $name }.
offers_aim_hate = لا فوز لك إلا إن أنهيت اللعبة في غير غرفة { $name }.
offers_aim_call = لا فوز لك إلا إن خمّنت النتيجة بعد التبادل الأخير وأصبت.
offers_aim_contagion =
    { $among ->
        [everyone] لا فوز لك إلا إن كان كل اللاعبين { FORM($condition, "as") } في النهاية.
       *[survivors] لا فوز لك إلا إن كان كل الناجين { FORM($condition, "as") } في النهاية.
    }
