unrefereed_leader = Elijan un nuevo líder
    .stand_down = El líder deja el mando.
    .appoint = Nombren a otra persona, que tiene que aceptar.
unrefereed_opening = La revelación inicial
    .line_up = Pónganse en fila y guarden silencio.
    .show = Por turnos, muestren su carta a la sala o pasen.
unrefereed_send =
    { $count ->
        [one] Envíen a { $count } jugador
       *[other] Envíen a { $count } jugadores
    }
unrefereed_talk_and_send =
    { $count ->
        [one] Hablen y luego envíen a { $count } jugador
       *[other] Hablen y luego envíen a { $count } jugadores
    }
unrefereed_pick =
    { $count ->
        [one] El líder señala ante su sala a { $count } jugador, y no puede irse él mismo.
       *[other] El líder señala ante su sala a { $count } jugadores, y no puede irse él mismo.
    }
unrefereed_pick_stands =
    { $count ->
        [one] Vale la elección del líder, de { $count } jugador, tal como estaba al sonar la campana.
       *[other] Vale la elección del líder, de { $count } jugadores, tal como estaba al sonar la campana.
    }
unrefereed_leaders_meet = Los líderes se reúnen entre las salas, sin sus rehenes.
unrefereed_change_rooms = Cuando ambos estén listos, los rehenes cambian de sala a la vez.

unrefereed_take_card_aside = { $card }: canjea tu carta por la que se apartó.
unrefereed_second_chance = { $cards }: si ya no puedes ganar, a cambio anunciarás el resultado al final.
unrefereed_step_forward_by_name = { $name } ({ $card }), da un paso al frente. { $question }
unrefereed_step_forward = { $card }, da un paso al frente. { $question }

unrefereed_ask_sudden_end = No muestren sus cartas. ¿Alguien terminó la partida al compartir, antes del último intercambio?
    .hint = Si es así, respondan al resto según estaban las cosas en ese momento.
unrefereed_ask_share_room = ¿En qué sala compartieron?
unrefereed_ask_call =
    { $about ->
        [buried_card] No muestren sus cartas. { $card }: da un paso al frente y di cuál es la carta enterrada.
        [player] No muestren sus cartas. { $card }: da un paso al frente y señala a un jugador.
        [honour] No muestren sus cartas. { $card }: da un paso al frente y di, bajo palabra de honor, si cumpliste tu objetivo.
        [second_chance] No muestren sus cartas. { $card }: si ya habías perdido al empezar la última ronda, da un paso al frente. ¿Quién dices que ganó?
       *[outcome] No muestren sus cartas. { $card }: da un paso al frente. ¿Quién dices que ganó?
    }
unrefereed_ask_buried = ¿Cuál era la carta enterrada?
unrefereed_ask_room = ¿En qué sala está { FORM($card, "the") }?
unrefereed_ask_shared = ¿{ CAPITAL(FORM($card, "the")) } compartió cartas con { FORM($other, "the") }?
unrefereed_since_dealt = Solo cuenta lo compartido desde la última vez que { FORM($card, "the") } cambió de manos.
unrefereed_ask_set_aside = ¿{ CAPITAL(FORM($card, "the")) } sigue siendo la carta apartada para { FORM($taker, "the") }?
unrefereed_ask_condition = ¿{ CAPITAL(FORM($card, "the")) } está en estado { FORM($conditions, "as") }?
unrefereed_ask_all_players = ¿Todos los jugadores están en estado { FORM($condition, "as") }?
    .hint = Los muertos también cuentan.
unrefereed_ask_all_survivors = ¿Todos los supervivientes están en estado { FORM($condition, "as") }?
unrefereed_skip_fallen = No cuenten { FORM($card, "a") }, que murió.
unrefereed_skip_roamers = No cuenten a quienes no tienen sala.

unrefereed_done = Listo
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Nadie se presenta
unrefereed_no_holder = Nadie tiene esa carta
unrefereed_another_card = Otra carta
unrefereed_sudden_share = { CAPITAL(FORM($card, "the")) } compartió cartas con { FORM($other, "the") }
unrefereed_winning_share =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } compartió cartas
        [colour] { CAPITAL(FORM($card, "the")) } compartió colores
       *[either] { CAPITAL(FORM($card, "the")) } compartió cartas o colores
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } compartió cartas sin estar ya en estado { FORM($conditions, "as") }
        [colour] { CAPITAL(FORM($card, "the")) } compartió colores sin estar ya en estado { FORM($conditions, "as") }
       *[either] { CAPITAL(FORM($card, "the")) } compartió cartas o colores sin estar ya en estado { FORM($conditions, "as") }
    }
