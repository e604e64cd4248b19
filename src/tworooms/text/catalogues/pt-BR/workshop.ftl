workshop_wins_with_team =
    { $team ->
        [blue] Você vence se o time azul vencer.
        [red] Você vence se o time vermelho vencer.
       *[either] Você vence se seu time vencer.
    }
workshop_not_with_team = Você é de um time, mas não vence só porque ele venceu.
workshop_on_honour = No fim, perguntam se você venceu. Você vence se disser que sim, sob palavra de honra.
workshop_wins_if =
    { $needs ->
        [all] Você vence se, no fim, tudo isto for verdade:
        [any] Você vence se, no fim, pelo menos um destes itens for verdade:
        [none] Você vence se, no fim, nada disto for verdade:
        [not_all] Você vence se, no fim, pelo menos um destes itens for falso:
       *[this] Você vence se, no fim, isto for verdade:
    }
workshop_group =
    { $needs ->
        [any] Pelo menos um destes itens é verdade:
        [none] Nada disto é verdade:
        [not_all] Pelo menos um destes itens é falso:
       *[all] Tudo isto é verdade:
    }
workshop_with =
    { $so ->
        [yes] Você está na mesma sala que { FORM($card, "the") }.
       *[no] Você não está na mesma sala que { FORM($card, "the") }.
    }
workshop_together =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } e { FORM($other, "the") } estão na mesma sala.
       *[no] { CAPITAL(FORM($card, "the")) } e { FORM($other, "the") } estão em salas diferentes.
    }
workshop_shared =
    { $so ->
        [yes] Você comparou cartas com { FORM($card, "the") }.
       *[no] Você não comparou cartas com { FORM($card, "the") }.
    }
workshop_outcome =
    { $outcome ->
        [blue] O time azul venceu.
        [red] O time vermelho venceu.
       *[neither] Nenhum time venceu.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] O time azul não venceu.
        [red] O time vermelho não venceu.
       *[neither] Um dos times venceu.
    }
workshop_alive =
    { $so ->
        [yes] Você sobreviveu.
       *[no] Você morreu.
    }
workshop_leader =
    { $so ->
        [yes] Você lidera uma sala.
       *[no] Você não lidera uma sala.
    }
workshop_stayed =
    { $so ->
        [yes] Você nunca saiu da sua primeira sala.
       *[no] Você saiu da sua primeira sala pelo menos uma vez.
    }
workshop_hostage =
    { $count ->
        [1] Você foi refém pelo menos uma vez.
       *[other] Você foi refém pelo menos { $count } vezes.
    }
workshop_not_hostage =
    { $count ->
        [1] Você nunca foi refém.
       *[other] Você foi refém menos de { $count } vezes.
    }
workshop_unheld = Se ninguém tiver { FORM($cards, "the") } no fim, você perde, aconteça o que acontecer.
workshop_starts = No início, você está { FORM($condition, "as") }.
workshop_gives = Quem comparar cartas com você fica { FORM($condition, "as") } e recebe o aviso: “{ $meaning }”
workshop_absent = uma carta que não está aqui
    .the = uma carta que não está aqui
    .de = de uma carta que não está aqui
workshop_cleanses = Quem comparar cartas com você perde todas as condições.
workshop_power = Você tem um poder:
workshop_power_uses =
    { $uses ->
        [once] Você pode usá-lo uma vez.
        [once_a_round] Você pode usá-lo uma vez por rodada.
       *[unlimited] Você pode usá-lo quantas vezes quiser.
    }
workshop_power_not_last = Você não pode usá-lo na última rodada.
workshop_power_room =
    { $room ->
        [larger] Sua sala tem que ser a maior.
        [smaller] Sua sala tem que ser a menor.
       *[even] Sua sala tem que ter um número par de jogadores.
    }

workshop_power_of =
    .agent = Forçar comparação, como o Agente
    .bouncer = Expulsar, como o Porteiro
    .cupid = Criar romance, como o Cupido
    .enforcer = Fazer dois compararem, como o Inspetor
    .eris = Criar guerra, como Éris
    .mayor = Votar em dobro, como o Prefeito
    .security = Reter um jogador, como o Segurança
    .tentaclese = Puxar, como o Tentaculoso
    .usurper = Tomar a liderança, como o Usurpador

workshop_never_wins = Esta carta nunca pode vencer.
workshop_never_loses = Esta carta nunca pode perder.
workshop_contradiction = As partes dela se contradizem.
workshop_tautology = As partes dela cobrem todos os casos.
workshop_unless_converted = Só um novo objetivo, por romance, guerra ou mordida de zumbi, pode mudar isso.
workshop_unless_alone = Mas ela perde se outra carta vencer sem mais ninguém.
workshop_fact_two_rooms = Só há duas salas.
workshop_fact_own_room = Uma carta está sempre na mesma sala que ela mesma.
workshop_fact_own_share = Ninguém compara cartas consigo.
workshop_fact_one_outcome = Uma partida tem um só resultado: vence o time azul, o vermelho ou nenhum.
workshop_fact_a_team_wins = Com este baralho, um dos times vence, a menos que uma carta vença sem mais ninguém.
workshop_fact_endings = Com este baralho, o resultado e quem morre dependem de onde terminam { FORM($cards, "the") }.
workshop_fact_hostages_move = Um refém muda de sala.
workshop_fact_only_hostages_move = Com este baralho, só reféns mudam de sala.
workshop_fact_hostage_counts = Ser refém mais vezes inclui ser refém menos vezes.
workshop_fact_rounds =
    { $count ->
        [one] Esta partida tem uma rodada, então ninguém é refém mais de uma vez.
       *[other] Esta partida tem { $count } rodadas, então ninguém é refém mais de { $count } vezes.
    }
workshop_fact_leaders_stay = Quem é refém em todas as rodadas vai na última travessia e não pode liderar depois dela.
workshop_fact_cannot_share = { CAPITAL(FORM($card, "the")) } não pode comparar cartas, e nada neste baralho muda isso.
workshop_fact_shares_once = Quem está com paranoia compara só uma vez, e nada neste baralho muda isso.
workshop_fact_swaps = Quem compara cartas com { FORM($card, "the") } entrega a própria carta.
workshop_fact_wins_at_once = Comparar cartas com { FORM($card, "the") } encerra a partida, e só essa carta vence.
workshop_fact_exchanged = Ninguém tem { FORM($card, "the") } no fim, pois essa carta é trocada na última rodada.
workshop_power_blocked = Ela não pode usar o poder enquanto estiver { FORM($condition, "as") }.
workshop_effect_blocked = Enquanto estiver { FORM($condition, "as") }, ela não pode escolher comparar cartas, então o efeito raramente vai funcionar.
workshop_power_one_round = O poder dela não pode ser usado na última rodada, e esta partida não tem outra.
workshop_names_absent = O objetivo dela cita uma carta que não está aqui.
workshop_deck_needs = Um baralho com esta carta também precisa { FORM($cards, "de") }.

workshop_on_phones = Com um celular por pessoa, o app arbitra a carta.
workshop_on_one_phone = Com um celular só, o app distribui a carta.
workshop_on_the_timer = Com o cronômetro e cartas impressas, os próprios jogadores julgam.

workshop_trial =
    { $games ->
        [one] Jogo de bots: ela venceu { $percent }% de uma partida entre { $players } bots (intervalo de 95%: de { $low }% a { $high }%).
       *[other] Jogo de bots: ela venceu { $percent }% de { $games } partidas entre { $players } bots (intervalo de 95%: de { $low }% a { $high }%).
    }
workshop_trial_on_honour =
    Bots não conseguem avaliar uma carta que vence por palavra de honra, pois só tiram cara ou coroa. Ela esteve em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } entre { $players } bots.
workshop_trial_of_one = { CAPITAL(FORM($card, "the")) } venceu { $percent }%.
workshop_trial_caveat = Pessoas blefam e negociam, então na sua mesa será diferente.
workshop_trial_added = O baralho dos bots também tinha { FORM($cards, "the") }.
workshop_trial_small_deck = Não deu para testar seu baralho com ela, então os bots usaram um pequeno.
workshop_trial_short_rounds = As rodadas dos bots foram reduzidas para { $minutes } minutos.
workshop_no_deck = Não deu para montar um baralho com esta carta. { $cause }
workshop_too_slow = Os bots não terminaram a tempo uma partida com esta carta. Tente de novo daqui a pouco.
workshop_too_many_checks = São muitas mudanças de uma vez. Espere um pouco.
workshop_too_many_trials = São muitas partidas de bots. Tente de novo em um minuto.
workshop_busy = Os bots estão ocupados com outras cartas. Tente de novo daqui a pouco.
