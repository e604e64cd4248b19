refusals_host_only = هذا للمضيف وحده.
refusals_players_only = هذا للاعبين وحدهم.
refusals_not_started = لم تبدأ اللعبة بعد.
refusals_leaders_first = تحتاج كل غرفة إلى قائد جديد أولًا.
refusals_in_opening = لا شيء آخر يحدث أثناء الإظهار الافتتاحي.
refusals_in_round = لا مكان لذلك أثناء الجولة.
refusals_after_bell = رنّ الجرس.
refusals_after_last_exchange = تم التبادل الأخير.
refusals_game_over = انتهت اللعبة.
refusals_paused = اللعبة متوقفة مؤقتًا.
refusals_too_late = فات الأوان: تقدمت اللعبة.
refusals_no_such_player = لا يوجد هذا اللاعب في هذه اللعبة.
refusals_in_no_room = لا غرفة لك، فليس لك إلا الكلام.
refusals_you_are_away = غيابك مسجّل. عليك إعلان عودتك أولًا.
refusals_hostages_final = اختيار رهائن هذه الغرفة نهائي.
refusals_yourself = يلزم اختيار شخص آخر.
refusals_repeated = يُذكر كل لاعب مرة واحدة فقط.
refusals_other_room = { $name } خارج غرفتك.
refusals_not_across = { $name } خارج الغرفة الأخرى.
refusals_is_away = { $name } في غياب.
refusals_untimed = لا ساعة في هذه اللعبة.
refusals_started = بدأت اللعبة بالفعل.
refusals_cannot_pause = الإيقاف والاستئناف للمضيف أو القائد فقط.
refusals_already_paused = اللعبة متوقفة بالفعل.
refusals_not_paused = اللعبة ليست متوقفة.
refusals_has_leader = لهذه الغرفة قائد بالفعل.
refusals_self_appointed = يجب أن يعيّنك غيرك.
refusals_not_leader = هذا لقائد الغرفة وحده.
refusals_no_offer = لا أحد يعرض عليك القيادة.
refusals_lead_seized = انتُزعت القيادة، فلا تصويت في هذه الجولة.
refusals_led_last = كانت قيادة الجولة السابقة بيد { $name }.
refusals_hand_back = تسلمت القيادة من { $name }، فلا يمكن ردّها في هذه الجولة.
refusals_already_leads = القيادة بيد { $name } بالفعل.
refusals_before_bell = تُرسل الرهائن بعد الجرس.
refusals_leader_stays = لا يمكن إرسال القائد.
refusals_others_are_free = لا يُرسل المثبّتون إلا حين لا يكفي غيرهم.
refusals_held = { $name } قيد التثبيت في هذه الجولة.
refusals_hostage_count = في هذه الجولة يُرسَل { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } من كل غرفة.
refusals_lapsed = لم يعد إتمام هذا الطلب ممكنًا.
refusals_secret_cards = تبقى البطاقات سرية في هذه اللعبة.
refusals_no_colours = لا تُظهَر في هذه اللعبة إلا البطاقات كاملة.
refusals_face_up = بطاقتك مكشوفة بالفعل.
refusals_not_asked = ذلك اللاعب لا يطلب منك مكاشفة.
refusals_request_changed =
    { $what ->
        [card] طلب { $name } الآن مكاشفة بالبطاقة، لا باللون. لم يُظهَر شيء.
       *[colour] طلب { $name } الآن مكاشفة باللون، لا بالبطاقة. لم يُظهَر شيء.
    }
refusals_not_asking = ليس لديك طلب مكاشفة قائم.
refusals_not_your_turn = ليس دورك.
refusals_condition = أنت { FORM($condition, "as") }. { $meaning }
refusals_no_power = لا قدرة لبطاقتك.
refusals_power_spent = سبق أن استخدمت قدرتك.
refusals_power_spent_this_round = سبق أن استخدمت قدرتك في هذه الجولة.
refusals_power_in_last_round = لا تُستخدم قدرتك في الجولة الأخيرة.
refusals_power_before_last_round = لا تُستخدم قدرتك إلا في الجولة الأخيرة.
refusals_cursed = أنت في حالة لعنة، وقدرتك تحتاج إلى كلام.
refusals_nobody_can_move = اختيار رهائن إحدى الغرفتين نهائي، فلا ينتقل أحد غيرهم.
refusals_room_not_larger = يجب أن تكون غرفتك الأكثر عددًا.
refusals_room_not_smaller = يجب أن تكون غرفتك الأقل عددًا.
refusals_room_not_even = يجب أن يكون عدد اللاعبين في غرفتك زوجيًا.
refusals_target_count = تُوجَّه قدرتك إلى { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
refusals_not_time_to_call = التخمينات بين التبادل الأخير وإظهار البطاقات.
refusals_no_call = ليس عليك أي تخمين.
refusals_call_comes_later = هناك تخمين آخر قبل تخمينك.
refusals_bad_call = هذا ليس تخمينًا ممكنًا.
refusals_possible_calls =
    { $count ->
        [1] التخمين الممكن: { $first }.
        [2] التخمين الممكن: { $first } أو { $last }.
       *[3] التخمين الممكن: { $first } أو { $second } أو { $last }.
    }
refusals_back_for_another = المضيف وحده يفعل ذلك نيابة عن غيره.
refusals_no_call_awaited = لا تخمين منتظر.
refusals_already_away = غياب { $name } مسجّل بالفعل.
refusals_not_away = غياب { $name } غير مسجّل.
refusals_no_draw_needed = لا حاجة الآن إلى قرعة على قيادة { ROOM($room) }.
refusals_room_not_awaited = اللعبة لا تنتظر { ROOM($room) }.
refusals_nothing_to_take_back = لا إجابة للتراجع عنها.
refusals_not_in_the_app = في هذه اللعبة يجري ذلك بين اللاعبين، لا في التطبيق.
refusals_not_an_answer = هذه ليست من الإجابات.
refusals_no_sudden_end = لا مكاشفة بتلك البطاقة تنهي اللعبة الآن.
refusals_already_ready = أُعلنت جاهزية { ROOM($room) } بالفعل.
refusals_name_count = تلزم تسمية { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
refusals_hostages_elsewhere = يجب أن تكون الرهائن في { ROOM($room) }.
