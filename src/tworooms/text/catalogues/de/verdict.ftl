verdict_that_outcome =
    { $outcome ->
        [blue] Blau gewinnt.
        [red] Rot gewinnt.
       *[neither] Kein Team gewinnt.
    }
    .title =
        { $outcome ->
            [blue] Blau gewinnt
            [red] Rot gewinnt
           *[neither] Kein Team gewinnt
        }
verdict_that_won_alone = { CAPITAL(FORM($card, "the")) } gewinnt allein.
    .title = { CAPITAL(FORM($card, "the")) } gewinnt allein
verdict_that_contagion_won = Die Zombies gewinnen.
    .title = Die Zombies gewinnen
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name } ({ $card }) machte keine Ansage.
verdict_that_called_player = { $name } ({ $card }) nannte { $second_name }.
verdict_that_called_card = { $name } ({ $card }) nannte { FORM($second_card, "acc") }.
verdict_that_called_side = { $name } ({ $card }) sagte „{ $side }“ an.
verdict_that_called_honour =
    { $so ->
        [yes] { $name } ({ $card }) sagte auf Ehrenwort Ja.
       *[no] { $name } ({ $card }) sagte auf Ehrenwort Nein.
    }
verdict_that_stood_in = { CAPITAL(FORM($card, "the")) } war vergraben, also sprang { FORM($second_card, "the") } ein.
verdict_that_treated =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } teilte Karten mit { FORM($second_card, "dat") }.
       *[no] { CAPITAL(FORM($card, "the")) } teilte nie Karten mit { FORM($second_card, "dat") } und starb.
    }
verdict_that_mended =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } teilte Karten mit { FORM($second_card, "dat") }.
       *[no] { CAPITAL(FORM($card, "the")) } teilte nie Karten mit { FORM($second_card, "dat") }, also war die Bombe ein Blindgänger.
    }
verdict_that_held_back = { CAPITAL(FORM($card, "the")) } zündete nicht, weil die erste Explosion { FORM($second_card, "acc") } schon getroffen hatte.
verdict_that_blew_up =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } sprengte { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } sprengte { ROOM($room) } und verfehlte { FORM($second_card, "acc") }.
    }
verdict_that_lived = { CAPITAL(FORM($card, "the")) } überlebte.
verdict_that_in_blast =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } starb in { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } überlebte in { ROOM($room) }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) teilte Karten mit { $second_name } ({ $second_card }). Das beendet das Spiel.
verdict_that_room_died =
    { $card_count ->
        [0] Alle in { ROOM($room) } starben.
       *[other] Alle in { ROOM($room) } starben, außer { FORM($card, "dat") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) teilte Karten mit { $second_name } ({ $second_card }). Das beendet das Spiel. Niemand stirbt.
       *[colour] { $name } ({ $card }) teilte Farben mit { $second_name } ({ $second_card }). Das beendet das Spiel. Niemand stirbt.
    }
verdict_that_only_infected = Es sind nur noch Zombies übrig. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] Von den beiden Teams lag Blau vorn.
        [red] Von den beiden Teams lag Rot vorn.
       *[neither] Kein Team lag vorn.
    }
verdict_that_overruled = Trotzdem: { $because } { verdict_that_won_alone }

verdict_that_cards_ended_it = { CAPITAL(FORM($card, "the")) } teilte Karten mit { FORM($second_card, "dat") }. Das beendet das Spiel.
verdict_that_card_won_it = { CAPITAL(FORM($card, "the")) } hat geteilt und damit das Spiel beendet. Niemand stirbt.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] Alle in ihrem Raum starben.
               *[other] Alle in ihrem Raum starben, doch die Explosion verschont { FORM($card, "acc") }.
            }
       *[other]
            { $card_count ->
                [0] Alle in { ROOM($room) } starben.
               *[other] Alle in { ROOM($room) } starben, doch die Explosion verschont { FORM($card, "acc") }.
            }
    }
verdict_that_avoided = Trotzdem: { CAPITAL(FORM($card, "the")) } teilte nie Karten mit { FORM($later_cards, "dat") }. { verdict_that_won_alone }
verdict_that_infected_lose = Wer { FORM($conditions, "as") } ist, verliert, egal mit welcher Karte.
verdict_that_bonds_count = Wer { FORM($conditions, "as") } ist, gewinnt nur danach, wo das Gegenüber ist.
verdict_that_no_calls = Es gibt keine Ansagen, also gewinnt auch niemand durch eine.
verdict_that_bet_settled =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } sagte „{ $side }“ an und gewinnt.
       *[no] { CAPITAL(FORM($card, "the")) } sagte „{ $side }“ an und verliert.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } sagte „{ $side }“ an und lag richtig.
       *[no] { CAPITAL(FORM($card, "the")) } sagte „{ $side }“ an und lag falsch.
    }

verdict_that_team_won =
    { $so ->
        [yes] Spielte für { $side }, und das Team gewann.
       *[no] Spielte für { $side }, und das Team verlor.
    }
verdict_that_unheld = Niemand hatte am Ende { FORM($card, "acc") }, also scheitert ein Ziel, das diese Karte nennt.
verdict_that_with_card =
    { $so ->
        [yes] War am Ende in { ROOM($room) } mit { FORM($card, "dat") }.
       *[no] War am Ende in { ROOM($room) } ohne { FORM($card, "acc") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { CAPITAL(FORM($second_card, "the")) } war am Ende im selben Raum wie { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($second_card, "the")) } war am Ende nicht im selben Raum wie { FORM($card, "the") }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] { CAPITAL(FORM($conditions, "with")) } { $name } und am Ende im selben Raum.
       *[no] { CAPITAL(FORM($conditions, "with")) } { $name } und am Ende im anderen Raum.
    }
verdict_that_met =
    { $so ->
        [yes] Teilte Karten mit { FORM($cards, "dat") }.
       *[no] Teilte nie Karten mit { FORM($cards, "dat") }.
    }
verdict_that_no_share = Teilte nie mit jemandem.
verdict_that_circular = Hing von { $name } ab, und umgekehrt genauso.
verdict_that_partner_won =
    { $so ->
        [yes] Teilte zuerst mit { $name }, und { $name } gewann.
       *[no] Teilte zuerst mit { $name }, und { $name } verlor.
    }
verdict_that_no_call = Machte keine Ansage.
verdict_that_guessed_outcome =
    { $so ->
        [yes] Sagte „{ $side }“ an und lag richtig.
       *[no]
            { $outcome ->
                [neither] Sagte „{ $side }“ an, aber kein Team gewann.
               *[other] Sagte „{ $side }“ an, aber { $second_side } gewann.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] Nannte { FORM($card, "acc") }, und das war die vergrabene Karte.
       *[no] Nannte { FORM($card, "acc") }, aber vergraben war { FORM($second_card, "the") }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] Wählte { $name }, und das war { FORM($card, "the") }.
       *[no] Wählte { $name }, aber das war nicht { FORM($card, "the") }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] Wurde von { FORM($card, "dat") } gewählt.
       *[no] Wurde nicht von { FORM($card, "dat") } gewählt.
    }
verdict_that_on_honour =
    { $so ->
        [yes] Sagte auf Ehrenwort, das Ziel erreicht zu haben.
       *[no] Sagte auf Ehrenwort, das Ziel nicht erreicht zu haben.
    }
verdict_that_lost_early = Hatte zu Beginn der letzten Runde schon verloren und konnte nur noch mit der Ansage des Ausgangs gewinnen.
verdict_that_won_at_once =
    { $so ->
        [yes] Teilte und gewann damit sofort das Spiel.
       *[no] Teilte nie so, dass es den Sieg brachte.
    }
verdict_that_named_nobody = Nannte mit der Kraft dieser Karte niemanden.
verdict_that_named_hostage =
    { $so ->
        [yes] Nannte { $name }, und { $name } war beim letzten Austausch Geisel.
       *[no] Nannte { $name }, aber { $name } wurde in der letzten Runde nicht geschickt.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] Das Spiel ging an Blau.
        [red] Das Spiel ging an Rot.
       *[neither] Das Spiel ging an kein Team.
    }
verdict_that_alive =
    { $so ->
        [yes] Überlebte in { ROOM($room) }.
       *[no] Starb bei der Explosion in { ROOM($room) }.
    }
verdict_that_leading = War am Ende Boss von { ROOM($room) }.
verdict_that_held = Hatte am Ende { FORM($card, "acc") }.
verdict_that_moved =
    { $count ->
        [0] Verließ { ROOM($room) } nie.
        [one] Wechselte einmal den Raum.
       *[other] Wechselte { $count }-mal den Raum.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] War in der einzigen Runde keine Geisel.
               *[1] War in der einzigen Runde Geisel.
            }
       *[other] War in { $count } von { $rounds } Runden Geisel.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] Wählte in der einzigen Runde keinen Boss ab.
               *[1] Wählte in der einzigen Runde einen Boss ab.
            }
       *[other] Wählte in { $count } von { $rounds } Runden einen Boss ab.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] War im Raum, als ein Boss gestürzt wurde.
       *[no] War nie dabei, als ein Boss gestürzt wurde.
    }
verdict_that_not_leading = War am Ende nicht Boss.
verdict_that_led_both =
    { $so ->
        [yes] War am Ende Boss von { ROOM($room) } und zuvor Boss des anderen.
       *[no] War am Ende Boss von { ROOM($room) }, aber nie Boss des anderen.
    }
verdict_that_all_players =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, wie alle anderen auch.
        [1] { CAPITAL(FORM($conditions, "as")) }, aber eine Person war es nicht.
       *[other] { CAPITAL(FORM($conditions, "as")) }, aber { $count } Personen waren es nicht.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, wie alle Überlebenden.
        [1] { CAPITAL(FORM($conditions, "as")) }, aber eine überlebende Person war es nicht.
       *[other] { CAPITAL(FORM($conditions, "as")) }, aber { $count } Überlebende waren es nicht.
    }

verdict_link =
    { $contrast ->
        [yes] aber
       *[no] und
    }
verdict_place =
    { $so ->
        [yes] mit { FORM($card, "dat") }
       *[no] ohne { FORM($card, "acc") }
    }
verdict_then_place =
    { $then_so ->
        [yes] mit { FORM($then_card, "dat") }
       *[no] ohne { FORM($then_card, "acc") }
    }
verdict_pair_with_card_and_with_card = War am Ende in { ROOM($room) } { verdict_place }, { verdict_link } { verdict_then_place }.
verdict_pair_with_card_and_cards_together =
    { $then_so ->
        [yes] War am Ende in { ROOM($room) } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } war im selben Raum wie { FORM($then_card, "the") }.
       *[no] War am Ende in { ROOM($room) } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } war nicht im selben Raum wie { FORM($then_card, "the") }.
    }
verdict_pair_with_card_and_unheld = War am Ende in { ROOM($room) } { verdict_place }, { verdict_link } niemand hatte am Ende { FORM($then_card, "acc") }.
