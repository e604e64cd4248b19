seat_ask_to_host = طلب الاستضافة
seat_hand_back = إرجاع إلى { $name }
seat_help_in = مساعدة لاعب على الدخول
seat_dead_battery = نفدت بطارية أحدهم؟ يمسح هذا بهاتف إضافي ويطلب مقعده. وإن لم يتوفر هاتف، ففي القائمة «إعارة هذا الهاتف».
seat_lend_phone = إعارة هذا الهاتف
seat_join_as_another = انضمام باسم آخر في هذا التبويب
seat_take_over = طلب تولي الاستضافة
seat_too_few_online = المتصلون قلة. يلزم إيقاظ هواتفهم، أو الموافقة مجددًا بعد دقيقتين.
seat_waiting = بانتظار الموافقة
seat_host_offline = المضيف بلا اتصال. إن كان قد غادر، فلأي لاعب طلب تولي الاستضافة.
seat_approve = موافقة
seat_never_mind = إلغاء
seat_give_up = التخلي عن مقعدك؟
seat_removed_earlier = سبق إخراج جهاز هذا اللاعب.
seat_deny = رفض
seat_approved_by =
    { $count ->
       *[other] وصلت موافقة { $names }.
    }
seat_still_connected =
    { $kind ->
        [hosting] جهاز { $name } ما زال يُعد متصلًا، فعلى { $name } الموافقة على هذا الرقم منه. إن كان مطفأً أو بعيدًا، فيكفي الانتظار هنا: خلال نصف دقيقة يُسأل آخرون.
       *[seat] جهاز { $name } ما زال متصلًا، فالموافقة على هذا الرقم تكون منه. إن كان مطفأً، فيكفي الانتظار هنا: خلال نصف دقيقة يُسأل شخص آخر.
    }
seat_not_now = ليس الآن
seat_make_host_question = تسليم الاستضافة إلى { $name }؟
seat_make_host_meaning = تنتقل أدوات المضيف منك إلى المضيف الجديد، ولا يعيدها إليك غيره.
seat_make_host = نعم، تسليم
seat_stay_host = إبقاء الاستضافة
seat_show_to =
    { $host ->
        [yes] عليك عرض هذا الرقم على المضيف، { $name }.
       *[no] عليك عرض هذا الرقم على { $name }.
    }
seat_show_to_any =
    { $whom ->
        [pair] عليك عرض هذا الرقم على لاعبَين اثنين.
        [another] عليك عرض هذا الرقم على لاعب آخر.
       *[anyone] عليك عرض هذا الرقم على أحد اللاعبين.
    }
seat_show_to_some =
    { $whom ->
        [pair] عليك عرض هذا الرقم على اثنين من: { $names }.
        [another] عليك عرض هذا الرقم على لاعب آخر من: { $names }.
       *[anyone] عليك عرض هذا الرقم على لاعب من: { $names }.
    }
seat_request =
    { $kind ->
        [hosting] طلب استضافة من { $name }
        [return] طلب عودة من { $name }
       *[seat] هل الطلب من { $name }؟
    }
seat_asked_for =
    { $mine ->
        [yes] جهاز آخر يطلب مقعدك وبطاقتك.
       *[no] جهاز آخر يطلب مقعد { $name } وبطاقة ذلك المقعد.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] شخص على هاتف { $asker } يطلب اللعب بمقعدك وبطاقتك، برمز سري من اختياره.
       *[no] شخص على هاتف { $asker } اختار رمزًا سريًا جديدًا، ليلعب باسم { $name } بلا هاتف.
    }
seat_approve_only_if =
    { $mine ->
        [yes] لا موافقة إلا إن كان الجهاز لك ويعرض هذا الرقم.
       *[no] لا موافقة إلا إن رأيت هذا الرقم مع { $name }.
    }
