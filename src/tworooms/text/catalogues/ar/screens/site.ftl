site_play_on_one_phone = اللعب بهاتف واحد
site_back_to_game = عودة إلى لعبتك
site_back_to_bots = عودة إلى البوتات
site_earlier_games = ألعاب سابقة
site_kind_of_game =
    { $mode ->
        [one_phone] هاتف واحد
        [timer] مؤقت
       *[phones] ضد البوتات
    }
site_no_such_party = هذه اللعبة ليست في هذا المتصفح. تبقى اللعبة على الجهاز الذي بدأها.
site_works_offline =
    { $installed ->
        [yes] جاهزة للعب بلا شبكة.
       *[no] جاهزة للعب بلا شبكة. للاحتفاظ بها، تكفي إضافتها إلى شاشتك الرئيسية.
    }
site_one_moment = لحظة
site_loading = تحميل اللعبة: { $percent }%
site_starting = جارٍ البدء…
site_not_loaded_yet = لم تُحمَّل اللعبة بعد.
site_try_again = إعادة المحاولة
site_download_failed = تعذّر تنزيل اللعبة. يُرجى فحص اتصالك.
site_outdated = حُدّث هذا الموقع بعد فتح الصفحة.
site_browser_too_old = لا يستطيع هذا المتصفح تشغيل اللعبة وحده. يلزم WebAssembly، في Chrome { $chrome } أو Firefox { $firefox } أو Safari أو iOS { $safari }، أو ما هو أحدث.
site_fault = توقفت اللعبة فجأة. كل ما حُفظ ما زال موجودًا.
site_loading_printer = جارٍ تحميل لوازم الطباعة، لهذه المرة فقط…
site_printing_needs_network = تحتاج الطباعة إلى الشبكة في المرة الأولى. يُرجى الاتصال وإعادة المحاولة.
site_printing_outdated = تحتاج الطباعة إلى الإصدار الجديد من هذا الموقع. يلزم إكمال الألعاب التي تعود إليها الصفحة الرئيسية أو إلغاؤها، وإغلاق تبويبات الموقع الأخرى، ثم فتحه من جديد.
site_storage_blocked = هذا المتصفح لا يحفظ لعبتك. يمكنك اللعب، مع إبقاء هذا التبويب مفتوحًا دون إعادة تحميله.
site_storage_unopened = لم يُفتح تخزين هذا المتصفح، فتعذّر العثور على لعبتك. للمحاولة مجددًا تلزم إعادة تحميل الصفحة.
site_storage_full = يتعذر حفظ اللعبة على هذا الجهاز، فتخزينه ممتلئ أو معطوب. للمتابعة يلزم تحرير بعض المساحة.
site_own_phones = كلٌّ على هاتفه
site_own_phones_need = يعمل هذا الموقع على جهاز واحد، فلا تنضم إليه هواتف أخرى. للعب بهاتف لكل لاعب، يلزم التطبيق على حاسوب محمول، أو خادم.
site_show_me_how = كيف ذلك؟
site_with_the_app = بالتطبيق
site_app_get =
    { $linked ->
        [yes] تنزيل التطبيق على حاسوب محمول بنظام Windows أو macOS أو Linux.
       *[no] وضع التطبيق على حاسوب محمول بنظام Windows أو macOS أو Linux. يُطلب من مشغّل هذا الموقع، واسمه tworooms.
    }
site_app_open = فتحه بنقرة مزدوجة، ثم اختيار <b>استضافة لعبة</b> في الصفحة التي تظهر.
site_app_invite = يدخل الضيوف شبكة Wi-Fi التي عليها الحاسوب ويمسحون رمز QR، دون تثبيت أي شيء.
site_get_the_app = تنزيل التطبيق
site_with_a_server = بخادم
site_server_how = إن كان أحد معارفك يشغّل خادم tworooms، فيمكنك فتح عنوانه والاستضافة هناك. لا حاجة إلى حاسوب، والضيوف حيث شاؤوا.
site_with_neither = بلا هذا ولا ذاك
site_neither_how = يكفي هاتف واحد. يوزع سرًا، ويضبط الوقت، ويعلن الفائز.
