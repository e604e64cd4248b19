decks_no_such_card = لا توجد بطاقة { $typed }.
decks_did_you_mean = هل المقصود «{ $meant }»؟
decks_other_edition = بطاقة { $card } من النسخة { $home }، لا { $edition }.
decks_more_unknown = وينقص هذه النسخة من البطاقات المختارة { $count ->
        [zero] { $count } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
        [many] { $count } بطاقة
       *[other] { $count } بطاقة
    } أيضًا.
decks_only_once = تدخل بطاقة { $card } الرزمة مرة واحدة فقط، لا { $count ->
        [zero] { $count } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }.
decks_unequal_pair = يجب أن يتساوى الفريقان، لكن هناك { $count } من { $card } و{ $fewer } من { $twin }.
decks_needs_companions = تحتاج بطاقة { $card } إلى { $cards } في الرزمة.
decks_clash = لا تجتمع بطاقة { $card } مع { $other } في رزمة واحدة.
decks_needs_burying = لا بد من بطاقة مدفونة مع { $cards }.
decks_edition_buries_none = لا بطاقة مدفونة في النسخة { $edition }.
decks_burying_needs = يحتاج دفن بطاقة إلى { $cards }، للحلول محل المدفونة إن كانت { $principals }.
decks_secret_opening = لا يصلح الإظهار الافتتاحي مع البطاقات السرية.
decks_needs_showing = لا تصلح بطاقة { $card } مع البطاقات السرية.
decks_needs_colours = لا تصلح بطاقة { $card } إلا حيث يجوز إظهار الألوان.
decks_round_length = مدة الجولة بالثواني من { $shortest } إلى { $longest }.
decks_round_count = عدد الجولات { $rounds }، لكن عدد مددها في القائمة { $count }.
decks_hostage_rounds = جولات اللعبة من 1 إلى { $most }، لكن في قائمة الرهائن { $count }.
decks_no_hostage = ترسل كل غرفة رهينة واحدة على الأقل في كل جولة.
decks_too_many_hostages = مع { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } في الغرفتين، ترسل كل غرفة { $most } على الأكثر، لأن قائدها يبقى.
decks_not_odd_card = لا تصلح بطاقة { $card } للمكان الزائد. يلزمه بطاقة رمادية لا تحتاج إلى بطاقة أخرى أو إعداد.
decks_names_unknown = هدف { $card } يذكر بطاقة غير معروفة.
decks_too_few_for_cards = تلزم إضافة { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }: أقل عدد لهذه البطاقات { $fewest }.
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes] تلزم إضافة { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }: تحتاج اللعبة إلى { $fewest } أو أكثر، دون احتساب السفراء.
       *[no] تلزم إضافة { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }: تحتاج اللعبة إلى { $fewest } أو أكثر.
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes] تلزم إضافة { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }: تحتاج الجولات الخمس إلى { $fewest } أو أكثر، دون احتساب السفراء.
       *[no] تلزم إضافة { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }: تحتاج الجولات الخمس إلى { $fewest } أو أكثر.
    }
decks_odd_place = بقي مكان زائد، وبطاقة { $card } موجودة بالفعل. تلزم إضافة بطاقة رمادية أو إزالة واحدة.
decks_no_colours = لا يُظهَر اللون وحده هنا، وهذا يفسد دور { $cards }.
decks_few_for_colours = مع أقل من { $fewest ->
        [zero] { $fewest } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $fewest } لاعبين
        [many] { $fewest } لاعبًا
       *[other] { $fewest } لاعب
    }، تفضح الألوان الفريقين سريعًا.
decks_hopeless_zombies = لن يفوز الزومبي أبدًا: المقايضة تبقي حامل { $cards } بشريًا، وهم يحتاجون إلى كل اللاعبين.
decks_idle_stand_ins = بلا بطاقة مدفونة، تصير بطاقات { $cards } بطاقات فريق عادية.
decks_idle_healers = لا أحد في هذه الرزمة يحتاج إلى علاج { $cards }.
decks_hopeless_with_immune = لن يفوز الزومبي أبدًا: يحتاجون إلى كل اللاعبين، ولا عضة تصيب { $cards }.
decks_one_round_powers = الجولة الوحيدة هي الأخيرة، فلن تعمل قدرة { $cards } أبدًا.
decks_one_round_objective = بجولة واحدة، يستحيل فوز { $cards }.
decks_too_few_exchanges = الجولات أقل من أن تكفي لإرسال { $cards } رهينة بالعدد الذي يطلبه الهدف.
decks_nobody_loses_early = لن تغير الخسارة المبكرة شيئًا، فلا بطاقة في هذه اللعبة تخسر مبكرًا.
decks_namesakes = بطاقتان مختلفتان اسمهما «{ $name }»، وقد يخلط اللاعبون بينهما.
decks_equal_rooms = ستتساوى الغرفتان، فلن تعمل قدرة { $cards } أبدًا.
decks_odd_rooms = لن تعمل قدرة { $cards } أبدًا، لأن العدد في كل غرفة سيكون { $size }.
decks_fix_add = إضافة { $cards }
decks_fix_drop = إزالة { $cards }
decks_fix_drop_many = إزالة تلك البطاقات ({ $count })
decks_fix_drop_unknown =
    { $several ->
        [yes] إزالتها كلها
       *[no] إزالتها
    }
decks_fix_edition = اللعب بالنسخة { $edition }
decks_fix_use = استخدام { $card }
decks_fix_keep_one = إبقاء واحدة
decks_fix_of_each = استخدام { $count } من كلٍّ
decks_fix_bury = دفن بطاقة
decks_fix_bury_and_add = دفن بطاقة وإضافة { $cards }
decks_fix_bury_none = بلا دفن
decks_fix_allow_showing = السماح بالإظهار
decks_fix_allow_colours = السماح بإظهار الألوان
decks_fix_whole_cards = إظهار البطاقة كاملة فقط
decks_fix_whole_cards_without = إظهار البطاقة كاملة فقط، وإزالة { $cards }
decks_fix_skip_opening = إلغاء الإظهار الافتتاحي
decks_fix_lengths = اعتماد { $lengths } بالثواني
decks_fix_classic_times = اعتماد المدد التقليدية
decks_fix_hostages = إرسال { $counts }
decks_fix_usual_hostages = لعب الجولات الثلاث المعتادة
decks_fix_odd_card = منح المكان لبطاقة { $card }
decks_fix_no_premature_loss = اللعب بلا خسارة مبكرة
decks_fix_three_rounds = لعب ثلاث جولات
decks_fix_basic = اللعب بالبطاقات الأساسية
decks_fix_basic_three_rounds = اللعب بالبطاقات الأساسية وثلاث جولات
decks_victory_by_room = يفوز الأحمر إن أنهى { $bomber } اللعبة في غرفة { $protected }. وإلا فاز الأزرق.
decks_victory_either = في النهاية يفجّر { $bomber } غرفته. يفوز الأزرق بنجاة { $protected }، أيهما كان. ولا يفوز الأحمر إلا بموتهما معًا.
decks_victory_or_neither = في النهاية يفجّر { $bomber } غرفته. يفوز الأزرق بنجاة { $protected }. فإن لم يكن ذلك، فاز الأحمر إن انفجرت قنبلة، وإلا لم يفز أي فريق.
decks_victory_by_life = في النهاية يفجّر { $bomber } غرفته. يفوز الأزرق بنجاة { $protected }، وإلا فاز الأحمر.
decks_stand_ins = للبطاقة المدفونة بديل: { $pairs }.
decks_stand_in = { $card } محل { $buried }
decks_sudden_win = يفوز { $side } فورًا إن جرت مكاشفة بالبطاقة بين { $card } و{ $other }.
decks_wins_alone = تفوز بطاقة { $card } وحدها إن لم يتكاشف حاملها بالبطاقة قط مع { $cards }.
decks_wins_at_once =
    { $on ->
        [card] تفوز بطاقة { $card } وحدها فورًا إن تكاشف أحد مع حاملها بالبطاقة.
        [colour] تفوز بطاقة { $card } وحدها فورًا إن تكاشف أحد مع حاملها باللون.
       *[either] تفوز بطاقة { $card } وحدها فورًا إن تكاشف أحد مع حاملها بالبطاقة أو اللون.
    }
decks_own_objectives = رغم الانتماء إلى فريق، لا يكون فوز { $cards } إلا بما تقوله البطاقة.
decks_only_envoys = إظهار البطاقة مقصور على { $cards }.
decks_dies_without = يموت { $card } إن لم يتكاشف بالبطاقة مع { $helper }.
decks_second_life = يفوز الأزرق أيضًا بنجاة { $card }.
decks_dud_without = القنبلة معطّلة ما لم يتكاشف { $card } بالبطاقة مع { $helper }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] إن أخطأت القنبلة { $quarry } أو بقيت معطّلة، فجّر { $card } غرفته.
       *[no] إن أخطأت القنبلة { $quarry }، انفجرت قنبلة { $card } أيضًا.
    }
decks_sober_card = توضع بطاقة جانبًا، ويأخذها { $card } مع بدء الجولة الأخيرة.
decks_odd_card = تأخذ بطاقة { $card } المكان الزائد.
decks_foolish_cancels = حالة السذاجة تلغي حالة { $conditions }، فتزول الحالتان معًا.
decks_calls =
    { $count ->
        [1] قبل إظهار أي بطاقة، يُعلَن تخمين { $cards } بصوت مسموع.
       *[other] قبل إظهار أي بطاقة، تُعلَن التخمينات بصوت مسموع بهذا الترتيب: { $cards }.
    }
decks_second_chances = حامل بطاقة { $cards } الذي خسر قبل الجولة الأخيرة يخمّن النتيجة، بعد المقامر مباشرة إن وُجد.
decks_honour_calls = وأخيرًا، يقرّ حامل بطاقة { $cards } بكلمة شرف: هل فاز أم لا.
decks_bury = اخلطوا البطاقات، وادفنوا واحدة دون رؤيتها.
decks_bury_from_rest = أخرجوا { $cards }. اخلطوا الباقي، وادفنوا بطاقة دون رؤيتها. ثم أعيدوا ما أخرجتم.
decks_set_aside = أخرجوا { $cards }. اخلطوا الباقي، وضعوا بطاقة جانبًا دون رؤيتها، من أجل { $card }. ثم أعيدوا ما أخرجتم.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = جوكر
decks_level =
    { $level ->
        [1] سهل
        [2] متوسط
       *[3] صعب
    }
decks_disguise = { $team }، وظاهره { $colour }
decks_comes_with = تأتي مع { $cards }.
decks_not_with = لا تجتمع مع { $cards }.
decks_with_burying = تحتاج إلى بطاقة مدفونة.
decks_with_colours = تحتاج إلى إظهار الألوان.
decks_deal_headcount = عدد اللاعبين المقرر لها { $planned }، لا { $count }.
decks_deal_needs_one = تحتاج الرزمة إلى بطاقة واحدة من { $card }، وفيها { $count }.
decks_deal_unequal_teams = يجب أن يتساوى الفريقان، لكن في الرزمة { $blues } من { $blue } و{ $reds } من { $red }.
decks_deal_unequal_sides = يجب أن يتساوى الفريقان، لكن بطاقات الأزرق { $blues } وبطاقات الأحمر { $reds }.
decks_deal_not_buriable = لا يمكن دفن بطاقة { $card } هنا.
decks_deal_buried_unasked = هناك بطاقة مدفونة، لكن الإعداد "bury" ليس true.
decks_deal_none_buried = الإعداد "bury" قيمته true، لكن لم تُذكر بطاقة مدفونة.
decks_deal_needs_sober = لا بد من بطاقة إفاقة مع { $cards }.
decks_deal_no_drunk = هناك بطاقة إفاقة، ولا سكران يأخذها.
decks_deal_not_sober = لا تصلح بطاقة { $card } بطاقةً للإفاقة.
decks_deal_room =
    { $roams ->
        [yes] لا غرفة لبطاقة { $card }.
       *[no] يجب أن تكون بطاقة { $card } في الغرفة A أو B.
    }
decks_deal_unequal_rooms = يجوز أن يكون الفرق بين الغرفتين واحدًا، لكن في A العدد { $a } وفي B العدد { $b }.
decks_one_phone_shares = تحتاج بطاقة { $card } إلى أن يرى التطبيق كل مكاشفة، والهاتف الواحد لا يرى أيًا منها.
decks_one_phone_powers = لبطاقة { $card } قدرة يجب أن يرى التطبيق استخدامها.
decks_one_phone_leaders = تحتاج بطاقة { $card } إلى أن يتابع التطبيق القادة، والهاتف الواحد لا يفعل.
decks_one_phone_secrets = يجب إبلاغ حامل بطاقة { $card } سرًا ببطاقة جديدة في منتصف اللعبة.
decks_fix_remove = إزالة { $cards }
decks_fix_remove_such = إزالة هذه البطاقات
