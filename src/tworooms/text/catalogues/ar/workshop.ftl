workshop_wins_with_team =
    { $team ->
        [blue] الفوز لك إن فاز الفريق الأزرق.
        [red] الفوز لك إن فاز الفريق الأحمر.
       *[either] الفوز لك إن فاز فريقك.
    }
workshop_not_with_team = أنت في فريق، لكن فوزه وحده لا يعني فوزك.
workshop_on_honour = في النهاية يأتيك سؤال: هل فزت؟ الفوز لك إن قلت نعم، بكلمة شرف.
workshop_wins_if =
    { $needs ->
        [all] الفوز لك إن صحّ كل ما يلي في النهاية:
        [any] الفوز لك إن صحّ واحد على الأقل مما يلي في النهاية:
        [none] الفوز لك إن لم يصحّ شيء مما يلي في النهاية:
        [not_all] الفوز لك إن بطل واحد على الأقل مما يلي في النهاية:
       *[this] الفوز لك إن صحّ هذا في النهاية:
    }
workshop_group =
    { $needs ->
        [any] يصحّ واحد على الأقل مما يلي:
        [none] لا يصحّ شيء مما يلي:
        [not_all] يبطل واحد على الأقل مما يلي:
       *[all] يصحّ كل ما يلي:
    }
workshop_with =
    { $so ->
        [yes] أنت في غرفة { $card }.
       *[no] لست في غرفة { $card }.
    }
workshop_together =
    { $so ->
        [yes] { $card } و{ $other } في غرفة واحدة.
       *[no] { $card } و{ $other } في غرفتين مختلفتين.
    }
workshop_shared =
    { $so ->
        [yes] تكاشفت بالبطاقة مع { $card }.
       *[no] ما تكاشفت بالبطاقة مع { $card }.
    }
workshop_outcome =
    { $outcome ->
        [blue] فاز الفريق الأزرق.
        [red] فاز الفريق الأحمر.
       *[neither] لم يفز أي فريق.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] لم يفز الفريق الأزرق.
        [red] لم يفز الفريق الأحمر.
       *[neither] فاز أحد الفريقين.
    }
workshop_alive =
    { $so ->
        [yes] أنت على قيد الحياة.
       *[no] أنت في عداد الموتى.
    }
workshop_leader =
    { $so ->
        [yes] بيدك قيادة غرفة.
       *[no] ليست بيدك قيادة غرفة.
    }
workshop_stayed =
    { $so ->
        [yes] ما غادرت غرفتك الأولى قط.
       *[no] غادرت غرفتك الأولى مرة على الأقل.
    }
workshop_hostage = كنت رهينة { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    } على الأقل.
workshop_not_hostage =
    { $count ->
        [1] ما كنت رهينة قط.
       *[other] كنت رهينة أقل من { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            }.
    }
workshop_unheld = إن لم يحمل أحد بطاقة { $cards } في النهاية، خسرت مهما صحّ غير ذلك.
workshop_starts = في البداية أنت { FORM($condition, "as") }.
workshop_gives = من يتكاشف معك بالبطاقة يصبح { FORM($condition, "as") }، ويقال له: «{ $meaning }»
workshop_absent = بطاقة غير موجودة
workshop_cleanses = من يتكاشف معك بالبطاقة تزول عنه كل حالاته.
workshop_power = لديك قدرة:
workshop_power_uses =
    { $uses ->
        [once] يمكنك استخدامها مرة واحدة.
        [once_a_round] يمكنك استخدامها مرة في كل جولة.
       *[unlimited] يمكنك استخدامها مرارًا.
    }
workshop_power_not_last = لا يمكنك استخدامها في الجولة الأخيرة.
workshop_power_room =
    { $room ->
        [larger] يجب أن تكون غرفتك الأكثر عددًا.
        [smaller] يجب أن تكون غرفتك الأقل عددًا.
       *[even] يجب أن يكون عدد اللاعبين في غرفتك زوجيًا.
    }
workshop_power_of =
    .agent = فرض مكاشفة، كالعميل
    .bouncer = طرد لاعب، كالبواب
    .cupid = زرع الحب، مثل كيوبيد
    .enforcer = فرض مكاشفة بين اثنين، كالضابط
    .eris = زرع العداوة، مثل إيريس
    .mayor = صوت مضاعف، كالعمدة
    .security = تثبيت لاعب، كالحارس
    .tentaclese = سحب لاعب، كالأخطبوطي
    .usurper = انتزاع القيادة، كالانقلابي
workshop_never_wins = يستحيل أن تفوز هذه البطاقة.
workshop_never_loses = يستحيل أن تخسر هذه البطاقة.
workshop_contradiction = أجزاء هدفها متناقضة.
workshop_tautology = أجزاء هدفها تغطي كل الاحتمالات.
workshop_unless_converted = لا يغير ذلك إلا هدف جديد، من حب أو كراهية أو عضة زومبي.
workshop_unless_alone = لكنها تخسر إن فازت بطاقة أخرى وحدها.
workshop_fact_two_rooms = لا توجد إلا غرفتان.
workshop_fact_own_room = البطاقة دائمًا في غرفة واحدة مع نفسها.
workshop_fact_own_share = لا أحد يتكاشف مع نفسه.
workshop_fact_one_outcome = للعبة نتيجة واحدة: يفوز الأزرق، أو الأحمر، أو لا يفوز أي منهما.
workshop_fact_a_team_wins = بهذه الرزمة يفوز أحد الفريقين، ما لم تفز بطاقة وحدها.
workshop_fact_endings = بهذه الرزمة، تتحدد النتيجة ومن يموت بمكان { $cards } في النهاية.
workshop_fact_hostages_move = الرهينة تغيّر غرفتها.
workshop_fact_only_hostages_move = بهذه الرزمة، لا يغيّر غرفته إلا الرهائن.
workshop_fact_hostage_counts = من كان رهينة مرات أكثر فقد استوفى المرات الأقل.
workshop_fact_rounds = هذه اللعبة من { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }، فلا يكون أحد رهينة أكثر من { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }.
workshop_fact_leaders_stay = رهينة كل الجولات تُرسل في التبادل الأخير، ولا يمكنها القيادة بعده.
workshop_fact_cannot_share = لا يحق لحامل بطاقة { $card } المكاشفة بالبطاقة، ولا شيء في هذه الرزمة يغير ذلك.
workshop_fact_shares_once = من به ارتياب يتكاشف مرة واحدة فقط، ولا شيء في هذه الرزمة يغير ذلك.
workshop_fact_swaps = من يتكاشف بالبطاقة مع { $card } يتخلى عن بطاقته.
workshop_fact_wins_at_once = المكاشفة بالبطاقة مع { $card } تنهي اللعبة، وتفوز تلك البطاقة وحدها.
workshop_fact_exchanged = لا يحمل أحد بطاقة { $card } في النهاية، لأنها تُستبدل في الجولة الأخيرة.
workshop_power_blocked = لا يمكنها استخدام قدرتها وهي { FORM($condition, "as") }.
workshop_effect_blocked = ما دامت { FORM($condition, "as") }، لا يمكنها اختيار المكاشفة بالبطاقة، فنادرًا ما سيعمل أثرها.
workshop_power_one_round = لا تُستخدم قدرتها في الجولة الأخيرة، وليس في هذه اللعبة غيرها.
workshop_names_absent = هدفها يذكر بطاقة غير موجودة.
workshop_deck_needs = الرزمة التي فيها هذه البطاقة تحتاج أيضًا إلى { $cards }.
workshop_on_phones = بهاتف لكل لاعب، يحكّمها التطبيق.
workshop_on_one_phone = على هاتف واحد، يوزعها التطبيق.
workshop_on_the_timer = مع المؤقت والبطاقات المطبوعة، يحكّمها اللاعبون بأنفسهم.
workshop_trial = لعب البوتات: فازت بنسبة { $percent }% في { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } بين { $players } من البوتات (فترة ثقة 95%: من { $low }% إلى { $high }%).
workshop_trial_on_honour = لا يقيّم لعب البوتات بطاقة تفوز بكلمة شرف، فالبوت يرمي قطعة نقد فحسب. حُملت في { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } بين { $players } من البوتات.
workshop_trial_of_one = فازت بطاقة { $card } بنسبة { $percent }%.
workshop_trial_caveat = الناس يخادعون ويساومون، فستختلف النتيجة عندكم.
workshop_trial_added = ضمّت رزمة البوتات أيضًا { $cards }.
workshop_trial_small_deck = تعذّرت تجربتها مع رزمتك، فلعبت البوتات برزمة صغيرة.
workshop_trial_short_rounds = قُصّرت جولات البوتات إلى { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
workshop_no_deck = تعذّر تكوين رزمة بهذه البطاقة. { $cause }
workshop_too_slow = لم تُكمل البوتات لعبة بهذه البطاقة في الوقت المتاح. يمكنك المحاولة بعد قليل.
workshop_too_many_checks = تغييرات كثيرة دفعة واحدة. لحظة من فضلك.
workshop_too_many_trials = ألعاب بوتات كثيرة. يمكنك المحاولة بعد دقيقة.
workshop_busy = البوتات مشغولة ببطاقات أخرى. يمكنك المحاولة بعد قليل.
