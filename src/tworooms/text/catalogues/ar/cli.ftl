cli_cannot_read = تعذّرت قراءة الملف: { $cause }.
cli_cannot_write = تعذّرت كتابة «{ $file }»: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] لا يوجد ملف أو مجلد بهذا الاسم
        [ENOTDIR] ليس مجلدًا
        [EACCES] الإذن مرفوض
        [ENOSPC] لا مساحة باقية على الجهاز
       *[other] { $report }
    }
cli_folder_not_game = هذا مجلد. يلزم ذكر ملفات الألعاب التي فيه.
cli_folder_not_playset = هذا مجلد. يلزم ذكر ملف تشكيلة فيه.
cli_no_playset = لا يوجد ملف أو تشكيلة بهذا الاسم.
cli_playsets = التشكيلات هي { $names }.
cli_other_edition = هذه التشكيلة للنسخة { $edition }.
cli_game = النسخة { $edition }، { cli_player_count }، { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }
cli_player_count = { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
cli_the_deal = التوزيع
cli_round = الجولة { $round }
cli_the_end = النهاية
cli_winners = الفائزون
cli_losers = الخاسرون
cli_nobody = لا أحد.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] لم تنتهِ: وُزّعت البطاقات.
        [leaders] لم تنتهِ: الجولة { $round } تنتظر قادة جددًا.
        [opening] لم تنتهِ: الجولة { $round } في إظهارها الافتتاحي.
        [round] لم تنتهِ: الجولة { $round } جارية.
        [choosing] لم تنتهِ: الجولة { $round } تنتظر رهائنها.
       *[calls] لم تنتهِ: بقي تخمين.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] لم تنتهِ: وُزّعت البطاقات، واللعبة متوقفة مؤقتًا.
        [leaders] لم تنتهِ: الجولة { $round } تنتظر قادة جددًا، واللعبة متوقفة مؤقتًا.
        [opening] لم تنتهِ: الجولة { $round } في إظهارها الافتتاحي، واللعبة متوقفة مؤقتًا.
        [round] لم تنتهِ: الجولة { $round } جارية، واللعبة متوقفة مؤقتًا.
        [choosing] لم تنتهِ: الجولة { $round } تنتظر رهائنها، واللعبة متوقفة مؤقتًا.
       *[calls] لم تنتهِ: بقي تخمين، واللعبة متوقفة مؤقتًا.
    }
cli_edition = النسخة { $edition }: { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team }؛ { $level })
       *[other] { $copies } × { $card } ({ $team }؛ { $level })
    }
cli_players_between = اللاعبون: من { $fewest } إلى { $most }
cli_players_from = اللاعبون: { $fewest } أو أكثر
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: لا شيء
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = تملأ بطاقات الفريق العادية بقية الأماكن.
cli_problem = مشكلة: { $problem }
cli_cannot_print = تعذّرت الطباعة للعدد { $players }. { $reason }
cli_output_is_folder = «{ $file }» مجلد. يلزم اسم ملف، مثل cards.pdf.
cli_output_is_special = «{ $file }» ليس ملفًا عاديًا. يلزم اسم ملف، مثل cards.pdf.
cli_output_is_read_only = تعذّرت كتابة «{ $file }»: إنه للقراءة فقط.
cli_note = ملاحظة: { $note }
cli_wrote = كُتب { $file }: { $cards ->
        [zero] { $cards } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
        [many] { $cards } بطاقة
       *[other] { $cards } بطاقة
    }، وبطاقتا قائد، والقواعد.
cli_how_to_print = الطباعة بالحجم الفعلي على الوجهين، مع القلب على الحافة القصيرة.
cli_no_games = تلزم لعبة واحدة على الأقل.
cli_choose_players = عدد اللاعبين من { $fewest } إلى { $most }.
cli_cannot_deal = تعذّر التوزيع على العدد { $players }. { $reason }
cli_playing = جارٍ اللعب
cli_bot_play = لعب البوتات: { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، عدد اللاعبين { $players }، { $deck }
cli_basic_deck = الرزمة الأساسية
cli_policies = أسلوب الأزرق { $blue }، والأحمر { $red }، والرماديين { $grey }.
cli_policy =
    { $policy ->
        [random] عشوائي
        [trusting] حسن الظن
        [honest] صادق
       *[smart] ذكي
    }
cli_chat =
    { $on ->
        [yes] الدردشة مفعّلة.
       *[no] الدردشة معطّلة.
    }
cli_seed = البذرة { $seed }.
cli_winner = الفائز
cli_card_dealt = البطاقة الموزعة
cli_wins = الفوز
cli_interval = فترة ثقة 95%
cli_between = { $low } إلى { $high }
cli_stuck = ألعاب علقت ولم تُحسب لأحد: { $games }.
cli_bot_caveat = هذه أرقام لعب البوتات. الناس يخادعون ويتكلمون، فستختلف نتائجهم.
cli_ready = لعبة Two Rooms and a Boom جاهزة.
cli_open = يُرجى فتح { $url } واختيار «استضافة لعبة».
cli_scan = يمسح الضيوف على شبكة Wi-Fi نفسها الرمز أعلاه، أو الذي في الردهة.
cli_other_addresses = إن لم تصل الهواتف إلى ذلك العنوان، يمكن تجربة { $urls }.
cli_demo = لعبتك ضد البوتات على { $url }
cli_how_to_stop = للإيقاف: Ctrl+C.
