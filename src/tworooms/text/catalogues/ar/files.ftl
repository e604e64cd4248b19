files_fault = { $place }: { $cause }
files_line_and_column = السطر { $line }، العمود { $column }
files_too_large = الملف أكبر من حد { $bytes } بايت.
files_playset_too_large = لا يزيد ملف التشكيلة على { $kib } KiB. أهذا ملف لعبة؟
files_empty = الملف فارغ.
files_not_text = هذا ليس نصًا بترميز UTF-8 أو UTF-16 أو UTF-32 أو Windows-1252.
files_too_many_digits = في الملف عدد أرقامه كثيرة جدًا.
files_too_many_containers = يتجاوز الملف حد { $most } من القوائم والكائنات.
files_too_deep = يتجاوز تداخل الملف حد { $most } من المستويات.
files_too_new = هذا الملف من الإصدار { $version }، ويقرأ tworooms هذا حتى { $newest }. لفتحه يلزم تحديث tworooms.
files_playset_not_game = هذه تشكيلة لا ملف لعبة: ليس فيها مقاعد.
files_game_not_playset = هذا ملف لعبة لا تشكيلة. يقرؤه "tworooms replay".
files_not_json =
    { $fault ->
        [cut_short] هذا ليس JSON صالحًا: ينتهي الملف قبل أوانه.
        [extra] هذا ليس JSON صالحًا: هناك شيء بعد نهاية البيانات.
        [comment] هذا ليس JSON صالحًا: لا تعليقات في JSON.
        [quotes] هذا ليس JSON صالحًا: تلزم علامات تنصيص مزدوجة مستقيمة (").
        [last_comma] هذا ليس JSON صالحًا: لا تجوز فاصلة قبل قوس الإغلاق.
        [invisible] هذا ليس JSON صالحًا: هناك محرف غير مرئي أو مسافة غير فاصلة.
        [constant] هذا ليس JSON صالحًا: تُكتب هذه القيم true وfalse وnull.
        [no_comma] هذا ليس JSON صالحًا: المتوقع الفاصل ','.
        [no_colon] هذا ليس JSON صالحًا: المتوقع الفاصل ':'.
        [no_key] هذا ليس JSON صالحًا: المتوقع اسم خاصية بين علامتي تنصيص مزدوجتين.
        [escape] هذا ليس JSON صالحًا: تسلسل \escape غير صالح.
        [code_point] هذا ليس JSON صالحًا: تسلسل \uXXXX غير صالح.
       *[no_value] هذا ليس JSON صالحًا: المتوقع قيمة.
    }
files_expected =
    { $kind ->
        [object] المتوقع كائن بين { "{ }" }، والموجود { $found }.
        [list] المتوقع قائمة بين [ ]، والموجود { $found }.
        [text] المتوقع نص بين علامتي تنصيص، والموجود { $found }.
        [integer] المتوقع عدد صحيح، والموجود { $found }.
       *[boolean] المتوقع true أو false، والموجود { $found }.
    }
files_found =
    { $kind ->
        [text] النص { $value }
        [object] كائن
        [list] قائمة
        [fraction] العدد { $value }
        [integer] عدد
       *[constant] { $value }
    }
files_too_many_fields = يتجاوز هذا الكائن حد { $most } من الحقول.
files_repeated_field = ورد هذا الحقل أكثر من مرة، بقيم مختلفة.
files_missing_field = الحقل "{ $field }" مفقود.
files_list_too_long = تتجاوز هذه القائمة حد { $most } من البنود.
files_text_too_long = يتجاوز هذا النص حد { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
files_half_character = في هذا النص نصف محرف Unicode.
files_number_too_small = يجب أن يكون هذا العدد { $least } أو أكثر.
files_number_too_large = هذا العدد كبير جدًا.
files_no_such =
    { $noun ->
        [edition] لا توجد نسخة { $text }.
        [timing] لا يوجد توقيت { $text }.
        [showing] لا توجد طريقة إظهار { $text }.
        [variation] لا يوجد تنويع { $text }.
        [setting] لا يوجد إعداد { $text }.
        [room] لا توجد غرفة { $text }.
        [step] لا توجد خطوة { $text }.
        [shown] لا يوجد ما يُظهَر باسم { $text }.
        [player] لا يوجد لاعب { $text }.
        [page_size] لا يوجد مقاس ورق { $text }.
        [policy] لا يوجد أسلوب لعب { $text }.
        [colour] لا تكون البطاقة الخاصة باللون { $text }.
        [condition] لا تحمل البطاقة الخاصة الحالة { $text } ولا تمنحها.
        [power] لا توجد قدرة { $text }.
        [objective] لا يوجد هدف { $text }.
        [outcome] لا توجد نتيجة { $text }.
       *[field] لا يوجد حقل { $text }.
    }
files_did_you_mean = هل المقصود { $meant }؟
files_use_one_of = المتاح: { $words }.
files_the_settings = الإعدادات هي { $settings }.
files_the_card_fields = حقول البطاقة الخاصة هي { $fields }.
files_blank_name = لا يكون الاسم فارغًا.
files_name_too_long = يتجاوز هذا الاسم حد { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
files_name_taken = { $name } هو اسم { $seat } بالفعل.
files_name_unclear = الاسم { $name } قد يعني { $names }. يُكتب كما في المقعد.
files_two_cards = تذكر هذه القائمة بطاقتين، لا { $count }.
files_rounds = للعبة 3 جولات أو 5، لا { $rounds }.
