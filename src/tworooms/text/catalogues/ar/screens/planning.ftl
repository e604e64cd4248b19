planning_players = معاينة لعدد
planning_one_fewer = معاينة بلاعب أقل
planning_one_more = معاينة بلاعب إضافي
planning_back = عودة إلى الحاضرين
planning_ready = جاهزة لعدد { $players }.
planning_places_left =
    { $left ->
        [0] معاينة لعدد { $players } · لا مكان شاغر
       *[other] معاينة لعدد { $players } · الشاغر: { $left }
    }
planning_also_changes = تغيّر أكثر من بطاقاتك:
planning_change =
    { $setting ->
        [edition] تتغير النسخة إلى: { $now }.
        [rounds] تتغير الجولات إلى: { $now }.
        [timing] تتغير الساعة إلى: { $now }.
       *[showing] يتغير الإظهار إلى: { $now }.
    }
planning_odd_card_changes = تتغير البطاقة الزائدة.
planning_turned_on = يُفعَّل: { $options }.
planning_turned_off = يُعطَّل: { $options }.
planning_use_in_party = اعتمادها في الجلسة { $code }
planning_use_in_game = اعتمادها في لعبتك المفتوحة
planning_party_is_playing = تلك الجلسة في لعبة الآن. يمكنك فتح هذا الرابط حين تعود إلى الردهة.
planning_kept_by_server = يحتفظ الحاسوب الذي يشغّل اللعبة بنسخة، فتبقى وإن تغير عنوانه.
