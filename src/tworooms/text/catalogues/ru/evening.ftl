evening_feat_won_alone =
    { $named ->
        [yes] { $name } ({ $card }) обыгрывает всех и побеждает в одиночку.
       *[no] { $card } обыгрывает всех и побеждает в одиночку.
    }
evening_feat_contagion_won = Укусы шли по кругу, пока не остались одни зомби.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) находит { FORM($other, "acc") } и заканчивает игру одной сверкой.
       *[no] { $card } находит { FORM($other, "acc") } и заканчивает игру одной сверкой.
    }
evening_feat_delivered = В самом последнем обмене { $name } приносит бомбу в комнату { FORM($other, "gen") }.
evening_feat_escaped = В самом последнем обмене { $name } ({ $card }) уходит от { FORM($other, "gen") }.
evening_feat_walked_in = В самом последнем обмене { $name } ({ $card }) попадает прямиком в комнату { FORM($other, "gen") }.
evening_feat_long_shot = { $name } ({ $card }) угадывает с единственной попытки.
evening_feat_dud =
    { $named ->
        [yes] { $name } ({ $card }) остаётся с негодной бомбой: не хватило сверки { FORM($other, "with") }.
       *[no] { $card } остаётся с негодной бомбой: не хватило сверки { FORM($other, "with") }.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name } ({ $card }) умирает: не хватило сверки { FORM($other, "with") }.
       *[no] { $card } умирает: не хватило сверки { FORM($other, "with") }.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name } ({ $card }) угадывает исход.
       *[no] { $card } угадывает исход.
    }

evening_record_streak =
    { $people ->
        [1]
            { $count ->
                [one] { $names }: { $count } победа подряд.
                [few] { $names }: { $count } победы подряд.
                [many] { $names }: { $count } побед подряд.
               *[other] { $names }: { $count } побед подряд.
            }
       *[other]
            { $count ->
                [one] { $names }: у каждого { $count } победа подряд.
                [few] { $names }: у каждого { $count } победы подряд.
                [many] { $names }: у каждого { $count } побед подряд.
               *[other] { $names }: у каждого { $count } побед подряд.
            }
    }
evening_record_hostage =
    { $people ->
        [1]
            { $count ->
                [one] { $names }: { $count } раз в заложниках.
                [few] { $names }: { $count } раза в заложниках.
                [many] { $names }: { $count } раз в заложниках.
               *[other] { $names }: { $count } раз в заложниках.
            }
       *[other]
            { $count ->
                [one] { $names }: каждый { $count } раз в заложниках.
                [few] { $names }: каждый { $count } раза в заложниках.
                [many] { $names }: каждый { $count } раз в заложниках.
               *[other] { $names }: каждый { $count } раз в заложниках.
            }
    }
evening_record_partners =
    { $people ->
        [1]
            { $count ->
                [one] { $names }: сверки с { $count } игроком за одну игру.
                [few] { $names }: сверки с { $count } игроками за одну игру.
                [many] { $names }: сверки с { $count } игроками за одну игру.
               *[other] { $names }: сверки с { $count } игроками за одну игру.
            }
       *[other]
            { $count ->
                [one] { $names }: у каждого сверки с { $count } игроком за одну игру.
                [few] { $names }: у каждого сверки с { $count } игроками за одну игру.
                [many] { $names }: у каждого сверки с { $count } игроками за одну игру.
               *[other] { $names }: у каждого сверки с { $count } игроками за одну игру.
            }
    }
