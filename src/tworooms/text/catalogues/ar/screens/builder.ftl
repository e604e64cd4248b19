builder_playsets = تشكيلات
builder_cards = البطاقات
builder_settings = الإعدادات
builder_saved = المحفوظة
builder_delete_warning = ستُحذف تشكيلة { $name } من هذا الجهاز نهائيًا.
builder_title = البطاقات والقواعد
builder_undo = تراجع
builder_done = تم
builder_deck = الرزمة
builder_warning = تنبيه:
builder_ready = جاهزة للتوزيع.
builder_more = المزيد
builder_easy = سهل
builder_medium = متوسط
builder_hard = صعب
builder_fewer_players = لاعبون أقل
builder_more_players = لاعبون أكثر
builder_none_suggested = لا تشكيلة لهذا العدد. يمكنك تجربة مفاجأة، أو إحدى التشكيلات الأخرى.
builder_other_playsets = تشكيلات أخرى
builder_open_saved = فتح أو مشاركة أو حذف
builder_use = اعتماد
builder_basic_cards = البطاقات الأساسية
builder_basic_cards_fill = تملأ البطاقات الأساسية بقية الأماكن.
builder_basic_cards_only = فيها البطاقات الأساسية فقط.
builder_find = بحث عن بطاقة
builder_find_hint = بحث بالاسم أو الأثر
builder_which_cards = أي البطاقات
builder_all_cards = كل البطاقات
builder_chosen = في الرزمة
builder_blue_and_red = أزرق وأحمر
builder_grey = رمادي
builder_green = أخضر
builder_own_cards = بطاقات خاصة
builder_expansion = التوسعة
builder_difficulty = الصعوبة
builder_any_difficulty = أي صعوبة
builder_show_all = عرض كل البطاقات
builder_repeatable = زوج يمكن تكراره.
builder_edition = النسخة
builder_standard = النسخة القياسية
builder_standard_hint = لعبة العلبة، بكل الشخصيات المتقدمة.
builder_parlour = النسخة الشعبية
builder_parlour_hint = لعبة المجالس: وجيه، وبطاقات أقل، واختيار الرهائن قبل الجرس.
builder_rounds = الجولات
builder_three_rounds = ثلاث جولات
builder_three_rounds_hint = اللعبة المعتادة، لأي عدد.
builder_five_rounds = خمس جولات
builder_five_rounds_hint = لعبة أطول، لعدد 11 أو أكثر.
builder_clock = الساعة
builder_classic = المدد التقليدية
builder_classic_hint = كل جولة أقصر بدقيقة، حتى دقيقة واحدة.
builder_equal = جولات متساوية
builder_equal_hint = ثلاث دقائق لكل جولة.
builder_untimed = بلا ساعة
builder_untimed_hint = تنتهي الجولة حين يجهز القائدان.
builder_own_lengths = مدد من اختيارك
builder_own_lengths_hint = لكل جولة مدتها، من عشر ثوانٍ إلى ساعة.
builder_showing = الإظهار
builder_show_auto = تلقائي
builder_show_auto_hint = ما يناسب هذه البطاقات وهذا العدد.
builder_show_none = بطاقات سرية
builder_show_none_hint = الكلام مباح، والإظهار ممنوع.
builder_show_card = البطاقة كاملة
builder_show_card_hint = إظهار بطاقتك كلها، أو لا شيء منها.
builder_show_colour = البطاقة أو اللون
builder_show_colour_hint = لك أيضًا إظهار لونك فقط. الأنسب لعدد 11 أو أكثر.
builder_variations = التنويعات
builder_public_talk = كلام علني
builder_public_talk_hint = الهمس ممنوع: يجب أن تسمع الغرفة كلها.
builder_new_leader = قائد جديد كل جولة
builder_new_leader_hint = بعد التبادل، تختار كل غرفة قائدًا آخر.
builder_opening_reveal = الإظهار الافتتاحي
builder_opening_reveal_hint = قبل الجولة، يُظهر كل لاعب بطاقته أو يتخطى دوره.
builder_bury = دفن بطاقة
builder_bury_hint = بطاقة إضافية لا توزَّع على أحد. في النسخة القياسية فقط.
builder_save_these = حفظ هذه البطاقات والإعدادات
builder_nothing_saved = لا محفوظات بعد. بحفظ تشكيلة يمكنك لعبها مجددًا أو مشاركتها.
builder_save_title = حفظ تشكيلة
builder_name = الاسم
builder_blurb = سر متعتها (اختياري)
builder_save = حفظ
builder_saved_notice = حُفظت على هذا الجهاز.
builder_name_first = يلزمها اسم أولًا.
builder_replace = استبدال القديمة
builder_storage_failed = لم تُحفظ: تخزين هذا المتصفح ممتلئ أو معطّل.
builder_export_instead = تصدير ملف بدلًا من ذلك
builder_delete = حذف
builder_delete_question = حذف هذه التشكيلة؟
builder_delete_it = حذفها
builder_keep_it = إبقاؤها
builder_share = مشاركة
builder_share_title = مشاركة هذه التشكيلة
builder_link = الرابط
builder_copy_link = نسخ الرابط
builder_link_copied = نُسخ الرابط.
builder_link_selected = الرابط محدد وجاهز للنسخ.
builder_send_link = إرسال الرابط
builder_link_hint = يحمل الرابط التشكيلة كاملة. من يشغّل لعبته الخاصة يمكنه لصقه في «المحفوظة».
builder_show_qr = عرض رمز QR
builder_scan = تُفتح بمسح الرمز
builder_qr = الرابط في رمز QR
builder_too_long_for_qr = هذه التشكيلة أطول من أن يحملها رمز QR. يمكنك نسخ رابطها في رسالة، أو تصديرها في ملف.
builder_export = تصدير في ملف
builder_import = استيراد ملف
builder_not_imported = لم يُستورد شيء
builder_wont_open = تعذّر فتح هذه التشكيلة
builder_try_again = إعادة المحاولة
builder_shared_with_you = تشكيلة أُرسلت إليك
builder_host_it = استضافتها
builder_save_here = حفظ على هذا الجهاز
builder_link_damaged = هذا الرابط ناقص أو تالف أو من إصدار أحدث من اللعبة. يمكنك طلب الرابط كاملًا من جديد، أو طلب التشكيلة في ملف.
builder_name_taken = لديك تشكيلة باسم { $name }. لإبقاء الاثنتين يلزم تغيير الاسم.
builder_kept_for = يحفظها هذا المتصفح للعنوان { $address } فقط. لحفظ واحدة دائمًا: فتحها، ثم «مشاركة»، ثم تصدير ملف.
builder_no_match =
    { $edition ->
        [parlour] لا بطاقة مميزة مطابقة في النسخة الشعبية.
       *[standard] لا بطاقة مميزة مطابقة في النسخة القياسية.
    }
builder_places_left =
    { $left ->
        [0] رزمة لعدد { $players } · لا مكان شاغر
       *[other] رزمة لعدد { $players } · الشاغر: { $left }
    }
builder_players_range = · اللاعبون { $fewest }{ "\u2060" }–{ "\u2060" }{ $most }
builder_use_playset = اعتماد { $name }
builder_add = إضافة { $name }
builder_remove = إزالة { $name }
builder_not_on_one_phone = لا تصلح لهاتف واحد. { $reason }
builder_surprise = مفاجأة: { $cards }.
builder_no_surprise = مفاجأة: لا يناسب هذا العدد القليل إلا البطاقات الأساسية.
builder_surprise_us = نريد مفاجأة <small>رزمة عشوائية لعدد { $players }</small>
builder_good_for = تناسب عدد { $players } <small>الحاضرون الآن: { $present }</small>
builder_copies =
    { $copies ->
        [1] في الرزمة.
       *[other] في الرزمة { $copies ->
                [zero] { $copies } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $copies } مرات
                [many] { $copies } مرة
               *[other] { $copies } مرة
            }.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = تأتي مع { $cards }.
builder_length =
    { $unit ->
        [minutes] دقائق الجولة { $round }
       *[seconds] ثواني الجولة { $round }
    }
builder_unit =
    { $unit ->
        [minutes] د
       *[seconds] ث
    }
builder_round = الجولة { $round }
builder_set_aside =
    { $cards ->
        [0] البطاقات التي تنقص النسخة تُحفظ لوقت لاحق.
       *[other] جانبًا حتى الرجوع إلى النسخة الأخرى: { $cards ->
                [zero] { $cards } بطاقة
                [one] بطاقة واحدة
                [two] بطاقتان
                [few] { $cards } بطاقات
                [many] { $cards } بطاقة
               *[other] { $cards } بطاقة
            }.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] جانبًا حتى الرجوع إلى النسخة الأخرى: الدفن.
       *[other] جانبًا حتى الرجوع إلى النسخة الأخرى: { $cards ->
                [zero] { $cards } بطاقة
                [one] بطاقة واحدة
                [two] بطاقتان
                [few] { $cards } بطاقات
                [many] { $cards } بطاقة
               *[other] { $cards } بطاقة
            } والدفن.
    }
