recap_screen_picture = الصورة
recap_screen_steps = خطوة بخطوة
recap_screen_see = عرض الملخص
recap_screen_open_file = فتح ملف لعبة
recap_screen_title = الملخص
recap_screen_close = إغلاق
recap_screen_loading = نجمع الخيوط…
recap_screen_try_again = إعادة المحاولة
recap_screen_new_deal = وُزّعت لعبة جديدة.
recap_screen_new_game = بدأت لعبة جديدة!
recap_screen_go_to_it = الذهاب إليها
recap_screen_download = تنزيل هذه اللعبة
recap_screen_deal = التوزيع
recap_screen_end = النهاية
recap_screen_boom = بوم!
recap_screen_turning_point = نقطة التحول
recap_screen_see_it_happen = مشاهدتها
recap_screen_in_words = الصورة بالكلمات
recap_screen_leader = القائد
recap_screen_rooms = الغرفتان
recap_screen_timeline = الخط الزمني
recap_screen_show = عرض
recap_screen_everything = كل شيء
recap_screen_highlights = الأبرز
recap_screen_one_player = لاعب واحد
recap_screen_list = قائمة
recap_screen_moment = اللحظة
recap_screen_back = السابق
recap_screen_next = التالي
recap_screen_score = نقاط السهرة
recap_screen_rank =
    { $form ->
        [ordinal_one] الـ{ $rank }
        [ordinal_two] الـ{ $rank }
        [ordinal_few] الـ{ $rank }
       *[ordinal_other] الـ{ $rank }
    }
recap_screen_round = الجولة { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = نقطة التحول، في الجولة { $round }
recap_screen_place = { $step } من { $steps }
recap_screen_and_more = و{ $players } غيرهم
recap_screen_more = { $players } غيرهم
recap_screen_wins = { $wins ->
        [zero] { $wins } فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
recap_screen_paths = مسارا { $president } و{ $bomber }. وصفهما بالكلمات أدناه.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }، في { ROOM($room) }.
recap_screen_not_held = { $heading }: لا أحد.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }، في القيادة)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }، بعد عضة
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }، محل { $role }، بعد عضة
       *[no] { $card }، محل { $role }
    }
