verdict_that_outcome =
    { $outcome ->
        [blue] O time azul vence.
        [red] O time vermelho vence.
       *[neither] Nenhum time vence.
    }
    .title =
        { $outcome ->
            [blue] Vitória azul
            [red] Vitória vermelha
           *[neither] Nenhum time vence
        }
verdict_that_won_alone = Só { FORM($card, "the") } vence.
    .title = Só { FORM($card, "the") } vence
verdict_that_contagion_won = Os zumbis vencem.
    .title = Os zumbis vencem
verdict_that_as_written = { $text }

verdict_that_passed_call = { $name }, { FORM($card, "the") }, não deu palpite.
verdict_that_called_player = { $name }, { FORM($card, "the") }, indicou { $second_name }.
verdict_that_called_card = { $name }, { FORM($card, "the") }, indicou { FORM($second_card, "the") }.
verdict_that_called_side = { $name }, { FORM($card, "the") }, deu o palpite “{ $side }”.
verdict_that_called_honour =
    { $so ->
        [yes] { $name }, { FORM($card, "the") }, disse que sim, sob palavra de honra.
       *[no] { $name }, { FORM($card, "the") }, disse que não, sob palavra de honra.
    }
verdict_that_stood_in = { CAPITAL(FORM($card, "the")) } era a carta enterrada, então { FORM($second_card, "the") } assumiu o lugar.
verdict_that_treated =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } comparou cartas com { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } nunca comparou cartas com { FORM($second_card, "the") } e morreu.
    }
verdict_that_mended =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } comparou cartas com { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } nunca comparou cartas com { FORM($second_card, "the") }, então a bomba falhou.
    }
verdict_that_held_back = { CAPITAL(FORM($card, "the")) } não explodiu, porque a primeira explosão já tinha atingido { FORM($second_card, "the") }.
verdict_that_blew_up =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } explodiu a { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } explodiu a { ROOM($room) } e não atingiu { FORM($second_card, "the") }.
    }
verdict_that_lived = { CAPITAL(FORM($card, "the")) } sobreviveu.
verdict_that_in_blast =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } morreu na { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } sobreviveu na { ROOM($room) }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) comparou cartas com { $second_name } ({ $second_card }), o que encerra a partida.
verdict_that_room_died =
    { $card_count ->
        [0] Todos na { ROOM($room) } morreram.
       *[other] Todos na { ROOM($room) } morreram, menos { FORM($card, "the") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) comparou cartas com { $second_name } ({ $second_card }), o que encerra a partida. Ninguém morre.
       *[colour] { $name } ({ $card }) comparou cores com { $second_name } ({ $second_card }), o que encerra a partida. Ninguém morre.
    }
verdict_that_only_infected = Só restaram zumbis. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] Entre os dois times, o azul levou a melhor.
        [red] Entre os dois times, o vermelho levou a melhor.
       *[neither] Nenhum time levou a melhor.
    }
verdict_that_overruled = Mesmo assim: { $because } { verdict_that_won_alone }

verdict_that_cards_ended_it = { CAPITAL(FORM($card, "the")) } comparou cartas com { FORM($second_card, "the") }, o que encerra a partida.
verdict_that_card_won_it = { CAPITAL(FORM($card, "the")) } fez a comparação que encerra a partida. Ninguém morre.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] Todos na sala deles morreram.
               *[other] Todos na sala deles morreram, mas a explosão poupa { FORM($card, "the") }.
            }
       *[other]
            { $card_count ->
                [0] Todos na { ROOM($room) } morreram.
               *[other] Todos na { ROOM($room) } morreram, mas a explosão poupa { FORM($card, "the") }.
            }
    }
verdict_that_avoided = Mesmo assim: { FORM($card, "the") } nunca comparou cartas com { FORM($later_cards, "the") }. { verdict_that_won_alone }
verdict_that_infected_lose = Quem for { FORM($conditions, "as") } perde, seja qual for a carta.
verdict_that_bonds_count = Para quem está { FORM($conditions, "as") }, a vitória depende só de onde está seu par.
verdict_that_no_calls = Não há palpites, então ninguém vence por palpite.
verdict_that_bet_settled =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } deu o palpite “{ $side }” e vence.
       *[no] { CAPITAL(FORM($card, "the")) } deu o palpite “{ $side }” e perde.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } deu o palpite “{ $side }” e acertou.
       *[no] { CAPITAL(FORM($card, "the")) } deu o palpite “{ $side }” e errou.
    }

verdict_that_team_won =
    { $so ->
        [yes] Jogou pelo time { $side }, que venceu.
       *[no] Jogou pelo time { $side }, que perdeu.
    }
verdict_that_unheld = Ninguém tinha { FORM($card, "the") } no fim, então um objetivo que cita essa carta fracassa.
verdict_that_with_card =
    { $so ->
        [yes] Terminou na { ROOM($room) } com { FORM($card, "the") }.
       *[no] Terminou na { ROOM($room) }, longe { FORM($card, "de") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { CAPITAL(FORM($second_card, "the")) } terminou com { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($second_card, "the")) } terminou longe { FORM($card, "de") }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] Estava { FORM($conditions, "as") } com { $name } e terminou na mesma sala.
       *[no] Estava { FORM($conditions, "as") } com { $name } e terminou na outra sala.
    }
verdict_that_met =
    { $so ->
        [yes] Comparou cartas com { FORM($cards, "the") }.
       *[no] Nunca comparou cartas com { FORM($cards, "the") }.
    }
verdict_that_no_share = Nunca comparou com ninguém.
verdict_that_circular = Dependia do resultado de { $name }, e vice-versa.
verdict_that_partner_won =
    { $so ->
        [yes] Comparou primeiro com { $name }, que venceu.
       *[no] Comparou primeiro com { $name }, que perdeu.
    }
verdict_that_no_call = Não deu palpite.
verdict_that_guessed_outcome =
    { $so ->
        [yes] Deu o palpite “{ $side }” e acertou.
       *[no]
            { $outcome ->
                [neither] Deu o palpite “{ $side }”, mas nenhum time venceu.
               *[other] Deu o palpite “{ $side }”, mas o time { $second_side } venceu.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] Indicou { FORM($card, "the") }, que era a carta enterrada.
       *[no] Indicou { FORM($card, "the") }, mas a carta enterrada era { FORM($second_card, "the") }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] Escolheu { $name }, que era { FORM($card, "the") }.
       *[no] Escolheu { $name }, que não era { FORM($card, "the") }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] Foi a escolha { FORM($card, "de") }.
       *[no] Não foi a escolha { FORM($card, "de") }.
    }
verdict_that_on_honour =
    { $so ->
        [yes] Disse, sob palavra de honra, que cumpriu seu objetivo.
       *[no] Disse, sob palavra de honra, que não cumpriu seu objetivo.
    }
verdict_that_lost_early = Já tinha perdido no início da última rodada, então só podia vencer acertando o resultado.
verdict_that_won_at_once =
    { $so ->
        [yes] Fez uma comparação que deu a vitória na hora.
       *[no] Nunca fez uma comparação que desse a vitória.
    }
verdict_that_named_nobody = Não indicou ninguém com o poder desta carta.
verdict_that_named_hostage =
    { $so ->
        [yes] Indicou { $name }, que foi refém na última travessia.
       *[no] Indicou { $name }, que não foi refém na última rodada.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] A partida ficou com o time azul.
        [red] A partida ficou com o time vermelho.
       *[neither] A partida não ficou com nenhum time.
    }
verdict_that_alive =
    { $so ->
        [yes] Sobreviveu na { ROOM($room) }.
       *[no] Morreu na explosão da { ROOM($room) }.
    }
verdict_that_leading = Liderava a { ROOM($room) } no fim.
verdict_that_held = Tinha { FORM($card, "the") } no fim.
verdict_that_moved =
    { $count ->
        [0] Nunca saiu da { ROOM($room) }.
        [one] Mudou de sala { $count } vez.
       *[other] Mudou de sala { $count } vezes.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] Não foi refém na única rodada.
               *[1] Foi refém na única rodada.
            }
       *[other] Foi refém em { $count } das { $rounds } rodadas.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] Não derrubou nenhum líder no voto na única rodada.
               *[1] Derrubou um líder no voto na única rodada.
            }
       *[other] Derrubou um líder no voto em { $count } das { $rounds } rodadas.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] Estava na sala quando um líder foi derrubado.
       *[no] Nenhum líder foi derrubado na sua presença.
    }
verdict_that_not_leading = Não era líder no fim.
verdict_that_led_both =
    { $so ->
        [yes] Liderava a { ROOM($room) } no fim e já tinha liderado a outra.
       *[no] Liderava a { ROOM($room) } no fim, mas nunca liderou a outra.
    }
verdict_that_all_players =
    { $count ->
        [0] Era { FORM($conditions, "as") }, como todos os jogadores.
        [1] Era { FORM($conditions, "as") }, mas um jogador não era.
       *[other] Era { FORM($conditions, "as") }, mas { $count } jogadores não eram.
    }
verdict_that_all_survivors =
    { $count ->
        [0] Era { FORM($conditions, "as") }, como todos os sobreviventes.
        [1] Era { FORM($conditions, "as") }, mas um sobrevivente não era.
       *[other] Era { FORM($conditions, "as") }, mas { $count } sobreviventes não eram.
    }

verdict_link =
    { $contrast ->
        [yes] mas
       *[no] e
    }
verdict_place =
    { $so ->
        [yes] com { FORM($card, "the") }
       *[no] longe { FORM($card, "de") }
    }
verdict_then_place =
    { $then_so ->
        [yes] com { FORM($then_card, "the") }
       *[no] longe { FORM($then_card, "de") }
    }
verdict_pair_with_card_and_with_card = Terminou na { ROOM($room) } { verdict_place }, { verdict_link } { verdict_then_place }.
verdict_pair_with_card_and_cards_together = Terminou na { ROOM($room) } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } terminou { verdict_then_place }.
verdict_pair_with_card_and_unheld = Terminou na { ROOM($room) } { verdict_place }, { verdict_link } ninguém tinha { FORM($then_card, "the") } no fim.
