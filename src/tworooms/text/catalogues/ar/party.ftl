party_no_seat = لا مقعد لهذا الجهاز في اللعبة.
party_wrong_mode = لا مكان لذلك في هذا النوع من الألعاب.
party_not_dealt = لم توزَّع أي لعبة.
party_not_in_game = لست في هذه اللعبة.
party_no_such_member = لم يعد ذلك اللاعب هنا.
party_unnamed_host = المضيف
party_full = أقصى عدد للاعبين في لعبة على هذا الخادم { NUMBER($most, useGrouping: 0) }.
party_locked = أقفل المضيف هذه اللعبة. يمكنك طلب الدخول منه.
party_name_blank = يلزم اسم يناديك به الآخرون.
party_name_too_long = لا يزيد الاسم على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
party_name_taken = الاسم { $name } مأخوذ. تكفي إضافة حرف للتمييز بينكما.
party_name_maybe_yours = الاسم { $name } مأخوذ. إن كان لك فيمكنك طلب استعادة مقعدك، وإلا فتكفي إضافة حرف.
party_name_repeated = الاسم { $name } مأخوذ. تكفي إضافة حرف للتمييز بينهما.
party_rename_in_lobby = يمكنك تغيير اسمك في الردهة.
party_host_cannot_leave = على المضيف تسليم الاستضافة لغيره قبل المغادرة.
party_has_a_card =
    { $running ->
        [yes] لدى { $name } بطاقة في هذه اللعبة. يمكن للمضيف تسجيل الغياب.
       *[no] لدى { $name } بطاقة في هذه اللعبة. يلزم الرجوع إلى الردهة أولًا.
    }
party_too_few_bots = يلزم بوت واحد على الأقل.
party_choose_in_lobby = يمكن تغيير الرزمة والإعدادات في الردهة.
party_too_many_cards = هذه بطاقات أكثر مما تتسع له أي لعبة هنا.
party_nests_too_deep = لا يستطيع الخادم قراءة JSON هذا: تداخله عميق جدًا.
party_too_many_settings = هذه جولات أو تنويعات أكثر من الموجود.
party_no_such_card = لا توجد بطاقة { $card }.
party_game_under_way = هناك لعبة جارية.
party_nothing_to_abandon = لا توجد لعبة لمغادرتها.
party_timer_closed = لا يقبل هذا المؤقت أجهزة أخرى. ما زال يمكنك مشاهدته.
party_count_before_game = يمكن تغيير عدد اللاعبين قبل اللعبة.
party_names_before_game = يمكن تغيير الأسماء قبل اللعبة.
party_no_card_to_look_at = لا بطاقة لذلك اللاعب لينظر إليها.
party_is_bot = { $name } بوت.
party_seated = لهذا التبويب مقعد. لطلب مقعد آخر يلزم الانضمام باسم آخر.
party_host_already = الاستضافة لك بالفعل.
party_claim_answered = سبق الرد على ذلك الطلب.
party_claim_not_yours = الرد على ذلك الطلب لغيرك.
party_claim_needs_another = وافق هذا الجهاز. تلزم موافقة لاعب آخر أيضًا.
party_claim_wait = أمام الآخرين { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } للرد. بعدها يمكنك المحاولة مجددًا.
party_cannot_host = ليس لدى { $name } هاتف، والاستضافة تحتاج إلى هاتف.
party_secret_digits = عدد أرقام الرمز السري من { $least } إلى { $most }.
party_host_needs_a_phone = يحتاج المضيف إلى هاتف. يجب أن يتولى غيره الاستضافة أولًا.
party_secret_on_another_phone = لمواصلة اللعب دون هذا الهاتف، عليك اختيار رمزك السري على هاتف غيرك.
party_no_approver = يحتاج الرمز السري الجديد إلى موافقة شخص آخر لديه هاتف، ولا يوجد أحد.
party_needs_own_phone = يحتاج ذلك إلى هاتف خاص بك.
party_has_a_phone = لدى { $name } هاتف.
party_borrow_in_room = { $name } في { ROOM($room) }، ويمكن استعارة هاتف هناك.
party_used_token = أُرسلت هذه المحاولة من قبل. يُرجى إدخال الرمز السري مجددًا.
party_wrong_secret =
    { $left ->
        [0] الرمز السري خاطئ، وكانت هذه آخر محاولة على هذا الهاتف. يمكنك استخدام هاتف نجح من قبل، أو طلب رمز جديد.
       *[other] الرمز السري خاطئ. المحاولات الباقية على هذا الهاتف: { $left }.
    }
party_no_tries_left = نفدت محاولات { $name } على هذا الهاتف. يمكن استخدام هاتف نجح من قبل، أو طلب رمز سري جديد.
party_last_loan =
    { $minutes ->
        [0] آخر استخدام لمقعدك كان للتو، على هاتف { $name }.
       *[other] آخر استخدام لمقعدك كان قبل { $minutes ->
                [zero] { $minutes } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتين
                [few] { $minutes } دقائق
                [many] { $minutes } دقيقة
               *[other] { $minutes } دقيقة
            }، على هاتف { $name }.
    }
party_wrong_guesses =
    { $phones ->
        [1] أُدخل رمز سري خاطئ باسمك { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            } على هاتف { $names }.
       *[other] أُدخل رمز سري خاطئ باسمك { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            } على هواتف { $names }.
    }
party_is_back = { $name } معنا من جديد.
party_on_another_device = { $name } الآن على جهاز آخر.
party_on_a_phone = صار لدى { $name } هاتف.
party_new_secret = { $name } الآن بلا هاتف، برمز سري جديد أُدخل على هاتف { $asker }.
party_new_host = الاستضافة الآن بيد { $name }.
party_approved = بموافقة { $names }.
party_abandoned = ألغى المضيف اللعبة.
party_interrupted = انقطع الخادم، فتوقفت اللعبة مؤقتًا.
party_you_left = غادرت اللعبة.
party_you_were_removed = أخرجك المضيف.
party_your_seat_moved = انتقل مقعدك إلى جهاز آخر.
party_your_seat_has_a_secret = مقعدك الآن بلا هاتف، برمز سري أُدخل على هاتف { $asker }.
party_you_were_denied = جاء الرد بالرفض.
party_no_chat = لا دردشة في هذه اللعبة.
party_chat_after_game = تُفتح لك الدردشة حين تنتهي هذه اللعبة.
party_chat_opening_reveal = لا كلام أثناء الإظهار الافتتاحي.
party_whisper_in_game = الهمس أثناء اللعبة فقط.
party_whisper_public_talk = في هذه اللعبة تسمع الغرفة كلها كل كلام.
party_chat_out_of_earshot = كان ذلك موجهًا إلى من لم يعودوا يسمعونك.
party_chat_blank = يلزم كتابة شيء أولًا.
party_chat_too_long = لا تزيد الرسالة على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
party_chat_mute = عليك الصمت، فلا يمكنك إرسال غير الإيموجي.
party_chat_too_large = هذا كثير على رسالة واحدة.
party_changeover_between_games = تُضبط مهلة الانتقال بين لعبة وأخرى.
party_changeover_range = مهلة الانتقال من 0 إلى { $most ->
        [zero] { $most } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $most } ثوانٍ
        [many] { $most } ثانية
       *[other] { $most } ثانية
    }.
party_bad_lobby_link = يجب أن يكون رابط الردهة عنوان ويب يبدأ بـ https://.
party_bad_link = يجب أن يكون رابط { ROOM($room) } عنوان ويب يبدأ بـ https://.
party_list_no_names = لا أسماء هنا. لإبقاء اسم كما هو، يوضع "بين علامتي تنصيص".
party_list_too_large = أقصى عدد للكلمات في القائمة { $most }. يكفي لصق الأسماء.
party_list_name_too_long = الاسم { $text } طويل جدًا. { $limit } تُفصل الأسماء بفاصلة أو سطر جديد.
party_unclear_open_quote = السطر { $line }، { $text }، فيه علامة تنصيص لم تُغلق. يلزم إغلاقها أو حذفها.
party_unclear_no_name = السطر { $line }، { $text }، خالٍ في عمود الاسم. يلزم ملؤه أو حذفه.
party_unclear_stray_row = السطر { $line }، { $text }، ليس صفًا من الجدول. يلزم إكماله أو حذفه.
party_unclear_one_or_several = السطر { $line }، { $text }، قد يكون شخصًا واحدًا أو أكثر. يلزم صف في الأعلى فيه «Name» فوق الأسماء، أو سطر مستقل لكل اسم.
party_unclear_one_or_two = السطر { $line }، { $text }، قد يكون شخصًا أو شخصين. إن كان واحدًا، يلزم سطر فوق الأسماء فيه «Last name, First name» أو «First name, Last name». وإن كانا اثنين، فلكل اسم سطر مستقل.
party_unclear_second_list = السطر { $line }، { $text }، يبدأ قائمة ثانية إلى جانب المستلمين. يلزم لصق المستلمين وحدهم، أو القائمة وحدها.
party_unclear_title_or_name = السطر { $line }، { $text }، قد يكون عنوانًا أو اسمًا. يُحذف إن كان عنوانًا، ويُعلَّم كالأسطر التي تحته إن كان لاعبًا.
