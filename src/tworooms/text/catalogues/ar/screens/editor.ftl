editor_make = صنع بطاقة
editor_make_like = صنع بطاقة مثل { $name }
editor_carry_on = متابعة { $name }
editor_carry_on_unnamed = متابعة بطاقتك غير المسماة
editor_own_card = بطاقة خاصة
editor_edit = تعديل
editor_keep_card = حفظ نسخة
editor_unfit = بطاقة <b>{ $name }</b> لا تصلح للعب كما هي. { $why }
editor_differs = هذه نسخة الرزمة. أما التي حفظتها، { $name }، فمختلفة.
editor_use_saved = اعتماد نسختي
editor_delete_question = حذف هذه البطاقة؟
editor_delete_warning = ستُحذف بطاقة { $name } من هذا الجهاز وهذه الرزمة. تبقى نسخها في التشكيلات المحفوظة والألعاب التي وُزّعت.
editor_named_by = إنها مذكورة في هدف { $cards }، وسيلزمك تغييره.
editor_keep_cards =
    { $count ->
        [1] حفظ بطاقتها الخاصة
       *[other] حفظ بطاقاتها الخاصة ({ $count })
    }
editor_cards_are_kept =
    { $count ->
        [1] بطاقتها الخاصة على هذا الجهاز. يمكنك تعديلها في «البطاقات».
       *[other] بطاقاتها الخاصة على هذا الجهاز. يمكنك تعديلها في «البطاقات».
    }
editor_title = محرر البطاقات
editor_face = الشكل
editor_winning = الهدف
editor_abilities = المزايا
editor_preview = بطاقتك
editor_unnamed = بطاقة جديدة
editor_reading = قراءة الحَكَم
editor_nothing_to_read = بعد اختيار هدف تظهر قواعده هنا.
editor_fate =
    { $fate ->
        [never_wins] يستحيل أن تفوز.
       *[never_loses] يستحيل أن تخسر.
    }
editor_saved_and_added = حُفظت على هذا الجهاز، وأُضيفت إلى الرزمة.
editor_kept_unfinished = لم تُحفظ بعد. يمكنك متابعتها في «البطاقات».
editor_not_saved = البطاقة غير محفوظة
editor_deck_keeps_it = ما زال اللعب بها ممكنًا: تحتفظ بها الجلسة ما دامت في الرزمة.
editor_use_unsaved = إضافتها إلى الرزمة رغم ذلك
editor_discard =
    { $isNew ->
        [yes] التخلي عن هذه البطاقة
       *[no] التخلي عن تعديلاتي
    }
editor_discard_question =
    { $isNew ->
        [yes] التخلي عن هذه البطاقة؟
       *[no] التخلي عن تعديلاتك؟
    }
editor_discard_it = نعم، أتخلى
editor_go_on = متابعة
editor_name = الاسم
editor_text = نص البطاقة
editor_length = الأحرف: { $used } من { $most }
editor_emblem = الشعار
editor_choose_emblem = اختيار شعار
editor_colour = اللون
editor_both_colours = كلاهما
editor_colour_meaning =
    { $colour ->
        [blue] في الفريق الأزرق، مكان بطاقة زرقاء عادية.
        [red] في الفريق الأحمر، مكان بطاقة حمراء عادية.
        [both] زوج، واحدة لكل فريق، ويمكن تكراره في الرزمة.
       *[other] بلا فريق، فتحتاج إلى هدف خاص بها.
    }
editor_start_from = البدء من بطاقة موجودة
editor_start_from_title = البدء من أي بطاقة؟
editor_how_it_wins = كيف تفوز
editor_with_team = مع فريقها
editor_with_team_hint = تفوز حين يفوز فريقها.
editor_by_goal = بهدف خاص بها
editor_by_goal_hint = يُبنى من جمل، ويفصل فيه الحَكَم.
editor_honour = بكلمة شرف
editor_honour_hint = لما لا يراه الحَكَم. في النهاية يقول حاملها هل حققه.
editor_wins_if = الفوز لك إن…
editor_not = نفي: قول العكس
editor_which_card = أي بطاقة؟
editor_which_other_card = وأي بطاقة أخرى؟
editor_how_often = كم مرة؟
editor_in_deck = في الرزمة
editor_no_such_card = لا بطاقة مطابقة هنا.
editor_join =
    { $join ->
        [all] و
       *[any] أو
    }
editor_add_part =
    { $join ->
        [all] و…
       *[any] أو…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] ليس كل ما يلي
               *[any] لا شيء مما يلي
            }
       *[no]
            { $join ->
                [all] كل ما يلي
               *[any] واحد على الأقل مما يلي
            }
    }
editor_not_this = عكس هذا
editor_rejoin =
    { $join ->
        [all] تغيير «و» إلى «أو»
       *[any] تغيير «أو» إلى «و»
    }
editor_replace_part = اختيار جملة أخرى
editor_turn_round = قول العكس
editor_remove_part = إزالتها
editor_extend_part = إضافة إلى هذا الجزء فقط:
editor_some_card = بطاقة أخرى…
editor_missing_card = بطاقة غير موجودة
editor_with =
    { $not ->
        [yes] ما أنهيت اللعبة في غرفة { $card }
       *[no] أنهيت اللعبة في غرفة { $card }
    }
editor_some_together =
    { $not ->
        [yes] انتهت بطاقتان أخريان في غرفتين مختلفتين…
       *[no] انتهت بطاقتان أخريان في غرفة واحدة…
    }
editor_together =
    { $not ->
        [yes] انتهت اللعبة و{ $one } و{ $other } في غرفتين مختلفتين
       *[no] انتهت اللعبة و{ $one } و{ $other } في غرفة واحدة
    }
editor_shared =
    { $not ->
        [yes] ما تكاشفت بالبطاقة قط مع { $card }
       *[no] تكاشفت بالبطاقة مع { $card }
    }
editor_alive =
    { $not ->
        [yes] كنت في عداد الموتى في النهاية
       *[no] كنت على قيد الحياة في النهاية
    }
editor_leader =
    { $not ->
        [yes] لم تكن بيدك قيادة غرفة في النهاية
       *[no] كانت بيدك قيادة غرفة في النهاية
    }
editor_stayed =
    { $not ->
        [yes] غادرت غرفتك الأولى
       *[no] ما غادرت غرفتك الأولى قط
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] ما كنت رهينة قط
               *[other] كنت رهينة أقل من { $times ->
                        [zero] { $times } مرة
                        [one] مرة واحدة
                        [two] مرتين
                        [few] { $times } مرات
                        [many] { $times } مرة
                       *[other] { $times } مرة
                    }
            }
       *[no] كنت رهينة { $times ->
                [zero] { $times } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $times } مرات
                [many] { $times } مرة
               *[other] { $times } مرة
            } على الأقل
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] لم يفز الفريق الأزرق
                [red] لم يفز الفريق الأحمر
               *[neither] فاز أحد الفريقين
            }
       *[no]
            { $outcome ->
                [blue] فاز الفريق الأزرق
                [red] فاز الفريق الأحمر
               *[neither] لم يفز أي فريق
            }
    }
editor_none = لا شيء
editor_starts = حالات البداية
editor_starts_hint = هكذا يبدأ حامل البطاقة. لك اختيار ما شئت، أو لا شيء.
editor_effect = أثر المكاشفة بالبطاقة
editor_effect_hint = ما يحدث لمن يتكاشف بالبطاقة مع حاملها. والأسطر تخاطبه هو.
editor_cleanses = شفاء
editor_cleanses_hint = تزول عنك كل حالاتك.
editor_gives_none = لا حالة جديدة
editor_gives_none_hint = لا يصيبك شيء.
editor_power = القدرة
editor_power_hint = ما يستطيع حاملها فعله أثناء الجولة، بإظهار البطاقة.
editor_no_power = بلا قدرة
editor_no_power_hint = أغلب البطاقات بلا قدرة.
editor_try = تجربتها
editor_trial_title = لعب البوتات
editor_trial_running = البوتات تلعب ببطاقتك…
editor_trial_rate = { $rate } <small>نسبة الفوز في لعب البوتات</small>
