reception_title = إن تعذّر اتصال هاتف
reception_nobody_yet = لم يصل أحد بعد؟
reception_step = الخطوة { $step } من { $steps }
reception_next = لم تُحل
reception_back = السابق
reception_start_again = من البداية
reception_not_now = ليس الآن
reception_state =
    { $state ->
        [offline] حاسوب هذه اللعبة ليس على أي شبكة. يلزم وصله بشبكة Wi-Fi، أو بنقطة اتصال هاتف.
        [closed] ضُبط هذا الخادم ليستمع إلى حاسوبه وحده. يلزم تشغيله دون ذلك الإعداد.
        [reached] نجح جهاز آخر في الاتصال، فلا مشكلة من جهة الحاسوب.
       *[unreached] لم يصل أي جهاز آخر إلى الحاسوب بعد.
    }
reception_moved = صار للحاسوب عنوان جديد، وتغير معه رمز QR. على الجميع مسحه من جديد.
reception_wifi_title = فحص Wi-Fi
reception_wifi = يجب أن يكون كل هاتف على شبكة Wi-Fi نفسها مع الحاسوب الذي يشغّل اللعبة، مع إيقاف أي VPN. إن لم تُحمَّل اللعبة رغم ذلك، فيلزم إيقاف بيانات الجوال.
reception_firewall_title = فحص جدار الحماية
reception_firewall =
    { $system ->
        [windows] إن سأل Windows عن جدار حمايته، فالجواب <b>السماح</b>. وإلا فيلزم البحث في قائمة «ابدأ» عن <b>السماح لتطبيق عبر جدار حماية Windows</b>، وتحديد <b>خاص</b> و<b>عام</b> معًا بجانب هذا التطبيق، أو Python.
        [macos] إن سأل Mac عن الاتصالات الواردة، فالجواب <b>السماح</b>. وإلا فيلزم فتح <b>إعدادات النظام</b>، <b>الشبكة</b>، <b>جدار الحماية</b>، <b>الخيارات</b>، والسماح لهذا التطبيق، أو Python.
        [linux] إن كان للحاسوب جدار حماية، فيلزم فتح إعداداته والسماح بالاتصالات الواردة إلى المنفذ <b>{ $port }</b>.
       *[other] يجب أن يسمح جدار حماية ذلك الحاسوب للعبة بقبول الاتصالات.
    }
reception_address_title = تجربة عنوان آخر
reception_other_address = للحاسوب عدة عناوين. يمكنك وضع عنوان آخر في رمز QR.
reception_hotspot_title = استخدام نقطة اتصال
reception_hotspot = كثيرًا ما تعزل شبكات الضيوف والفنادق الأجهزة بعضها عن بعض. الحل تشغيل نقطة اتصال في أحد الهواتف، ووصل الحاسوب والباقين بها. لا تحتاج إلى إنترنت، ورمز QR يتغير تلقائيًا.
reception_type = إن لم تمسح الكاميرا الرمز، تكفي كتابة <b>{ $link }</b> في المتصفح.
reception_add_wifi = إضافة رمز QR لشبكة Wi-Fi
reception_wifi_sheet = رمز QR لشبكة Wi-Fi
reception_wifi_purpose = يمسحه الضيوف لدخول الشبكة، ثم يمسحون رمز اللعبة. لا يحفظه إلا هذا التبويب.
reception_wifi_name = اسم الشبكة
reception_wifi_password = كلمة المرور، إن وُجدت
reception_wifi_show = عرض الرمز
reception_wifi_ticket = شبكة Wi-Fi
reception_wifi_first = مسح لدخول الشبكة
reception_wifi_picture = رمز QR لدخول شبكة Wi-Fi
reception_wifi_remove = إزالة
