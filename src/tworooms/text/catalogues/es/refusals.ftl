refusals_host_only = Solo el anfitrión puede hacer eso.
refusals_players_only = Solo un jugador puede hacer eso.

refusals_not_started = La partida aún no ha empezado.
refusals_leaders_first = Primero, ambas salas necesitan un nuevo líder.
refusals_in_opening = Durante la revelación inicial no se hace nada más.
refusals_in_round = Eso no se hace durante una ronda.
refusals_after_bell = Ya sonó la campana.
refusals_after_last_exchange = Ya se hizo el último intercambio.
refusals_game_over = La partida terminó.
refusals_paused = La partida está en pausa.
refusals_too_late = Demasiado tarde: la partida ya avanzó.
refusals_no_such_player = Esa persona no está en esta partida.
refusals_in_no_room = No estás en ninguna sala, así que solo puedes hablar.
refusals_you_are_away = Figuras como ausente. Primero avisa de que volviste.
refusals_hostages_final = Los rehenes de esta sala son definitivos.
refusals_yourself = Elige a otra persona.
refusals_repeated = Señala a cada jugador una sola vez.
refusals_other_room = { $name } no está en tu sala.
refusals_not_across = { $name } no está en la otra sala.
refusals_is_away = { $name } está ausente.

refusals_untimed = Esta partida no tiene reloj.
refusals_started = La partida ya empezó.
refusals_cannot_pause = Solo el anfitrión o un líder pueden pausar y reanudar.
refusals_already_paused = La partida ya está en pausa.
refusals_not_paused = La partida no está en pausa.

refusals_has_leader = Esta sala ya tiene líder.
refusals_self_appointed = Tiene que nombrarte otra persona.
refusals_not_leader = Solo quien lidera la sala puede hacer eso.
refusals_no_offer = Nadie te está ofreciendo el mando.
refusals_lead_seized = El mando está usurpado, así que esta ronda no se vota.
refusals_led_last = { $name } lideró la ronda anterior.
refusals_hand_back = { $name } te cedió el mando: no puedes devolvérselo esta ronda.
refusals_already_leads = { $name } ya tiene el mando.

refusals_before_bell = Los rehenes se envían después de la campana.
refusals_leader_stays = No se puede enviar al líder.
refusals_others_are_free = Quien está bajo custodia solo se va si quedan muy pocos libres.
refusals_held = { $name } está bajo custodia esta ronda.
refusals_hostage_count =
    { $count ->
        [one] Esta ronda, cada sala envía a { $count } jugador.
       *[other] Esta ronda, cada sala envía a { $count } jugadores.
    }

refusals_lapsed = Esta solicitud ya no se puede completar.
refusals_secret_cards = En esta partida las cartas son secretas.
refusals_no_colours = En esta partida solo se muestran cartas enteras.
refusals_face_up = Tu carta ya está boca arriba.
refusals_not_asked = Esa persona no te está pidiendo compartir.
refusals_request_changed =
    { $what ->
        [card] { $name } ahora pide compartir cartas, no colores. No se mostró nada.
       *[colour] { $name } ahora pide compartir colores, no cartas. No se mostró nada.
    }
refusals_not_asking = No le estás pidiendo compartir a nadie.
refusals_not_your_turn = No es tu turno.
refusals_condition = Estás en estado { FORM($condition, "as") }. { $meaning }

refusals_no_power = Tu carta no tiene ningún poder.
refusals_power_spent = Ya usaste tu poder.
refusals_power_spent_this_round = Ya usaste tu poder en esta ronda.
refusals_power_in_last_round = Tu poder no se puede usar en la última ronda.
refusals_power_before_last_round = Tu poder solo se puede usar en la última ronda.
refusals_cursed = Estás en estado de maldición, y tu poder requiere hablar.
refusals_nobody_can_move = Los rehenes de una sala ya son definitivos, así que nadie más puede moverse.
refusals_room_not_larger = Tu sala debe ser la más numerosa.
refusals_room_not_smaller = Tu sala debe ser la menos numerosa.
refusals_room_not_even = Tu sala debe tener un número par de jugadores.
refusals_target_count =
    { $count ->
        [one] Tu poder se dirige a { $count } jugador.
       *[other] Tu poder se dirige a { $count } jugadores.
    }

refusals_not_time_to_call = Los anuncios se hacen tras el último intercambio y antes de revelar las cartas.
refusals_no_call = No tienes ningún anuncio que hacer.
refusals_call_comes_later = Hay otro anuncio antes del tuyo.
refusals_bad_call = Ese anuncio no es posible.
refusals_possible_calls =
    { $count ->
        [1] Anuncia { $first }.
        [2] Anuncia { $first } o { $last }.
       *[3] Anuncia { $first }, { $second } o { $last }.
    }

refusals_back_for_another = Solo el anfitrión puede hacer eso por otra persona.
refusals_no_call_awaited = No hay ningún anuncio pendiente.
refusals_already_away = { $name } ya está ausente.
refusals_not_away = { $name } no está ausente.
refusals_no_draw_needed = { ROOM($room, "subject") } no necesita sortear un líder ahora.
refusals_room_not_awaited = La partida no está esperando a { ROOM($room) }.

refusals_nothing_to_take_back = No hay ninguna respuesta que deshacer.
refusals_not_in_the_app = En esta partida, eso se hace en persona y no en la app.
refusals_not_an_answer = Esa no es una de las respuestas.
refusals_no_sudden_end = Compartir esa carta no puede terminar la partida ahora.
refusals_already_ready = { ROOM($room, "subject") } ya está lista.
refusals_name_count =
    { $count ->
        [one] Señala a { $count } jugador.
       *[other] Señala a { $count } jugadores.
    }
refusals_hostages_elsewhere = Los rehenes deben estar en { ROOM($room) }.
