computer_title = هذا الحاسوب
computer_running_at = تفتح الهواتف <b>{ $address }</b>
computer_no_network = هذا الحاسوب ليس على شبكة تستطيع الهواتف دخولها.
computer_details = العنوان والمساعدة
computer_scan = يقود رمز QR إلى لعبتك، متى استضفت واحدة.
computer_qr_code = رمز QR لعنوان هذا الحاسوب
computer_keeps_running = يبقى التطبيق يعمل إن أغلقت هذه الصفحة. للعودة يكفي فتحه من جديد.
computer_cannot_save = تعذّر حفظ الألعاب.
computer_may_sleep = لا يمكن منع سكون هذا الحاسوب من هنا. يُرجى تعطيل السكون طوال الجلسة.
computer_noted = فهمت
computer_log = ما الخطأ
computer_licences = التراخيص
computer_stop = إيقاف
computer_stop_title = إيقاف التطبيق؟
computer_game_is_on = تجري الآن { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }.
computer_stop_means = ينقطع اتصال كل الهواتف. كل شيء محفوظ، ويُستأنف عند فتح التطبيق من جديد.
computer_stop_now = إيقاف التطبيق
computer_keep_running = إبقاؤه يعمل
computer_stopped = توقف التطبيق
computer_stopped_means = ألعابك محفوظة. يمكنك إغلاق هذه الصفحة، وفتح التطبيق متى شئت.
computer_lost = التطبيق لا يعمل. بفتحه من جديد تُستأنف ألعابك.
