game_no_clock = بلا ساعة
game_round_of = الجولة <b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] طلبت من { $name } مكاشفة باللون.
       *[card] طلبت من { $name } مكاشفة بالبطاقة.
    }
game_majority = لقائد جديد يلزم { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }.
game_bell_soon = الجرس على وشك الرنين.
game_time_is_up = انتهى الوقت!
game_my_card = بطاقتي
game_hold_to_read = ضغطة مطوّلة لقراءة بطاقتك
game_you_are_in_room = أنت في { ROOM($room) }
game_go_to_room = إلى { ROOM($room) }
game_with_others = مع { $count } غيرك
game_with = مع { $names }
game_choose_answer = يلزم اختيار إجابة أولًا.
game_make_call = إعلان التخمين
game_my_card_button = بطاقتي <small>بضغطة مطوّلة</small>
game_seen = ما رأيت
game_show = إظهار
game_power = القدرة
game_cards_in_game = بطاقات هذه اللعبة
game_mark =
    { $away ->
        [yes] تسجيل غياب
       *[no] تسجيل عودة
    }
game_add_time = إضافة 30 ث
game_ring_bell = قرع الجرس
game_make_host = منح الاستضافة
game_remove = إخراج
game_manage_players = إدارة اللاعبين
game_away_meaning = من سُجّل غيابه يحتفظ ببطاقته وغرفته، لكن لا ينتظره أحد.
game_abandon_question = إلغاء هذه اللعبة؟
game_abandon_meaning = يعود الجميع إلى الردهة، ولا يفوز أحد.
game_keep_playing = مواصلة اللعب
game_abandon = إلغاء اللعبة
game_draw_leader = قرعة في { ROOM($room) }
game_move_room_on = تجاوز انتظار { ROOM($room) }
game_move_on = تجاوز
game_unlock_party = فتح الجلسة
game_lock_party = قفل الجلسة
game_rules_in_force = القواعد السارية
game_who_is_where = أماكن اللاعبين
game_pause = إيقاف
game_resume = استئناف
game_abandon_game = إلغاء اللعبة
game_read_without_holding = قراءة بطاقتي بلا ضغط مطوّل
game_arrived = أنا في { ROOM($room) }
game_old_room_is_deaf = غرفتك السابقة لم تعد تسمعك في الدردشة. عليك مغادرة مكالمتها، إن وُجدت.
game_last_exchange = كان ذلك التبادل الأخير. بسرعة!
game_sent_across = أُرسلت إلى الغرفة الأخرى.
game_ready_to_swap = جاهزة للتبادل
game_roamer = بإمكان { $name } ({ $card }) الكلام في الغرفتين.
game_players = اللاعبون
game_has_votes = الأصوات المؤيدة: { $names }.
game_vote_for_them = منح صوتي للقيادة
game_vote_for_myself = التصويت لنفسي للقيادة
game_face_up = هذه البطاقة مكشوفة. لقراءتها: ضغطة مطوّلة على «ما رأيت».
game_nothing_to_do = لا شيء يمكن فعله الآن.
game_appoint = تعيين للقيادة
game_leads_at_once = تبدأ القيادة فورًا
game_votes_needed = يلزم { $votes ->
        [zero] { $votes } صوت
        [one] صوت واحد
        [two] صوتان
        [few] { $votes } أصوات
        [many] { $votes } صوتًا
       *[other] { $votes } صوت
    }
game_offer_lead = عرض القيادة
game_take_back_vote = سحب صوتي
game_show_my_card = إظهار بطاقتي
game_show_my_colour = إظهار لوني
game_nothing_back = لا يظهر لك شيء بالمقابل
game_share_cards = مكاشفة بالبطاقة
game_share_colours = مكاشفة باللون
game_quicker =
    { $colours ->
        [yes] الأسرع: ضغطة مطوّلة على اسم، ثم سحب لأعلى للبطاقة أو لأسفل للون.
       *[no] الأسرع: ضغطة مطوّلة على اسم، ثم سحب لأعلى للمكاشفة بالبطاقة.
    }
game_pad_vote = تصويت
game_pad_unvote = سحب الصوت
game_pad_appoint = تعيين
game_pad_offer = عرض القيادة
game_rest_first = الضغط على الاسم لحظة، ثم السحب.
game_stay_on_pad = ليبقَ إصبعك هناك حتى يمتلئ الزر.
game_shared_already =
    { $what ->
        [colour] تكاشفتما باللون
       *[card] تكاشفتما بالبطاقة
    }
game_find_hint = 12 أو م
game_jump_to = من الرقم { $number }
game_your_badge = شارتك
game_calling_other_room = الغرفة الأخرى تنتظرك
game_other_room_waits = <b>الغرفة الأخرى تنتظر.</b> عليك تحديد { $count } والإرسال.
game_my_power = قدرتي
game_power_used = استخدمت قدرتك.
game_use_power = استخدام قدرتي
game_choose = اختيار { $count }
game_choose_in_room = اختيار { $count } في { ROOM($room) }
game_choose_more = بقي اختيار { $count }.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] طلب مكاشفة باللون من <b>{ $name }</b>
               *[other] طلب مكاشفة باللون من <b>{ $name }</b> (+{ $more })
            }
       *[card]
            { $more ->
                [0] طلب مكاشفة بالبطاقة من <b>{ $name }</b>
               *[other] طلب مكاشفة بالبطاقة من <b>{ $name }</b> (+{ $more })
            }
    }
game_send_across = إرسال <b>{ $names }</b>؟
game_tick_to_send = عليك تحديد { $count } للإرسال.
game_calling_lead = القيادة معروضة عليك من { $name }
game_offers_you_lead = القيادة معروضة عليك من <b>{ $name }</b>
game_calling_share = طلب مكاشفة من { $name }
game_waiting_to_accept = بانتظار قبول <b>{ $name }</b>.
game_decline = رفض
game_accept = قبول
game_accept_hint = ضغط مطوّل للرؤية
game_keep_holding = للرؤية يلزم استمرار الضغط.
game_eyes_only = لعينيك فقط
game_hold_to_see = ضغط للرؤية
game_you_are_away = غيابك مسجّل.
game_i_am_back = لقد عدت
game_everyone_ready = هل الجميع جاهزون؟
game_everyone_in_room = هل كلٌّ في غرفته؟
game_start = بدء اللعبة
game_calling_hostages = غرفتك تنتظر اختيارك للرهائن
game_refuse_lead = رفض
game_take_lead = قبول
game_calling_call = الجميع ينتظر تخمينك
game_your_call = الجميع ينتظر تخمينك.
game_calling_turn = حان دورك
game_show_the_room = إظهار بطاقتك للغرفة؟
game_pass = تخطّي
game_reveal = إظهار
game_paused = توقف مؤقت.
game_who_can_resume = الاستئناف بيد المضيف أو أحد القائدين.
game_withdraw = سحب الطلب
game_dismiss = إخفاء
game_next = التالي
game_tick_more = بقي تحديد { $count } للإرسال.
game_send = إرسال { $count }
game_send_some = إرسال { $ticked }/{ $count }
game_leads = القيادة: <b>{ $name }</b>
game_will_be_sent = الرهائن: <b>{ $count }</b>
game_tag_votes = أصوات { $votes }/{ $majority }
game_tag_votes_for = صوت لصالح { $name }
game_hostage_tick = رهينة: { $name }
game_no_leader = لا قائد بعد
game_tag_asks = طلب وارد
game_tag_asked = طلب مرسل
game_tag_hostage = رهينة
game_tag_turn = الدور هنا
game_tag_held = تثبيت
game_tag_leader = القائد
game_tag_face_up = مكشوفة
game_tag_double_vote = صوت مضاعف
game_new_objective = <b>هدفك الآن.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = باختيار «اللعب بعينين مغمضتين» من القائمة، يرشدك الهاتف.
game_task =
    { $done ->
        [yes] <b>تم:</b> { $text }
       *[no] <b>مطلوب:</b> { $text }
    }
game_seen_then = { $earlier } ثم { $later }
game_fetching_cards = جارٍ جلب البطاقات…
game_cards_stay_secret = تبقى البطاقات سرية في هذه اللعبة، ما لم تقل بطاقتك غير ذلك.
game_what_i_have_seen = ما رأيت
game_seen_nothing = لا شيء بعد. كل ما يُظهَر لك يُحفظ هنا.
game_slide_for_more = للمزيد: سحب الإصبع لأعلى.
game_tag_elsewhere = خارج هذه الغرفة
game_to_whole_room =
    { $remote ->
        [yes] للغرفة كلها، على شاشاتهم
       *[no] للغرفة كلها، على هواتفهم
    }
game_turn_phone = أو بتوجيه هاتفك نحوهم
game_only_app_counts = لا تُحسب للقدرات إلا المكاشفة عبر التطبيق.
game_hold_to_show_card = ضغط لإظهار البطاقة
game_my_colour = لوني
game_hold_to_show_colour = ضغط لإظهار اللون
game_shown_only_in_round = لا تُظهَر البطاقات إلا أثناء الجولة.
game_card_is_known = الجميع يعرف بطاقتك بالفعل.
game_reveal_card = إظهار بطاقتي
game_reveal_colour = إظهار لوني
game_watching =
    { $waiting ->
        [yes] أنت في وضع المشاهدة. مكانك محفوظ في التوزيع التالي.
       *[no] أنت في وضع المشاهدة.
    }
game_in_no_room =
    { $remote ->
        [yes] لا غرفة لك: لك الاستماع والكلام في الغرفتين.
       *[no] لا غرفة لك: لك التنقل والكلام في الغرفتين.
    }
game_in_order =
    { $remote ->
        [yes] لا كلام. كلٌّ بدوره: رقمك { $place }.
       *[no] لا كلام. قفوا بالترتيب: رقمك { $place }.
    }
game_lead_offered = عُرضت القيادة من { $by } على { $to }.
game_room_ready = جاهزون في { ROOM($room) }.
game_arrivals = الجدد في هذه الغرفة: { $names }.
game_find_your_side =
    { $first ->
        [yes] من في صفك؟ ضغطة مطوّلة على اسم، ثم سحب للمكاشفة.
       *[no] عليك اكتشاف من في صفك.
    }
game_cards_secret_find = البطاقات سرية. عليك اكتشاف من في صفك.
game_keep_card_hidden = لتبقَ بطاقتك سرًا.
game_show_nothing_yet = لا تُظهروا أي بطاقة الآن!
game_new_leaders_first = تختار كل غرفة قائدًا جديدًا أولًا.
game_hostages_final = اختيار رهائن غرفتك نهائي.
game_you_lead = القيادة لك.
game_no_whispering = الهمس ممنوع: يجب أن تسمعك الغرفة كلها.
game_turn_off_auto_lock = يُرجى تعطيل القفل التلقائي كي لا يفوتك الجرس.
game_step_in = تدخّل
game_many_offline = <b>بلا اتصال في { ROOM($room) }:</b> { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
game_offline = <b>بلا اتصال في { ROOM($room) }:</b> { $names }
game_waiting_for_start = بانتظار { $name } لتشغيل الساعة.
game_waiting_for_turn = بانتظار { $name } للإظهار أو التخطي.
game_waiting_for_lead = بانتظار { $name } لتسلّم القيادة.
game_waiting_for_hostages = بانتظار { $name } لإرسال الرهائن.
game_round_is_on = الجولة جارية.
game_needs_leader = <b>غرفتك تحتاج إلى قائد.</b> نقرة على اسم لتعيينه.
game_tap_a_name =
    { $sharing ->
        [yes] للمكاشفة أو التصويت: ضغط على اسم ثم سحب. ونقرة للمزيد.
       *[no] للتصويت: نقرة على اسم.
    }
