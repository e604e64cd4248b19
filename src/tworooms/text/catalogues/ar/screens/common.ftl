common_unreachable = تعذّر الوصول إلى اللعبة. هل أنت على شبكة Wi-Fi نفسها مع المضيف؟
common_cannot_save = يتعذر الحفظ على الخادم الآن. ستُحسب نقرتك حالما يعود.
common_downloaded = الملف في تنزيلاتك.
common_downloaded_insecurely = الملف في تنزيلاتك. إن حظره المتصفح لأنه غير آمن، فيلزم اختيار الاحتفاظ به.
common_still_loading = التحميل مستمر…
common_someone_who_left = شخص غادر
common_credits = لعبة Two Rooms and a Boom من تصميم Alan Gerding وSean McCoy. هذا التطبيق غير رسمي. الشعارات من { $source }.
common_warning = <b>تنبيه:</b> { $text }
common_round = الجولة { $round }
common_round_hostages = إرسال { $hostages }
common_reconnecting = إعادة الاتصال…
common_press_and_hold = ضغطة مطوّلة للرؤية.
common_colour =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [grey] رمادي
        [green] أخضر
        [black] أسود
       *[unknown] مجهول
    }
common_find_name = بحث عن اسم
common_find_name_among = بحث عن اسم بين { $count }
common_your_name = اسمك
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = إغلاق
common_server_stalled = اللعبة تنتظر خادمها…
common_home = الرئيسية
common_sound =
    { $on ->
        [yes] الصوت مفعّل
       *[no] الصوت مغلق
    }
common_menu = القائمة
common_tag_you = أنت
common_tag_host = المضيف
common_tag_bot = بوت
common_tag_not_playing = خارج اللعب
common_tag_offline = بلا اتصال
common_tag_wins = فوز: { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = غياب
common_tag_room = { ROOM($room) }
common_referees_reading = كيف يقرؤها الحَكَم
