verdict_that_outcome =
    { $outcome ->
        [blue] Gana el equipo Azul.
        [red] Gana el equipo Rojo.
       *[neither] No gana ningún equipo.
    }
    .title =
        { $outcome ->
            [blue] Gana el Azul
            [red] Gana el Rojo
           *[neither] Ningún equipo gana
        }
verdict_that_won_alone = { CAPITAL(FORM($card, "the")) } gana en solitario.
    .title = { CAPITAL(FORM($card, "the")) } gana en solitario
verdict_that_contagion_won = Ganan los zombis.
    .title = Ganan los zombis
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name }, { FORM($card, "the") }, no hizo ningún anuncio.
verdict_that_called_player = { $name }, { FORM($card, "the") }, señaló a { $second_name }.
verdict_that_called_card = { $name }, { FORM($card, "the") }, anunció: { FORM($second_card, "the") }.
verdict_that_called_side = { $name }, { FORM($card, "the") }, anunció «{ $side }».
verdict_that_called_honour =
    { $so ->
        [yes] { $name }, { FORM($card, "the") }, dijo que sí, bajo palabra de honor.
       *[no] { $name }, { FORM($card, "the") }, dijo que no, bajo palabra de honor.
    }
verdict_that_stood_in = { CAPITAL(FORM($card, "the")) } era la carta enterrada, así que { FORM($second_card, "the") } hizo de suplente.
verdict_that_treated =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } compartió cartas con { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } nunca compartió cartas con { FORM($second_card, "the") }, y murió.
    }
verdict_that_mended =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } compartió cartas con { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } nunca compartió cartas con { FORM($second_card, "the") }, así que la bomba falló.
    }
verdict_that_held_back = { CAPITAL(FORM($card, "the")) } no explotó, porque la primera explosión ya había alcanzado { FORM($second_card, "a") }.
verdict_that_blew_up =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } hizo explotar { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } hizo explotar { ROOM($room) } y no alcanzó { FORM($second_card, "a") }.
    }
verdict_that_lived = { CAPITAL(FORM($card, "the")) } sobrevivió.
verdict_that_in_blast =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } murió en { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } sobrevivió en { ROOM($room) }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) compartió cartas con { $second_name } ({ $second_card }), lo que termina la partida.
verdict_that_room_died =
    { $card_count ->
        [0] En { ROOM($room) } murieron todos.
       *[other] En { ROOM($room) } murieron todos, salvo { FORM($card, "the") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) compartió cartas con { $second_name } ({ $second_card }), lo que termina la partida. Nadie muere.
       *[colour] { $name } ({ $card }) compartió colores con { $second_name } ({ $second_card }), lo que termina la partida. Nadie muere.
    }
verdict_that_only_infected = Solo quedan zombis. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] De los dos equipos, el Azul quedó por delante.
        [red] De los dos equipos, el Rojo quedó por delante.
       *[neither] Ningún equipo quedó por delante.
    }
verdict_that_overruled = Aun así: { $because } { verdict_that_won_alone }

verdict_that_cards_ended_it = { CAPITAL(FORM($card, "the")) } compartió cartas con { FORM($second_card, "the") }, lo que termina la partida.
verdict_that_card_won_it = { CAPITAL(FORM($card, "the")) } compartió, y eso termina la partida. Nadie muere.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] En su sala murieron todos.
               *[other] En su sala murieron todos, pero la explosión perdona { FORM($card, "a") }.
            }
       *[other]
            { $card_count ->
                [0] En { ROOM($room) } murieron todos.
               *[other] En { ROOM($room) } murieron todos, pero la explosión perdona { FORM($card, "a") }.
            }
    }
verdict_that_avoided = Aun así: { FORM($card, "the") } nunca compartió cartas con { FORM($later_cards, "the") }. { verdict_that_won_alone }
verdict_that_infected_lose = Quien esté en estado { FORM($conditions, "as") } pierde, sea cual sea su carta.
verdict_that_bonds_count = Quien esté en estado { FORM($conditions, "as") } solo gana según dónde esté la otra persona.
verdict_that_no_calls = No se hacen anuncios, así que nadie gana con uno.
verdict_that_bet_settled =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } anunció «{ $side }» y gana.
       *[no] { CAPITAL(FORM($card, "the")) } anunció «{ $side }» y pierde.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } anunció «{ $side }» y acertó.
       *[no] { CAPITAL(FORM($card, "the")) } anunció «{ $side }» y se equivocó.
    }

verdict_that_team_won =
    { $so ->
        [yes] Jugó con el equipo { $side }, que ganó.
       *[no] Jugó con el equipo { $side }, que perdió.
    }
verdict_that_unheld = Nadie tenía { FORM($card, "the") } al final, así que un objetivo que nombre esa carta no se cumple.
verdict_that_with_card =
    { $so ->
        [yes] Terminó en { ROOM($room) } con { FORM($card, "the") }.
       *[no] Terminó en { ROOM($room) } lejos { FORM($card, "de") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { CAPITAL(FORM($second_card, "the")) } terminó con { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($second_card, "the")) } terminó lejos { FORM($card, "de") }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] Estaba en estado { FORM($conditions, "as") } hacia { $name }, y terminaron en la misma sala.
       *[no] Estaba en estado { FORM($conditions, "as") } hacia { $name }, y terminaron en salas distintas.
    }
verdict_that_met =
    { $so ->
        [yes] Compartió cartas con { FORM($cards, "the") }.
       *[no] Nunca compartió cartas con { FORM($cards, "the") }.
    }
verdict_that_no_share = Nunca compartió con nadie.
verdict_that_circular = Su suerte dependía de la de { $name }, y viceversa.
verdict_that_partner_won =
    { $so ->
        [yes] Compartió primero con { $name }, que ganó.
       *[no] Compartió primero con { $name }, que perdió.
    }
verdict_that_no_call = No hizo ningún anuncio.
verdict_that_guessed_outcome =
    { $so ->
        [yes] Anunció «{ $side }» y acertó.
       *[no]
            { $outcome ->
                [neither] Anunció «{ $side }», pero no ganó ningún equipo.
               *[other] Anunció «{ $side }», pero ganó el equipo { $second_side }.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] Señaló { FORM($card, "a") }, que era la carta enterrada.
       *[no] Señaló { FORM($card, "a") }, pero la carta enterrada era { FORM($second_card, "the") }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] Eligió a { $name }, que era { FORM($card, "the") }.
       *[no] Eligió a { $name }, que no era { FORM($card, "the") }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] Fue la persona elegida por { FORM($card, "the") }.
       *[no] No fue la persona elegida por { FORM($card, "the") }.
    }
verdict_that_on_honour =
    { $so ->
        [yes] Dijo, bajo palabra de honor, que había cumplido su objetivo.
       *[no] Dijo, bajo palabra de honor, que no había cumplido su objetivo.
    }
verdict_that_lost_early = Ya había perdido al empezar la última ronda, así que solo podía ganar acertando el resultado.
verdict_that_won_at_once =
    { $so ->
        [yes] Compartió y ganó la partida al instante.
       *[no] Nunca compartió de un modo que le diera la partida.
    }
verdict_that_named_nobody = No señaló a nadie con el poder de esta carta.
verdict_that_named_hostage =
    { $so ->
        [yes] Señaló a { $name }, que fue rehén en el último intercambio.
       *[no] Señaló a { $name }, a quien no enviaron en la última ronda.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] La partida fue para el equipo Azul.
        [red] La partida fue para el equipo Rojo.
       *[neither] La partida no fue para ningún equipo.
    }
verdict_that_alive =
    { $so ->
        [yes] Sobrevivió en { ROOM($room) }.
       *[no] Murió en la explosión de { ROOM($room) }.
    }
verdict_that_leading = Lideraba { ROOM($room) } al final.
verdict_that_held = Tenía { FORM($card, "the") } al final.
verdict_that_moved =
    { $count ->
        [0] Nunca salió de { ROOM($room) }.
        [one] Cambió de sala { $count } vez.
       *[other] Cambió de sala { $count } veces.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] No fue rehén en la única ronda.
               *[1] Fue rehén en la única ronda.
            }
       *[other] Fue rehén en { $count } de las { $rounds } rondas.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] No derrocó con su voto a ningún líder en la única ronda.
               *[1] Derrocó con su voto a un líder en la única ronda.
            }
       *[other] Derrocó con su voto a un líder en { $count } de las { $rounds } rondas.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] Estaba en la sala cuando derrocaron a un líder.
       *[no] No derrocaron a ningún líder en su presencia.
    }
verdict_that_not_leading = No era líder al final.
verdict_that_led_both =
    { $so ->
        [yes] Lideraba { ROOM($room) } al final y había liderado la otra sala.
       *[no] Lideraba { ROOM($room) } al final, pero nunca lideró la otra sala.
    }
verdict_that_all_players =
    { $count ->
        [0] Estaba en estado { FORM($conditions, "as") }, como todos los jugadores.
        [1] Estaba en estado { FORM($conditions, "as") }, pero un jugador no.
       *[other] Estaba en estado { FORM($conditions, "as") }, pero { $count } jugadores no.
    }
verdict_that_all_survivors =
    { $count ->
        [0] Estaba en estado { FORM($conditions, "as") }, como todos los supervivientes.
        [1] Estaba en estado { FORM($conditions, "as") }, pero un superviviente no.
       *[other] Estaba en estado { FORM($conditions, "as") }, pero { $count } supervivientes no.
    }

verdict_link =
    { $contrast ->
        [yes] pero
       *[no] y
    }
verdict_place =
    { $so ->
        [yes] con { FORM($card, "the") }
       *[no] lejos { FORM($card, "de") }
    }
verdict_then_place =
    { $then_so ->
        [yes] con { FORM($then_card, "the") }
       *[no] lejos { FORM($then_card, "de") }
    }
verdict_pair_with_card_and_with_card = Terminó en { ROOM($room) } { verdict_place }, { verdict_link } { verdict_then_place }.
verdict_pair_with_card_and_cards_together = Terminó en { ROOM($room) } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } terminó { verdict_then_place }.
verdict_pair_with_card_and_unheld = Terminó en { ROOM($room) } { verdict_place }, { verdict_link } nadie tenía { FORM($then_card, "the") } al final.
