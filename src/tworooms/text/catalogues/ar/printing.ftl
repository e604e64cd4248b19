printing_players = الرزمة المطبوعة لعدد من { $fewest } إلى { $most ->
        [zero] { $most } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }.
printing_title = Two Rooms and a Boom: بطاقات لعدد { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
printing_advice = الطباعة بالحجم الفعلي على الوجهين، مع القلب على الحافة القصيرة. القص من هذا الوجه.
printing_spare = بطاقة احتياطية. تبقى خارج الرزمة.
printing_band =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [grey] رمادي
        [green] أخضر
        [black] أسود
       *[unknown] مجهول
    }
printing_leader = القائد
printing_leader_of = في { ROOM($room, "capitals") }
printing_leader_duty = تُرفع حيث يراها الجميع.
printing_chart_round = الجولة
printing_chart_time = المدة
printing_chart_hostages = الرهائن بحسب عدد اللاعبين
printing_chart_sent = الرهائن
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+
printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] النسخة الشعبية
       *[standard] النسخة القياسية
    }
printing_rules_for = القواعد لعدد { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
printing_deck_heading = الرزمة: { $count ->
        [zero] { $count } بطاقة
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
        [many] { $count } بطاقة
       *[other] { $count } بطاقة
    }
printing_deck = { $copies }.
printing_copies = { $card } ({ $count })
printing_credits = لعبة Two Rooms and a Boom من تصميم Alan Gerding وSean McCoy ونشر Tuesday Knight Games. هذه البطاقات غير رسمية. إن أعجبتكم اللعبة فاشتروا علبتها. الشعارات، بعد إعادة تلوينها، من Lorc وDelapouite وآخرين في game-icons.net، برخصة CC BY 3.0.
