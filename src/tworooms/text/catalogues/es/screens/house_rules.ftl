house_rules_title = Reglas de la casa
house_rules_own_rounds = Rondas y rehenes a medida
house_rules_own_rounds_hint = De una a nueve rondas, para cualquier número de jugadores.
house_rules_rounds = Número de rondas
house_rules_fewer_rounds = Una ronda menos
house_rules_more_rounds = Una ronda más
house_rules_each_room_sends = Rehenes de cada sala
house_rules_fewer_hostages = Un rehén menos en la ronda { $round }
house_rules_more_hostages = Un rehén más en la ronda { $round }
house_rules_set_rounds =
    { $rounds ->
        [one] En vez de esto, tus reglas de la casa, más abajo, fijan { $rounds } ronda.
       *[other] En vez de esto, tus reglas de la casa, más abajo, fijan { $rounds } rondas.
    }
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } ronda, enviando { $hostages }
       *[other] { $rounds } rondas, enviando { $hostages }
    }
house_rules_odd_card = La carta impar
house_rules_odd_card_hint = Ocupa el lugar que sobra cuando los equipos están igualados.
house_rules_odd_card_in_brief = Otra carta impar
house_rules_premature_loss = Derrota prematura
house_rules_premature_loss_hint = Una carta gris que ya perdió al llegar la última ronda tiene una segunda oportunidad: anunciar el equipo ganador.
