own_too_many = أقصى عدد للبطاقات الخاصة { $most }.
own_too_large = يتجاوز مجموع البطاقات الخاصة حد { $most } بايت. يلزم اختصار بعضها أو إزالته.
own_id_too_long = لا يزيد المعرّف على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
own_id_misshapen = لا يصلح { $id } معرّفًا. يبدأ المعرّف بحرف أو رقم، ولا يحوي غيرهما إلا "_" و"-".
own_id_is_a_side = لا يصلح { $id } معرّفًا، لأنه سيُفهم لونًا أو نتيجة.
own_id_of_boxed_card = { $id } معرّف بطاقة { $card } بالفعل.
own_id_taken = { $id } معرّف بطاقة خاصة أخرى بالفعل.
own_name_blank = تحتاج البطاقة إلى اسم.
own_name_too_long = لا يزيد اسم البطاقة على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
own_text_blank = تحتاج البطاقة إلى نص.
own_text_too_long = لا يزيد نص البطاقة على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
own_emblem_misshapen = { $emblem } ليس اسم شعار.
own_opposites = لا تبدأ بطاقة بحالتي { $conditions } معًا، فهما ضدان.
own_power_needs_team = قدرة العمدة لبطاقات الفريقين فقط.
own_needs_objective = على البطاقة التي بلا فريق أن تذكر شرط فوزها.
own_objective_too_deep = أقصى عمق لتداخل الهدف { $most }.
own_objective_too_large = أقصى عدد لأجزاء الهدف { $most }.
own_honour_in_part = الفوز بكلمة شرف لا يكون جزءًا من هدف آخر.
own_one_kind = للهدف واحد بالضبط من { $kinds }.
own_no_parts = تحتاج هذه القائمة إلى هدف أو أكثر.
own_times_hostage = عدد مرات الإرسال رهينة من 1 إلى { $most }.
own_names_repeatable = لا يمكن أن يذكر الهدف بطاقة { $card }، لأنها قد تتكرر في الرزمة.
