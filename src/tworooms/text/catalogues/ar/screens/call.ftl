call_join = دخول الصوت
call_leave = مغادرة الصوت
call_title = الصوت
call_open =
    { $others ->
        [0] خيارات الصوت، لا أحد غيرك هنا
       *[other] خيارات الصوت، معك { $others ->
                [zero] { $others } شخص
                [one] شخص واحد
                [two] شخصان
                [few] { $others } أشخاص
                [many] { $others } شخصًا
               *[other] { $others } شخص
            }
    }
call_mute = كتم ميكروفوني
call_unmute = إلغاء كتم ميكروفوني
call_use_microphone = استخدام ميكروفوني
call_hold_to_talk = ضغط مطوّل للكلام
call_key = كتم الميكروفون أو إلغاؤه، أو ضغط مطوّل للكلام
call_push_to_talk = الكلام بالضغط
call_push_to_talk_hint = لا يُسمع صوتك إلا أثناء الضغط على زر الميكروفون أو المفتاح M.
call_reach =
    { $reach ->
        [connected] في المكالمة
        [connecting] جارٍ الاتصال…
        [unreachable] تعذّر الوصول
       *[absent] خارج المكالمة
    }
call_volume_of = مستوى صوت { $name }
call_microphone = الميكروفون
call_only_listen = لا شيء، أستمع فقط
call_sound_check = فحص الصوت
call_level = مستوى صوت ميكروفونك
call_hear_yourself = سماع صوتك
call_stop_check = إيقاف
call_play_sound = تشغيل صوت
call_check_stage =
    { $stage ->
        [recording] يمكنك قول أي شيء. لا يسمعه غيرك.
        [playing] هكذا يبدو صوتك.
       *[idle] السماعات تمنع الصدى في المكالمة.
    }
call_check_failed = لم يشغّل المتصفح التسجيل. إن تحرك الشريط مع كلامك، فصوتك مسموع.
call_step_aside = حديث جانبي
call_step_back = عودة إلى الغرفة
call_decline = ليس الآن
call_take_back = إلغاء
call_asked_aside = طلب حديث جانبي من { $name }.
call_asking_aside = طلبت من { $name } حديثًا جانبيًا.
call_you_aside = صوتك يصل إلى { $name } فقط.
call_pair_aside = { $one } و{ $two } في حديث جانبي.
call_visiting = سماعك وكلامك في { ROOM($room) }.
call_visit = الذهاب إلى { ROOM($room) }
call_stay_silent = عليك عدم إصدار أي صوت. لا يمس التطبيق ميكروفونك، لأن قطعه سيفضحك.
call_blocked = يحتاج متصفحك إلى نقرة قبل تشغيل المكالمة.
call_unblock = تشغيل المكالمة
call_put_away = إخفاء
call_refused = الميكروفون محظور، فلك الاستماع فقط. للكلام: السماح به في إعدادات المتصفح لهذا الموقع، ثم النقر على الميكروفون.
call_insecure = لا تسمح المتصفحات بالميكروفون على هذا العنوان، فلك الاستماع فقط. للكلام يمكنك طلب رابط آمن من المضيف، أو استخدام الدردشة.
call_no_microphone = لم يُعثر على ميكروفون، فلك الاستماع فقط. للكلام: توصيل واحد، ثم النقر على الميكروفون.
call_microphone_busy = لم يعمل الميكروفون. يلزم إغلاق أي مكالمة أخرى تستخدمه، ثم النقر على الميكروفون.
call_unreachable = لا يصل الصوت إلى { $names }. يمكنك تجربة شبكة أخرى، أو استخدام الدردشة. يستطيع مشغّل الخادم إصلاح ذلك بخادم ترحيل.
call_no_webrtc = المكالمات معطّلة في هذا المتصفح. يمكنك فتح الرابط في غيره، أو استخدام الدردشة.
call_in_another_tab = انتقلت المكالمة إلى تبويبك الآخر.
