### In the present tense, which needs nobody's gender.

verdict_that_outcome =
    { $outcome ->
        [blue] Побеждают синие.
        [red] Побеждают красные.
       *[neither] Ни одна команда не побеждает.
    }
    .title =
        { $outcome ->
            [blue] Победа синих
            [red] Победа красных
           *[neither] Обе команды без победы
        }
verdict_that_won_alone = { $card } побеждает в одиночку.
    .title = { $card } побеждает в одиночку
verdict_that_contagion_won = Побеждают зомби.
    .title = Победа зомби
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name } ({ $card }) остаётся без догадки.
verdict_that_called_player = { $name } ({ $card }) называет игрока: { $second_name }.
verdict_that_called_card = { $name } ({ $card }) называет карту «{ $second_card }».
verdict_that_called_side = { $name } ({ $card }) ставит на { FORM($side, "acc") }.
verdict_that_called_honour =
    { $so ->
        [yes] { $name } ({ $card }) под честное слово отвечает «да».
       *[no] { $name } ({ $card }) под честное слово отвечает «нет».
    }
verdict_that_stood_in = { $card } в сбросе, и эту роль берёт на себя { $second_card }.
verdict_that_treated =
    { $so ->
        [yes] { $card } успевает сверить карты { FORM($second_card, "with") }.
       *[no] { $card } так и не сверяет карты { FORM($second_card, "with") } и умирает.
    }
verdict_that_mended =
    { $so ->
        [yes] { $card } успевает сверить карты { FORM($second_card, "with") }.
       *[no] { $card } так и не сверяет карты { FORM($second_card, "with") }, и бомба не срабатывает.
    }
verdict_that_held_back = { $card } не взрывается: первый взрыв уже настиг { FORM($second_card, "acc") }.
verdict_that_blew_up =
    { $so ->
        [yes] { $card } взрывает { ROOM($room, "acc") }.
       *[no] { $card } взрывает { ROOM($room, "acc") }, но не задевает { FORM($second_card, "acc") }.
    }
verdict_that_lived = { $card } остаётся в живых.
verdict_that_in_blast =
    { $so ->
        [yes] { $card } погибает в { ROOM($room, "prep") }.
       *[no] { $card } остаётся в живых в { ROOM($room, "prep") }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) и { $second_name } ({ $second_card }) сверяют карты, и на этом игра кончается.
verdict_that_room_died =
    { $card_count ->
        [0] В { ROOM($room, "prep") } погибают все.
       *[other] В { ROOM($room, "prep") } погибают все, кроме { FORM($card, "gen") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) и { $second_name } ({ $second_card }) сверяют карты, и на этом игра кончается. Никто не гибнет.
       *[colour] { $name } ({ $card }) и { $second_name } ({ $second_card }) сверяют цвета, и на этом игра кончается. Никто не гибнет.
    }
verdict_that_only_infected = Остались одни зомби. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] Из двух команд верх берут синие.
        [red] Из двух команд верх берут красные.
       *[neither] Ни одна из команд не берёт верх.
    }
verdict_that_overruled = И всё же: { $because } { verdict_that_won_alone }

verdict_that_cards_ended_it = { $card } сверяет карты { FORM($second_card, "with") }, и на этом игра кончается.
verdict_that_card_won_it = { $card } проводит сверку, которая заканчивает игру. Никто не гибнет.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] В их комнате погибают все.
               *[other] В их комнате погибают все, но взрыв щадит { FORM($card, "acc") }.
            }
       *[other]
            { $card_count ->
                [0] В { ROOM($room, "prep") } погибают все.
               *[other] В { ROOM($room, "prep") } погибают все, но взрыв щадит { FORM($card, "acc") }.
            }
    }
verdict_that_avoided = И всё же: { $card } так и не сверяет карты { FORM($later_cards, "with") }. { verdict_that_won_alone }
verdict_that_infected_lose = Все, кто { FORM($conditions, "is") }, проигрывают, какой бы ни была их карта.
verdict_that_bonds_count = Для тех, у кого состояние { FORM($conditions, "as") }, победа зависит только от того, где их пара.
verdict_that_no_calls = Догадок не будет, так что ими никто не побеждает.
verdict_that_bet_settled =
    { $so ->
        [yes] { $card } ставит на { FORM($side, "acc") } и побеждает.
       *[no] { $card } ставит на { FORM($side, "acc") } и проигрывает.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { $card } ставит на { FORM($side, "acc") } и угадывает.
       *[no] { $card } ставит на { FORM($side, "acc") } и ошибается.
    }

verdict_that_team_won =
    { $so ->
        [yes] Играет за { FORM($side, "acc") }, и они победили.
       *[no] Играет за { FORM($side, "acc") }, а они проиграли.
    }
verdict_that_unheld = Карты «{ $card }» в конце ни у кого нет, поэтому связанная с ней цель провалена.
verdict_that_with_card =
    { $so ->
        [yes] Заканчивает игру в { ROOM($room, "prep") } { FORM($card, "with") }.
       *[no] Заканчивает игру в { ROOM($room, "prep") } без { FORM($card, "gen") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { $second_card } заканчивает игру в одной комнате { FORM($card, "with") }.
       *[no] { $second_card } заканчивает игру в разных комнатах { FORM($card, "with") }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] { $conditions }, пара — { $name }. В конце они в одной комнате.
       *[no] { $conditions }, пара — { $name }. В конце они в разных комнатах.
    }
verdict_that_met =
    { $so ->
        [yes] Карты сверены { FORM($cards, "with") }.
       *[no] Сверки карт { FORM($cards, "with") } не было.
    }
verdict_that_no_share = Ни одной сверки за игру.
verdict_that_circular = Этот игрок и { $name } ждут исхода друг друга.
verdict_that_partner_won =
    { $so ->
        [yes] Первый партнёр по сверке, { $name }, побеждает.
       *[no] Первый партнёр по сверке, { $name }, проигрывает.
    }
verdict_that_no_call = Догадки не было.
verdict_that_guessed_outcome =
    { $so ->
        [yes] Ставит на { FORM($side, "acc") } и угадывает.
       *[no]
            { $outcome ->
                [neither] Ставит на { FORM($side, "acc") }, но ни одна команда не побеждает.
               *[other] Ставит на { FORM($side, "acc") }, но победа — у { FORM($second_side, "acc") }.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] Называет карту «{ $card }» — она и была в сбросе.
       *[no] Называет карту «{ $card }», но в сбросе была карта «{ $second_card }».
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] Выбор — { $name }, и это { $card }.
       *[no] Выбор — { $name }, но это не { $card }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] { $card } выбирает этого игрока.
       *[no] { $card } не выбирает этого игрока.
    }
verdict_that_on_honour =
    { $so ->
        [yes] Даёт честное слово, что цель достигнута.
       *[no] Даёт честное слово, что цель не достигнута.
    }
verdict_that_lost_early = К началу последнего раунда цель уже провалена, так что победить можно, лишь угадав исход.
verdict_that_won_at_once =
    { $so ->
        [yes] Проводит сверку, которая сразу приносит победу.
       *[no] Победной сверки так и не было.
    }
verdict_that_named_nobody = Никого не называет умением этой карты.
verdict_that_named_hostage =
    { $so ->
        [yes] Названный игрок, { $name }, становится заложником в последнем обмене.
       *[no] Названный игрок, { $name }, не уходит заложником в последнем раунде.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] Игра остаётся за синими.
        [red] Игра остаётся за красными.
       *[neither] Игра не достаётся ни одной команде.
    }
verdict_that_alive =
    { $so ->
        [yes] Остаётся в живых в { ROOM($room, "prep") }.
       *[no] Гибнет при взрыве в { ROOM($room, "prep") }.
    }
verdict_that_leading = В конце — лидер { ROOM($room, "gen") }.
verdict_that_held = В конце держит карту «{ $card }».
verdict_that_moved =
    { $count ->
        [0] Ни разу не покидает { ROOM($room, "acc") }.
        [one] Меняет комнату { $count } раз.
        [few] Меняет комнату { $count } раза.
        [many] Меняет комнату { $count } раз.
       *[other] Меняет комнату { $count } раз.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] Не становится заложником в единственном раунде.
               *[1] Становится заложником в единственном раунде.
            }
       *[other] Раундов в заложниках: { $count } из { $rounds }.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] Не свергает голосом лидера в единственном раунде.
               *[1] Помогает голосом свергнуть лидера в единственном раунде.
            }
       *[other] Раундов, где голос помог свергнуть лидера: { $count } из { $rounds }.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] При этом игроке в комнате свергли лидера.
       *[no] При этом игроке не свергли ни одного лидера.
    }
verdict_that_not_leading = В конце — не лидер.
verdict_that_led_both =
    { $so ->
        [yes] В конце — лидер { ROOM($room, "gen") }, а раньше — лидер другой.
       *[no] В конце — лидер { ROOM($room, "gen") }, но лидером другой побывать не удалось.
    }
verdict_that_all_players =
    { $count ->
        [0] { $conditions }, как и все игроки.
        [1] { $conditions }, но один игрок — нет.
        [one] { $conditions }, но { $count } игрок — нет.
        [few] { $conditions }, но { $count } игрока — нет.
        [many] { $conditions }, но { $count } игроков — нет.
       *[other] { $conditions }, но { $count } игроков — нет.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { $conditions }, как и все выжившие.
        [1] { $conditions }, но один выживший — нет.
        [one] { $conditions }, но { $count } выживший — нет.
        [few] { $conditions }, но { $count } выживших — нет.
        [many] { $conditions }, но { $count } выживших — нет.
       *[other] { $conditions }, но { $count } выживших — нет.
    }

verdict_link =
    { $contrast ->
        [yes] но
       *[no] и
    }
verdict_place =
    { $so ->
        [yes] { FORM($card, "with") }
       *[no] без { FORM($card, "gen") }
    }
verdict_then_place =
    { $then_so ->
        [yes] { FORM($then_card, "with") }
       *[no] без { FORM($then_card, "gen") }
    }
verdict_pair_with_card_and_with_card =
    { $contrast ->
        [yes] Заканчивает игру в { ROOM($room, "prep") } { verdict_place }, но { verdict_then_place }.
       *[no] Заканчивает игру в { ROOM($room, "prep") } { verdict_place } и { verdict_then_place }.
    }
verdict_pair_with_card_and_cards_together = Заканчивает игру в { ROOM($room, "prep") } { verdict_place }, { verdict_link } { $then_second_card } оказывается { verdict_then_place }.
verdict_pair_with_card_and_unheld = Заканчивает игру в { ROOM($room, "prep") } { verdict_place }, { verdict_link } карты «{ $then_card }» в конце ни у кого нет.
