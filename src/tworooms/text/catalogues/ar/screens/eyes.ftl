eyes_play = اللعب بعينين مغمضتين
eyes_tap = نقرة
eyes_key_space = المسافة
eyes_tap_meaning = سماع غرفتك والوقت
eyes_up = سحب لأعلى
eyes_up_meaning = نعم: قبول، إظهار، اختيار
eyes_down = سحب لأسفل
eyes_down_meaning = لا: رفض، تخطّي، الاسم التالي
eyes_hold = ضغط مطوّل
eyes_key_escape = Esc
eyes_hold_meaning = الخروج لرؤية الشاشة
eyes_sound_request = طلب
eyes_sound_lead = القيادة
eyes_sound_turn = دورك
eyes_sound_hostages = اختيار الرهائن
eyes_sound_move = تغيير الغرفة
eyes_sound_secret = تغيّر سر
eyes_sound_bell = الجرس
eyes_sound_standing = { ROOM("B", "opening") }، الباقي 1:20
eyes_welcome = العينان مغمضتان. نقرة لمعرفة الوقت. السحب لأعلى نعم، ولأسفل لا. ضغطة مطوّلة للخروج. يمكنك التجربة الآن.
eyes_one_control = تصير الشاشة كلها زرًا واحدًا.
eyes_has_voice = يخبرك الهاتف بما يجري، ولا ينطق بسر أبدًا. سماعة الأذن تفيد.
eyes_no_voice = هذا المتصفح لا ينطق، فعليك حفظ النغمات.
eyes_auto_lock = يلزم تعطيل القفل التلقائي، أو النقر بين حين وآخر: الهاتف المقفل صامت.
eyes_hear_sounds = سماع النغمات
eyes_notes_meaning = النقرة تُسمعك نغمة منخفضة واحدة تعني { ROOM("A") } أو اثنتين تعنيان { NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] B
    }، ثم نغمة طويلة لكل دقيقة وقصيرة لكل عشر ثوانٍ.
eyes_start = إغماض عينيّ
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = بلا غرفة.
eyes_nobody_asks =
    { $yes ->
        [yes] هذا يعني نعم. لا أحد يسأل الآن.
       *[no] هذا يعني لا. لا أحد يسأل الآن.
    }
eyes_answered =
    { $yes ->
        [yes] نعم.
       *[no] لا.
    }
eyes_no_room = بلا غرفة
eyes_reconnecting = إعادة الاتصال.
eyes_failed = لم ينجح ذلك.
eyes_opened = العينان مفتوحتان.
eyes_open_them = حان فتح عينيك.
eyes_up_for_yes = سحب لأعلى: نعم
eyes_down_for_no = سحب لأسفل: لا
eyes_idle = نقرة لسماع الوقت. ضغطة مطوّلة للخروج.
eyes_title = عينان مغمضتان
eyes_leave = خروج
eyes_time_is_up = انتهى الوقت.
eyes_ask_send = إرسال { $names }؟
eyes_ask_pick = اختيار { $name } رهينة؟
eyes_ask_arrived = إلى { ROOM($room) }. هل وصلت؟
eyes_ask_lead = القيادة معروضة عليك من { $name }. قبول؟
eyes_ask_share =
    { $what ->
        [colour] طلب مكاشفة باللون من { $name }. قبول؟
       *[card] طلب مكاشفة بالبطاقة من { $name }. قبول؟
    }
eyes_ask_back = غيابك مسجّل. هل عدت؟
eyes_ask_begin = هل كلٌّ في غرفته، لتبدأ اللعبة؟
eyes_ask_reveal = دورك. إظهار بطاقتك للغرفة؟
eyes_time_left =
    { $minutes ->
        [0] الباقي { $seconds ->
                [zero] { $seconds } ثانية
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
                [many] { $seconds } ثانية
               *[other] { $seconds } ثانية
            }.
       *[other]
            { $seconds ->
                [0] الباقي { $minutes ->
                        [zero] { $minutes } دقيقة
                        [one] دقيقة واحدة
                        [two] دقيقتان
                        [few] { $minutes } دقائق
                        [many] { $minutes } دقيقة
                       *[other] { $minutes } دقيقة
                    }.
               *[other] الباقي { $minutes ->
                        [zero] { $minutes } دقيقة
                        [one] دقيقة واحدة
                        [two] دقيقتان
                        [few] { $minutes } دقائق
                        [many] { $minutes } دقيقة
                       *[other] { $minutes } دقيقة
                    } و{ $seconds ->
                        [zero] { $seconds } ثانية
                        [one] ثانية واحدة
                        [two] ثانيتان
                        [few] { $seconds } ثوانٍ
                        [many] { $seconds } ثانية
                       *[other] { $seconds } ثانية
                    }.
            }
    }
eyes_round = الجولة { $round }.
eyes_no_clock = بلا ساعة.
eyes_secret_changed = تغيّر سر من أسرارك. ضغطة مطوّلة للخروج وقراءته.
eyes_shared = تمت المكاشفة.
eyes_shown = أظهر لك أحدهم شيئًا.
