finding_plural_endings = ون, ين, ان, ات
finding_other_edition =
    { $edition ->
        [parlour] في النسخة الشعبية
       *[standard] في النسخة القياسية
    }
finding_switch = تبديل النسخة وإضافة { $name }
finding_switch_hint = للرزمة نسخة واحدة. البطاقات التي تنقص الأخرى توضع جانبًا حتى الرجوع.
finding_paste = أو لصق قائمة بطاقات، أو رابط تشكيلة
finding_paste_example = الطبيب، المهندس، الجواسيس
finding_read = قراءة
