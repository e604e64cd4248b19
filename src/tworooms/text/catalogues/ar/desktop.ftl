desktop_running = لعبة Two Rooms and a Boom تعمل. صفحتك: { $url }
desktop_already_running = لعبة Two Rooms and a Boom تعمل بالفعل. صفحتك: { $url }
desktop_guests = يفتح الضيوف على شبكة Wi-Fi نفسها { $url }
desktop_how_to_stop = للإيقاف: زر «إيقاف» في صفحتك، أو Ctrl+C هنا.
desktop_not_yours = هذا الطلب للحاسوب الذي يشغّل التطبيق وحده.
desktop_cannot_start = تعذّر تشغيل Two Rooms and a Boom
desktop_try_again = ثم يُفتح التطبيق من جديد.
desktop_not_answering = نسخة أخرى من التطبيق عالقة أثناء البدء أو الإيقاف. يُرجى الانتظار دقيقة، أو إعادة تشغيل الحاسوب.
desktop_cannot_write = تُحفظ الألعاب في { $folder }، والكتابة هناك متعذرة: { $cause }. يلزم السماح بالكتابة، أو تحرير بعض المساحة.
desktop_cannot_listen = لا يسمح هذا الحاسوب للعبة بدخول شبكته. { $report }
desktop_unexpected = حدث خطأ غير متوقع ({ $kind }). يُرجى تنزيل التطبيق من جديد، أو إعادة تشغيل الحاسوب.
desktop_needs_loopback = تحتاج صفحة التطبيق إلى --host 0.0.0.0 أو :: أو 127.0.0.1. أما { $host } فيلزمه tworooms serve.
desktop_needs_a_file = يحفظ التطبيق ألعابه في ملف. أما Redis فيلزمه tworooms serve.
desktop_finding_a_folder =
    { $system ->
        [windows] للوصول إلى مجلد: لصق مساره في شريط العنوان في مستكشف الملفات.
        [macos] للوصول إلى مجلد: «الانتقال إلى مجلد» من قائمة «انتقال» في Finder، ثم لصق مساره.
       *[other] للوصول إلى مجلد: Ctrl+L في مدير الملفات، ثم لصق مساره.
    }
desktop_store =
    { $problem ->
        [full] القرص ممتلئ، فلا يمكن أن يكبر { $file }. يلزم تحرير بعض المساحة.
        [locked] أقفل برنامج آخر { $file }. يلزم إغلاق ذلك البرنامج.
        [in_use] خادم tworooms شُغّل من طرفية يستخدم { $file }. يمكنك اللعب على العنوان الذي يعرضه، أو إيقافه بـ Ctrl+C.
        [read_only] الملف { $file } أو مجلده للقراءة فقط. يلزم السماح بالكتابة هناك.
        [newer] كتب إصدار أحدث من التطبيق { $file }. يمكنك استخدام ذلك الإصدار، أو نقل الملف للبدء من جديد.
        [gone] الملف { $file } حُذف أو نُقل أو استُبدل. تلزم إعادته، أو إيقاف التطبيق وفتحه من جديد.
        [overwritten] كُتب فوق { $file }. يلزم إيقاف التطبيق وفتحه من جديد.
        [failing] الملف { $file } على قرص ممتلئ أو معطوب. يلزم فحص القرص.
       *[damaged] ملف الألعاب المحفوظة، { $file }، تالف. يمكنك نقله للبدء من جديد.
    }
desktop_store_failed = تعذّر حفظ الألعاب. { $report }
desktop_wifi_needs_name = يلزم اسم شبكة Wi-Fi.
desktop_wifi_name_too_long = هذا أطول من اسم شبكة Wi-Fi. يُكتب كما يظهر في إعدادات هاتفك.
desktop_wifi_password = عدد أحرف كلمة مرور Wi-Fi من { $fewest } إلى { $most }. تُترك فارغة إن لم توجد.
