chat_panel_muted = المكتومون: { $players }
chat_panel_mute_player = كتم { $name }
chat_panel_mute_heading = كتم
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = الغرفة
chat_panel_address_everyone = الجميع
chat_panel_title = الدردشة
chat_panel_options = خيارات الدردشة
chat_panel_open = فتح الدردشة
chat_panel_fold = طي الدردشة
chat_panel_log = الحديث
chat_panel_nothing_said = لم يقل أحد شيئًا بعد.
chat_panel_first_unread = جديد
chat_panel_latest = الأحدث
chat_panel_lobby = الردهة
chat_panel_names_that_fit = أسماء مطابقة
chat_panel_who_hears = من يسمع
chat_panel_whisper_hint = للهمس: @ ثم الاسم.
chat_panel_whisper = همس
chat_panel_say = إرسال
chat_panel_emoji = إيموجي
chat_panel_emoji_only = إيموجي فقط
chat_panel_must_be_silent = عليك الصمت، فلا يمكنك إرسال غير الإيموجي.
chat_panel_reconnecting = لم تُرسل بعد: الجهاز يعيد الاتصال.
chat_panel_mute = كتم
chat_panel_unmute = إلغاء الكتم
chat_panel_mute_hint = يخفي كلام شخص على هذا الجهاز، دون إبلاغه.
chat_panel_bots_hint = تفهم البوتات جملًا قصيرة، مثل «Ann is the Bomber» و«send me» و«vote for Di».
chat_panel_voice_calls = المكالمات الصوتية
chat_panel_voice_hint = يمكنك فتح مكالمات في Discord أو Meet أو Jitsi مثلًا، ولصق روابطها. يصل كل لاعب رابط غرفته، ورابط الردهة قبل اللعبة وبعدها.
chat_panel_save_links = حفظ الروابط
chat_panel_shortcuts = اختصارات المفاتيح
chat_panel_use_keys = استخدام هذه المفاتيح
chat_panel_key_talk = كلام: وضع المؤشر في الدردشة
chat_panel_key_whisper = همس: ثم كتابة اسم، أو «الغرفة»
chat_panel_escape = Esc
chat_panel_key_leave = الخروج من الدردشة لتعمل هذه المفاتيح
chat_panel_key_card = ضغط مطوّل لرؤية بطاقتي
chat_panel_key_seen = ضغط مطوّل لعرض ما رأيت
chat_panel_key_secret = ضغط مطوّل لرؤية سر جديد
chat_panel_key_accept = قبول طلب
chat_panel_key_decline = رفضه
chat_panel_key_list = عرض هذه القائمة
chat_panel_keys_outside = <kbd>T</kbd> كلام <kbd>@</kbd> همس <kbd>?</kbd> كل المفاتيح
chat_panel_keys_inside = <kbd>Enter</kbd> إرسال <kbd>Esc</kbd> عودة إلى مفاتيح اللعبة
chat_panel_remote_play = لعب عن بُعد <small>مع دردشة في كل غرفة</small>
chat_panel_join_call = دخول مكالمة { ROOM($room) }
chat_panel_join_lobby_call = دخول مكالمة الردهة
chat_panel_lobby_link = رابط الردهة
chat_panel_lobby_has_link = رابط الردهة موجود.
chat_panel_room_link = رابط { ROOM($room) }
chat_panel_links =
    { $links ->
        [0] اختياري: رابط لكل غرفة
        [1] رابط { ROOM($room) } موجود.
       *[other] رابط { ROOM("A") } موجود. رابط { ROOM("B") } موجود.
    }
chat_panel_unread = الجديد: { $lines }
chat_panel_whisper_to = همس إلى { $name }
chat_panel_say_to_room = إلى { ROOM($room) }
chat_panel_say_to_everyone = إلى الجميع
chat_panel_to_room = إلى { ROOM($room) }
chat_panel_to_everyone = إلى الجميع
chat_panel_hearer =
    { $gone ->
        [yes] { $name } الآن خارج غرفتك.
       *[no] سيصل إلى { $name } فقط.
    }
chat_panel_not_sent = { $reason } لم يُرسل شيء.
chat_panel_no_such_name = لا أحد هنا بهذا الاسم.
chat_panel_several_names = هذا الاسم يطابق أكثر من لاعب.
chat_panel_own_name = هذا اسمك أنت.
chat_panel_out_of_reach = { $name } خارج غرفتك.
chat_panel_strayed = كتبت هذا لمستمعين آخرين.
chat_panel_discard = حذف
chat_panel_keep_for_room = توجيه إلى { ROOM($room) }
chat_panel_keep_for_player = توجيه إلى { $name }
chat_panel_keep_for_everyone = توجيه إلى الجميع
chat_panel_too_long = أطول من المسموح بمقدار { $over ->
        [zero] { $over } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $over } أحرف
        [many] { $over } حرفًا
       *[other] { $over } حرف
    }.
chat_panel_too_large = هذا كثير على رسالة واحدة.
chat_panel_whisper_back = رد بالهمس على { $name }
chat_panel_speaker =
    { $mine ->
        [yes] أنت
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] أنت في { ROOM($room) }
       *[no] { $name } في { ROOM($room) }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] همس منك إلى { $hearer }
       *[no] همس لك من { $name }
    }
chat_panel_round = الجولة { $round }
chat_panel_dealt = وُزّعت اللعبة { $game }
chat_panel_after = بعد اللعبة { $game }
chat_panel_moved = { $heading } · انتقلت إلى { ROOM($room) }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
