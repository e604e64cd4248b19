lessons_title = طريقة اللعب
lessons_step = { $step } من { $steps }
lessons_back = السابق
lessons_next = التالي
lessons_done = فهمت
lessons_president = الرئيس
lessons_bomber = المفجر
lessons_teach = شرح للجميع
lessons_rejoin = عودة إلى الدرس
lessons_read_aloud = قراءة صوتية تلقائية
lessons_play = تقليب الصفحات تلقائيًا
lessons_pause = إيقاف
lessons_first_page = هذه الصفحة الأولى.
lessons_finish = إنهاء
lessons_end = إنهاء الدرس للجميع
lessons_step_out = الخروج من الدرس
lessons_follows = تقليب الصفحات بيد { $name }.
lessons_join_with = ما انضممت بعد؟ رمز الجلسة <b>{ $code }</b>.
lessons_just_arrived = وصلت للتو؟
lessons_try = تمرين
lessons_card_says = <small>نصها:</small> «{ $text }»
lessons_new = الجديد في هذه اللعبة
lessons_changed = منذ اللعبة السابقة
lessons_left = <b>خرج من الرزمة:</b> { $cards }.
lessons_lifted = <b>لم يعد ساريًا:</b> «{ $rule }»
lessons_yet_to_read =
    { $count ->
        [1] الجديد ما زال ينتظر اطلاع { $name }.
       *[other] لم يقرأ الجديد بعد { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبان
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }.
    }
lessons_read_it_out = يُقرأ هذا بصوت عالٍ قبل البدء.
