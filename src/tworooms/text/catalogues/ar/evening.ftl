evening_feat_won_alone =
    { $named ->
        [yes] فوز منفرد على الجميع من نصيب { $name }، ببطاقة { $card }.
       *[no] فوز منفرد على الجميع من نصيب { $card }.
    }
evening_feat_contagion_won = دارت العضات حتى لم يبقَ إلا الزومبي.
evening_feat_ended_it =
    { $named ->
        [yes] انتهت اللعبة بمكاشفة واحدة، بعد عثور { $name } ({ $card }) على { $other }.
       *[no] انتهت اللعبة بمكاشفة واحدة، بعد عثور { $card } على { $other }.
    }
evening_feat_delivered = في التبادل الأخير، وصلت القنبلة إلى { $other } على يد { $name }.
evening_feat_escaped = شهد التبادل الأخير إفلات { $name } ({ $card }) من { $other }.
evening_feat_walked_in = شهد التبادل الأخير إرسال { $name } ({ $card }) إلى { $other } مباشرة.
evening_feat_long_shot = تخمين واحد من { $name } ({ $card })، وقد أصاب.
evening_feat_dud =
    { $named ->
        [yes] بقيت قنبلة { $name } ({ $card }) معطّلة، لغياب مكاشفة مع { $other }.
       *[no] بقيت قنبلة { $card } معطّلة، لغياب مكاشفة مع { $other }.
    }
evening_feat_untreated =
    { $named ->
        [yes] كان الموت مصير { $name } ({ $card })، لغياب مكاشفة مع { $other }.
       *[no] كان الموت مصير { $card }، لغياب مكاشفة مع { $other }.
    }
evening_feat_called_it =
    { $named ->
        [yes] صحّ تخمين { $name } ({ $card }) للنتيجة.
       *[no] صحّ تخمين { $card } للنتيجة.
    }
evening_record_streak =
    { $people ->
        [1] { $names }: فوز في { $count ->
                [zero] { $count } لعبة
                [one] لعبة واحدة
                [two] لعبتين
                [few] { $count } ألعاب
                [many] { $count } لعبة
               *[other] { $count } لعبة
            } على التوالي.
       *[other] لكل من { $names } فوز في { $count ->
                [zero] { $count } لعبة
                [one] لعبة واحدة
                [two] لعبتين
                [few] { $count } ألعاب
                [many] { $count } لعبة
               *[other] { $count } لعبة
            } على التوالي.
    }
evening_record_hostage =
    { $people ->
        [1] { $names }: رهينة { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            }.
       *[other] كل من { $names }: رهينة { $count ->
                [zero] { $count } مرة
                [one] مرة واحدة
                [two] مرتين
                [few] { $count } مرات
                [many] { $count } مرة
               *[other] { $count } مرة
            }.
    }
evening_record_partners =
    { $people ->
        [1] { $names }: مكاشفة مع { $count ->
                [zero] { $count } شخص
                [one] شخص واحد
                [two] شخصين
                [few] { $count } أشخاص
                [many] { $count } شخصًا
               *[other] { $count } شخص
            } في لعبة واحدة.
       *[other] لكل من { $names } مكاشفة مع { $count ->
                [zero] { $count } شخص
                [one] شخص واحد
                [two] شخصين
                [few] { $count } أشخاص
                [many] { $count } شخصًا
               *[other] { $count } شخص
            } في لعبة واحدة.
    }
