offers_pick = Marca quién va a la otra sala.
offers_pick_by_bell = Marca quién se va: la campana envía a quien elijas.
offers_pick_and_send = Marca quién se va y envía cuando quieras. Es definitivo.

offers_hitch =
    { $hitch ->
        [face_up] Su carta está boca arriba, así que no se compartiría nada.
        [seized] El mando ya está usurpado. Tu carta quedaría boca arriba y no liderarías.
        [no_voting] El mando está usurpado: mientras siga así, no hay voto que doblar.
        [cancelled] El otro equipo ya usó aquí este poder. Ningún voto contaría doble esta ronda, ni el suyo ni el tuyo.
        [doubled_already] Tu voto ya cuenta doble.
        [held] Ya está bajo custodia.
        [leads] Tiene el mando, y a un líder no se le puede enviar de todos modos.
       *[too_few] Quedan muy pocos libres, así que aún se le podría enviar.
    }

offers_draw_leader = Sortea un líder, si la sala no tiene.
offers_skip_call = Continúa sin el anuncio pendiente.
offers_move_on =
    { $phase ->
        [leaders] Sortea el nuevo líder de la sala.
        [opening] Pasa en nombre de quien tiene el turno.
       *[other] Envía la selección del líder y la completa por sorteo. Si la sala no tiene líder, se sortea uno.
    }

offers_wait_for_start = Esperando a que el anfitrión empiece.
offers_wait_for_leader =
    { $room ->
        [both] Esperando un nuevo líder en ambas salas.
       *[other] Esperando un nuevo líder en { ROOM($room) }.
    }
offers_wait_for_opening =
    { $room ->
        [both] Esperando la revelación inicial en ambas salas.
       *[other] Esperando la revelación inicial en { ROOM($room) }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] Esperando a los rehenes de ambas salas.
       *[other] Esperando a los rehenes de { ROOM($room) }.
    }
offers_wait_for_calls = Esperando los anuncios finales.

offers_task = Compartir cartas con { FORM($card, "the") }
offers_task_if_buried = Compartir cartas con { FORM($card, "the") }, si { FORM($buried, "the") } es la carta enterrada
offers_task_shun =
    { $done ->
        [yes] Compartir cartas con { FORM($card, "the") }, lo que cuenta en tu contra
       *[no] Evitar compartir cartas con { FORM($card, "the") }
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] Compartir cartas con { FORM($card, "the") }, lo que cuenta en tu contra si { FORM($buried, "the") } es la carta enterrada
       *[no] Evitar compartir cartas con { FORM($card, "the") }, si { FORM($buried, "the") } es la carta enterrada
    }
offers_task_named = Señalar a un rehén del último intercambio: { $name }

offers_ask_outcome = ¿Qué equipo ganó?
offers_ask_honour = Bajo palabra de honor: ¿cumpliste el objetivo de tu carta?

offers_aim_love = Solo ganas si terminas en la misma sala que { $name }.
offers_aim_hate = Solo ganas si terminas en la sala donde no esté { $name }.
offers_aim_call = Solo ganas si anuncias el resultado tras el último intercambio y aciertas.
offers_aim_contagion =
    { $among ->
        [everyone] Solo ganas si al final todos los jugadores están en estado { FORM($condition, "as") }.
       *[survivors] Solo ganas si al final todos los supervivientes están en estado { FORM($condition, "as") }.
    }
