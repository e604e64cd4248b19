lending_add_guest = إضافة ضيف بلا هاتف
lending_how_it_works = يختار الضيف رمزًا سريًا قصيرًا، وبه يصير أي هاتف في غرفته له للحظة.
lending_from_next_deal = يلعب الضيف من التوزيع التالي.
lending_their_name = اسم الضيف
lending_next = التالي
lending_tag = بلا هاتف
lending_named = { $name } (بلا هاتف)
lending_choose = <b>{ $name }</b>، عليك اختيار رمز سري عدد أرقامه من { $least } إلى { $most }، دون أن يراه أحد.
lending_once_more = مرة أخرى للتأكيد.
lending_differed = الرمزان مختلفان. عليك اختيار رمزك من جديد.
lending_type_secret = <b>{ $name }</b>، رمزك السري من فضلك.
lending_too_short = عدد الأرقام من { $least } إلى { $most }.
lending_digits_typed = الأرقام المدخلة: { $count }
lending_erase = مسح
lending_enter = تم
lending_forgotten = نسيت رمزي السري
lending_lend = إعارة الهاتف
lending_hand_back = إرجاع
lending_to_whom = إعارته لمن؟
lending_hand_to = تسليم هذا الهاتف إلى { $name }
lending_dead_battery = شخص نفدت بطاريته
lending_whose_battery = من نفدت بطاريته؟
lending_not_the_host = إن كان المضيف، فيجب أن يتولى غيره الاستضافة أولًا.
lending_borrowed = هاتف مستعار
lending_about_to_return = سيعود هذا الهاتف إلى صاحبه بعد قليل. لمسة تبقيه معك.
lending_give_back = إرجاع هذا الهاتف إلى { $name }
lending_owner_is_sent = على { $name } الذهاب إلى { ROOM($room) }.
lending_i_am = أنا { $name }
lending_i_am_still = ما زلت { $name }
lending_someone_guessed = هل كان ذلك منك؟
lending_carry_on = متابعة
lending_at_the_deal =
    { $count ->
        [1] هذا الضيف بلا هاتف، وعليه استعارة واحد لرؤية بطاقته.
       *[other] هؤلاء الضيوف بلا هواتف، وعليهم استعارة هاتف لرؤية بطاقاتهم.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> بلا غرفة
       *[other] <b>{ $name }</b> إلى { ROOM($room) }
    }
lending_tell_to_walk = عليك إبلاغ <b>{ $names }</b> (بلا هاتف) بالذهاب إلى { ROOM($room) }.
lending_told = أبلغت
lending_bring = عليك اصطحاب <b>{ $names }</b> (بلا هاتف) معك.
lending_answer_owed = الرد ما زال ينتظر اطلاع <b>{ $name }</b>.
lending_calls = التخمينات الأخيرة. على من لا هاتف له استعارة واحد للتحقق.
