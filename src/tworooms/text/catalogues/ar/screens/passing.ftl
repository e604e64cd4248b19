passing_title = هاتف واحد
passing_hint = التوزيع، ثم تمرير هذا الهاتف على الجميع.
passing_deal = توزيع
passing_too_long = النص طويل جدًا. يكفي لصق الأسماء، أو عمودها.
passing_check_names = مراجعة الأسماء
passing_check_first = تلزم مراجعة الأسماء أولًا.
passing_type_names = تلزم كتابة أسماء الجميع، واسمك معهم.
passing_keep_names = إبقاء أسمائي السابقة
passing_new_list = قائمة جديدة
passing_cards_left_out = يُظهر اللاعبون بطاقاتهم بإظهار هذا الهاتف، وهو لا يعرف من رأى ماذا. لذا لا تتاح البطاقات التي تعتمد على المكاشفات أو القدرات أو القادة.
passing_change_name = تغيير اسم
passing_add_name = إضافة اسم
passing_name = الاسم
passing_save = حفظ
passing_add = إضافة
passing_remove = إزالة
passing_look_away = على الباقين إبعاد أنظارهم.
passing_someone_else = شخص آخر
passing_see_card = رؤية بطاقتي
passing_whose_card = بطاقة من؟
passing_only_your_own = لك فتح بطاقتك فقط. كل نظرة تُحسب، ويراها الجميع.
passing_putting_away = جارٍ إخفاء هذه البطاقة.
passing_my_card = بطاقتي
passing_hold_card = ضغطة مطوّلة لرؤية غرفتك وبطاقتك
passing_both_rooms = الغرفتان
passing_my_colour = لوني
passing_hold_colour = ضغطة مطوّلة لإظهار لونك فقط
passing_hide = تم، إخفاء
passing_go_back = رجوع
passing_who_moves = من ينتقل
passing_change_rooms = الانتقال الآن
passing_moved = تم الانتقال
passing_who_plays = من يلعب؟ <small>يمكنك كتابة الأسماء، أو لصقها من دردشة أو بريد أو جدول.</small>
passing_players = { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } <small>نقرة على اسم لتغييره</small>
passing_deck = الرزمة <small>لعدد { $players } · نقرة على بطاقة لقراءتها</small>
passing_pass_to = <small>تمرير الهاتف إلى</small> { $name }
passing_for_the_eyes_of = <small>لعيني</small> { $name }
passing_i_am = أنا { $name }
passing_have_looked = اطّلع { $looked } من { $players }
passing_opened =
    { $times ->
        [0] لم تُفتح بعد
       *[other] فُتحت { $times ->
                [zero] { $times } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $times } مرات
                [many] { $times } مرة
               *[other] { $times } مرة
            }
    }
passing_opened_before =
    { $times ->
        [0] لم يفتح أحد هذه البطاقة من قبل.
       *[other] فُتحت هذه البطاقة { $times ->
                [zero] { $times } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $times } مرات
                [many] { $times } مرة
               *[other] { $times } مرة
            } من قبل.
    }
