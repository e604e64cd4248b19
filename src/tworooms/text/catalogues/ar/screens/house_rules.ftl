house_rules_title = قواعد البيت
house_rules_own_rounds = جولات ورهائن من اختيارك
house_rules_own_rounds_hint = من جولة إلى تسع، لأي عدد من اللاعبين.
house_rules_rounds = عدد الجولات
house_rules_fewer_rounds = إنقاص جولة
house_rules_more_rounds = زيادة جولة
house_rules_each_room_sends = الرهائن من كل غرفة
house_rules_fewer_hostages = إنقاص رهينة في الجولة { $round }
house_rules_more_hostages = زيادة رهينة في الجولة { $round }
house_rules_set_rounds = قواعد البيت، أدناه، تحدد { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    } بدلًا من ذلك.
house_rules_hostages_in_brief = { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }، والرهائن { $hostages }
house_rules_odd_card = البطاقة الزائدة
house_rules_odd_card_hint = تأخذ المكان الذي يزيد بعد تساوي الفريقين.
house_rules_odd_card_in_brief = بطاقة زائدة أخرى
house_rules_premature_loss = الخسارة المبكرة
house_rules_premature_loss_hint = للبطاقة الرمادية التي خسرت قبل الجولة الأخيرة فرصة ثانية: تخمين الفريق الفائز.
