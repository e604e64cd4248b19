evening_screen_open = السهرة حتى الآن
evening_screen_title = سهرتنا
evening_screen_games = الألعاب
evening_screen_moments = أجمل اللحظات
evening_screen_game = اللعبة { $number }
evening_screen_record = طوال السهرة
evening_screen_save = حفظ في صورة
evening_screen_picture = السهرة في صورة
evening_screen_keep_it = إن لم يُنزَّل شيء، فضغطة مطوّلة على الصورة تحفظها.
evening_screen_no_picture = تعذّر على هذا المتصفح رسم الصورة. لقطة شاشة لهذه الصفحة تفي بالغرض.
evening_screen_played = { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }
evening_screen_turnout = { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }، { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
evening_screen_part =
    { $left ->
        [yes] الألعاب: { $games }، ثم مغادرة
       *[no] الألعاب: { $games }
    }
evening_screen_top =
    { $people ->
        [1] الصدارة من نصيب { $names }.
       *[other] الصدارة مشتركة بين { $names }.
    }
evening_screen_crowded_top = المركز الأول مشترك بين { $people ->
        [zero] { $people } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $people } لاعبين
        [many] { $people } لاعبًا
       *[other] { $people } لاعب
    }.
evening_screen_teams = الأزرق { $blue }، الأحمر { $red }
evening_screen_earlier_games = بعد { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } من قبل:
evening_screen_no_names = لا يعرف المؤقت الأسماء، فالنقاط للفريقين فقط.
evening_screen_running = هناك لعبة جارية.
evening_screen_time_left = الوقت الباقي
