terms_colour =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [grey] رمادي
        [green] أخضر
        [black] أسود
       *[unknown] مجهول
    }
terms_side =
    { $side ->
        [blue] الأزرق
        [red] الأحمر
        [grey] الرمادي
        [green] الأخضر
       *[neither] لا أحد
    }
# Follows النسخة.
terms_edition =
    { $edition ->
        [parlour] الشعبية
       *[standard] القياسية
    }
terms_own_pair =
    { $team ->
        [blue] { $name } (أزرق)
       *[red] { $name } (أحمر)
    }
    .kind = { $name }
terms_yes = نعم
terms_no = لا
