lobby_add_room_screen = إضافة شاشة غرفة
lobby_deal_when_ready = التوزيع حين يكتمل الحضور.
lobby_deal = توزيع
lobby_deck = الرزمة <small>لعدد { $players } · نقرة على بطاقة لقراءتها</small>
lobby_rules =
    { $edition ->
        [parlour] القواعد <small>النسخة الشعبية</small>
       *[standard] القواعد <small>النسخة القياسية</small>
    }
lobby_waiting_for_deal = أنت معنا. بانتظار التوزيع من { $host }.
lobby_play_too = سألعب أيضًا
lobby_rename = تغيير الاسم
lobby_only_host = استضافة فقط بلا لعب
lobby_sit_out = لن ألعب هذه المرة
lobby_make_host = منح الاستضافة
lobby_leave = مغادرة الجلسة
lobby_remove = إخراج من الجلسة
lobby_locked = (مقفلة)
lobby_fill_with_bots = إكمال بالبوتات
lobby_add_bot = إضافة بوت
lobby_unlock = فتح
lobby_lock = قفل
lobby_players = { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
lobby_more_needed = ينقص { $count }
lobby_sitting_out = أنت خارج هذه اللعبة، ولن تصلك بطاقة.
lobby_deal_me_in = أريد اللعب
lobby_your_badge = يجدك الآخرون بهذه الشارة.
lobby_last_result = نتيجة اللعبة السابقة
lobby_forgetful = لا يحفظ التطبيق قائمة بما رأيت. الاعتماد على ذاكرتك!
lobby_offline = { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } بلا اتصال
lobby_offline_meaning = الهاتف النائم تصله بطاقته حين يستيقظ. إن وزّعت دون المحددين، بقوا خارج اللعب حتى يطلبوه.
lobby_tag_back = عاد الاتصال
lobby_deal_anyway = توزيع رغم ذلك
lobby_deal_without =
    { $count ->
        [0] توزيع للجميع
       *[other] توزيع دون { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }
    }
lobby_keep_seen = حفظ قائمة بما رآه كل لاعب
lobby_keep_seen_meaning = يمكن تعطيلها إن كان التذكر جزءًا من اللعبة.
