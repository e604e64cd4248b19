verdict_that_outcome =
    { $outcome ->
        [blue] فاز الأزرق.
        [red] فاز الأحمر.
       *[neither] لم يفز أي فريق.
    }
    .title =
        { $outcome ->
            [blue] فاز الأزرق
            [red] فاز الأحمر
           *[neither] لم يفز أي فريق
        }
verdict_that_won_alone = فوز منفرد لبطاقة { $card }.
    .title = { $card }: فوز منفرد
verdict_that_contagion_won = فاز الزومبي.
    .title = فاز الزومبي
verdict_that_as_written = { $text }
verdict_that_passed_call = لا تخمين من { $name } ({ $card }).
verdict_that_called_player = تخمين { $name } ({ $card }): { $second_name }.
verdict_that_called_card = تخمين { $name } ({ $card }): { $second_card }.
verdict_that_called_side = تخمين { $name } ({ $card }): { $side }.
verdict_that_called_honour =
    { $so ->
        [yes] إقرار { $name } ({ $card }) بكلمة شرف: نعم.
       *[no] إقرار { $name } ({ $card }) بكلمة شرف: لا.
    }
verdict_that_stood_in = دُفنت بطاقة { $card }، فحلّت محلها بطاقة { $second_card }.
verdict_that_treated =
    { $so ->
        [yes] جرت مكاشفة بالبطاقة بين { $card } و{ $second_card }.
       *[no] لم تجرِ مكاشفة بالبطاقة مع { $second_card }، فكان الموت مصير { $card }.
    }
verdict_that_mended =
    { $so ->
        [yes] جرت مكاشفة بالبطاقة بين { $card } و{ $second_card }.
       *[no] لم تجرِ مكاشفة بالبطاقة بين { $card } و{ $second_card }، فبقيت القنبلة معطّلة.
    }
verdict_that_held_back = لم تنفجر قنبلة { $card }، لأن الانفجار الأول كان قد أصاب { $second_card }.
verdict_that_blew_up =
    { $so ->
        [yes] انفجرت قنبلة { $card } في { ROOM($room) }.
       *[no] انفجرت قنبلة { $card } في { ROOM($room) }، ولم تصب { $second_card }.
    }
verdict_that_lived = كانت النجاة من نصيب { $card }.
verdict_that_in_blast =
    { $so ->
        [yes] كان الموت مصير { $card } في { ROOM($room) }.
       *[no] كانت النجاة من نصيب { $card } في { ROOM($room) }.
    }
verdict_that_players_ended_it = جرت مكاشفة بالبطاقة بين { $name } ({ $card }) و{ $second_name } ({ $second_card })، وبها تنتهي اللعبة.
verdict_that_room_died =
    { $card_count ->
        [0] مات كل من في { ROOM($room) }.
       *[other] مات كل من في { ROOM($room) }، إلا { $card }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] جرت مكاشفة بالبطاقة بين { $name } ({ $card }) و{ $second_name } ({ $second_card })، وبها تنتهي اللعبة. لا يموت أحد.
       *[colour] جرت مكاشفة باللون بين { $name } ({ $card }) و{ $second_name } ({ $second_card })، وبها تنتهي اللعبة. لا يموت أحد.
    }
verdict_that_only_infected = لم يبقَ إلا الزومبي. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] بين الفريقين، كانت الغلبة للأزرق.
        [red] بين الفريقين، كانت الغلبة للأحمر.
       *[neither] لم تكن الغلبة لأي فريق.
    }
verdict_that_overruled = ومع ذلك: { $because } { verdict_that_won_alone }
verdict_that_cards_ended_it = جرت مكاشفة بالبطاقة بين { $card } و{ $second_card }، وبها تنتهي اللعبة.
verdict_that_card_won_it = جرت مع { $card } المكاشفة التي تنهي اللعبة. لا يموت أحد.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] مات كل من في غرفتهما.
               *[other] مات كل من في غرفتهما، لكن الانفجار لا يمس { $card }.
            }
       *[other]
            { $card_count ->
                [0] مات كل من في { ROOM($room) }.
               *[other] مات كل من في { ROOM($room) }، لكن الانفجار لا يمس { $card }.
            }
    }
verdict_that_avoided = ومع ذلك: لم تجرِ أي مكاشفة بالبطاقة بين { $card } وبين { $later_cards }. { verdict_that_won_alone }
verdict_that_infected_lose = يخسر كل من هو { FORM($conditions, "as") }، أيًا كانت بطاقته.
verdict_that_bonds_count = من كان { FORM($conditions, "as") } ففوزه مرهون بمكان شريكه وحده.
verdict_that_no_calls = لا تخمينات، فلا يفوز أحد بتخمين.
verdict_that_bet_settled =
    { $so ->
        [yes] تخمين { $card }: { $side }، والنتيجة فوز.
       *[no] تخمين { $card }: { $side }، والنتيجة خسارة.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] تخمين { $card }: { $side }، وهو صحيح.
       *[no] تخمين { $card }: { $side }، وهو خاطئ.
    }
verdict_that_team_won =
    { $so ->
        [yes] مع الفريق { $side }، الذي فاز.
       *[no] مع الفريق { $side }، الذي خسر.
    }
verdict_that_unheld = لم يحمل أحد بطاقة { $card } في النهاية، فيفشل كل هدف يذكرها.
verdict_that_with_card =
    { $so ->
        [yes] النهاية في { ROOM($room) } مع { $card }.
       *[no] النهاية في { ROOM($room) } بعيدًا عن { $card }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] كانت نهاية { $second_card } مع { $card }.
       *[no] كانت نهاية { $second_card } بعيدًا عن { $card }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] { FORM($conditions, "as") } مع { $name }، والنهاية في غرفة واحدة.
       *[no] { FORM($conditions, "as") } مع { $name }، والنهاية في غرفتين مختلفتين.
    }
verdict_that_met =
    { $so ->
        [yes] جرت مكاشفة بالبطاقة مع { $cards }.
       *[no] لم تجرِ مكاشفة بالبطاقة مع { $cards }.
    }
verdict_that_no_share = لم تجرِ مكاشفة مع أحد.
verdict_that_circular = المصير معلّق بمصير { $name }، والعكس بالعكس.
verdict_that_partner_won =
    { $so ->
        [yes] أول مكاشفة كانت مع { $name }، ونتيجة { $name } فوز.
       *[no] أول مكاشفة كانت مع { $name }، ونتيجة { $name } خسارة.
    }
verdict_that_no_call = بلا تخمين.
verdict_that_guessed_outcome =
    { $so ->
        [yes] التخمين: { $side }، وهو صحيح.
       *[no]
            { $outcome ->
                [neither] التخمين: { $side }، لكن لم يفز أي فريق.
               *[other] التخمين: { $side }، لكن فاز { $second_side }.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] التخمين: بطاقة { $card }، وهي المدفونة فعلًا.
       *[no] التخمين: بطاقة { $card }، لكن المدفونة بطاقة { $second_card }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] وقع الاختيار على { $name }، والبطاقة بطاقة { $card } فعلًا.
       *[no] وقع الاختيار على { $name }، والبطاقة ليست بطاقة { $card }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] وقع اختيار { $card } على هذه البطاقة.
       *[no] لم يقع اختيار { $card } على هذه البطاقة.
    }
verdict_that_on_honour =
    { $so ->
        [yes] إقرار بكلمة شرف بأن الهدف تحقق.
       *[no] إقرار بكلمة شرف بأن الهدف لم يتحقق.
    }
verdict_that_lost_early = وقعت الخسارة قبل بدء الجولة الأخيرة، فلم يبقَ للفوز إلا تخمين النتيجة.
verdict_that_won_at_once =
    { $so ->
        [yes] جرت مكاشفة حسمت الفوز فورًا.
       *[no] لم تجرِ مكاشفة تحسم الفوز.
    }
verdict_that_named_nobody = لم يُسمَّ أحد بقدرة هذه البطاقة.
verdict_that_named_hostage =
    { $so ->
        [yes] وقعت التسمية على { $name }، والاسم بين رهائن التبادل الأخير.
       *[no] وقعت التسمية على { $name }، والاسم ليس بين رهائن الجولة الأخيرة.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] انتهت اللعبة لصالح الأزرق.
        [red] انتهت اللعبة لصالح الأحمر.
       *[neither] لم تنتهِ اللعبة لصالح أي فريق.
    }
verdict_that_alive =
    { $so ->
        [yes] نجاة في { ROOM($room) }.
       *[no] موت بالانفجار في { ROOM($room) }.
    }
verdict_that_leading = في قيادة { ROOM($room) } عند النهاية.
verdict_that_held = البطاقة عند النهاية: { $card }.
verdict_that_moved =
    { $count ->
        [0] بقاء في { ROOM($room) } طوال اللعبة.
       *[other] انتقال بين الغرفتين { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            }.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] خارج الرهائن في الجولة الوحيدة.
               *[1] رهينة في الجولة الوحيدة.
            }
       *[other] رهينة في { $count } من أصل { $rounds ->
                [zero] { $rounds } جولة
                [one] جولة واحدة
                [two] جولتين
                [few] { $rounds } جولات
                [many] { $rounds } جولة
               *[other] { $rounds } جولة
            }.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] لا إسهام في عزل قائد بالتصويت في الجولة الوحيدة.
               *[1] إسهام في عزل قائد بالتصويت في الجولة الوحيدة.
            }
       *[other] إسهام في عزل قائد بالتصويت في { $count } من أصل { $rounds ->
                [zero] { $rounds } جولة
                [one] جولة واحدة
                [two] جولتين
                [few] { $rounds } جولات
                [many] { $rounds } جولة
               *[other] { $rounds } جولة
            }.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] عُزل قائد أثناء الوجود في غرفته.
       *[no] لم يُعزل أي قائد أثناء الوجود في غرفته.
    }
verdict_that_not_leading = خارج القيادة عند النهاية.
verdict_that_led_both =
    { $so ->
        [yes] في قيادة { ROOM($room) } عند النهاية، بعد قيادة الغرفة الأخرى.
       *[no] في قيادة { ROOM($room) } عند النهاية، دون قيادة الغرفة الأخرى قط.
    }
verdict_that_all_players =
    { $count ->
        [0] { FORM($conditions, "as") }، وكذلك كل اللاعبين.
       *[other] { FORM($conditions, "as") }، لكن بقي { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبان
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            } خارجها.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { FORM($conditions, "as") }، وكذلك كل الناجين.
       *[other] { FORM($conditions, "as") }، لكن بقي خارجها من الناجين { $count ->
                [zero] { $count } لاعب
                [one] لاعب واحد
                [two] لاعبان
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            }.
    }
verdict_link =
    { $contrast ->
        [yes] لكن{ " " }
       *[no] و
    }
verdict_place =
    { $so ->
        [yes] مع { $card }
       *[no] بعيدًا عن { $card }
    }
verdict_then_place =
    { $then_so ->
        [yes] مع { $then_card }
       *[no] بعيدًا عن { $then_card }
    }
verdict_pair_with_card_and_with_card = النهاية في { ROOM($room) } { verdict_place }، { verdict_link }{ verdict_then_place }.
verdict_pair_with_card_and_cards_together = النهاية في { ROOM($room) } { verdict_place }، { verdict_link }نهاية { $then_second_card } { verdict_then_place }.
verdict_pair_with_card_and_unheld = النهاية في { ROOM($room) } { verdict_place }، { verdict_link }لم يحمل أحد بطاقة { $then_card } في النهاية.
