game_no_clock = Sin reloj
game_round_of = Ronda <b>{ $round } de { $rounds }</b>
game_you_asked =
    { $what ->
        [colour] Le pediste a { $name } compartir colores.
       *[card] Le pediste a { $name } compartir cartas.
    }
game_majority =
    { $votes ->
        [one] Con { $votes } voto hay nuevo líder.
       *[other] Con { $votes } votos hay nuevo líder.
    }
game_bell_soon = La campana está a punto de sonar.
game_time_is_up = ¡Tiempo!
game_my_card = Mi carta
game_hold_to_read = Mantén para leer tu carta
game_you_are_in_room = Estás en { ROOM($room) }
game_go_to_room = Ve a { ROOM($room) }
game_with_others = con { $count } más
game_with = con { $names }
game_choose_answer = Primero elige una respuesta.
game_make_call = Anunciar
game_my_card_button = Mi carta <small>mantén y mira</small>
game_seen = Visto
game_show = Mostrar
game_power = Poder
game_cards_in_game = Cartas de esta partida
game_mark =
    { $away ->
        [yes] Marcar ausente
       *[no] Marcar presente
    }
game_add_time = Sumar 30 s
game_ring_bell = Tocar la campana
game_make_host = Hacer anfitrión
game_remove = Sacar
game_manage_players = Gestionar jugadores
game_away_meaning = Quien figura como ausente conserva su carta y su sala, pero nadie espera a esa persona.
game_abandon_question = ¿Abandonar esta partida?
game_abandon_meaning = Todos vuelven al vestíbulo y nadie gana.
game_keep_playing = Seguir jugando
game_abandon = Abandonar
game_draw_leader = Sortear en { ROOM($room, "bare") }
game_move_room_on = Avanzar en { ROOM($room, "bare") }
game_move_on = Avanzar
game_unlock_party = Abrir el grupo
game_lock_party = Cerrar el grupo
game_rules_in_force = Reglas vigentes
game_who_is_where = Quién está dónde
game_pause = Pausar
game_resume = Reanudar
game_abandon_game = Abandonar partida
game_read_without_holding = Leer mi carta sin mantener pulsado
game_arrived = Estoy en { ROOM($room) }
game_old_room_is_deaf = Tu sala anterior ya no te oye en el chat. Sal de su llamada, si tiene una.
game_last_exchange = Ese fue el último intercambio. ¡Rápido!
game_sent_across = Te enviaron al otro lado.
game_ready_to_swap = lista para el intercambio
game_roamer = { $name } ({ $card }) puede hablar en ambas salas.
game_players = Jugadores
game_has_votes = Tiene el voto de { $names }.
game_vote_for_them = Darle mi voto para líder
game_vote_for_myself = Votar por mí para líder
game_face_up = Su carta está boca arriba. Mantén «Visto» para leerla.
game_nothing_to_do = Ahora mismo no se puede hacer nada.
game_appoint = Nombrar líder
game_leads_at_once = Lidera de inmediato
game_votes_needed =
    { $votes ->
        [one] Hace falta { $votes } voto
       *[other] Hacen falta { $votes } votos
    }
game_offer_lead = Ofrecerle el mando
game_take_back_vote = Retirar mi voto
game_show_my_card = Mostrar mi carta
game_show_my_colour = Mostrar mi color
game_nothing_back = No ves nada a cambio
game_share_cards = Compartir cartas
game_share_colours = Compartir colores
game_quicker =
    { $colours ->
        [yes] Más rápido: mantén un nombre y desliza hacia arriba (cartas) o hacia abajo (colores).
       *[no] Más rápido: mantén un nombre y desliza hacia arriba para compartir cartas.
    }
game_pad_vote = Votar
game_pad_unvote = Quitar voto
game_pad_appoint = Nombrar
game_pad_offer = Ceder mando
game_rest_first = Mantén el nombre un momento y luego desliza.
game_stay_on_pad = Deja ahí el dedo hasta que se llene.
game_shared_already =
    { $what ->
        [colour] Ya compartieron colores
       *[card] Ya compartieron cartas
    }
game_find_hint = 12 o A
game_jump_to = Desde el número { $number }
game_your_badge = Tu insignia
game_calling_other_room = La otra sala te está esperando
game_other_room_waits = <b>La otra sala espera.</b> Marca a { $count } y envía.
game_my_power = Mi poder
game_power_used = Usaste tu poder.
game_use_power = Usar mi poder
game_choose = Elige a { $count }
game_choose_in_room = Elige a { $count } de { ROOM($room) }
game_choose_more = Elige a { $count } más.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> pide compartir colores
               *[other] <b>{ $name }</b> pide compartir colores (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> pide compartir cartas
               *[other] <b>{ $name }</b> pide compartir cartas (+{ $more })
            }
    }
game_send_across = ¿Enviar a <b>{ $names }</b>?
game_tick_to_send = Marca a { $count } para enviar.
game_calling_lead = { $name } te ofrece el mando
game_offers_you_lead = <b>{ $name }</b> te ofrece el mando
game_calling_share = { $name } pide compartir
game_waiting_to_accept = Esperando a que <b>{ $name }</b> acepte.
game_decline = Rechazar
game_accept = Aceptar
game_accept_hint = mantén y mira
game_keep_holding = No sueltes, para verlo.
game_eyes_only = Solo para tus ojos
game_hold_to_see = Mantén y mira
game_you_are_away = Figuras como ausente.
game_i_am_back = Ya volví
game_everyone_ready = ¿Todos listos?
game_everyone_in_room = ¿Están todos en su sala?
game_start = Empezar la partida
game_calling_hostages = Tu sala espera que envíes a los rehenes
game_refuse_lead = Rechazar
game_take_lead = Tomarlo
game_calling_call = Todos esperan tu anuncio
game_your_call = Todos esperan tu anuncio.
game_calling_turn = Es tu turno
game_show_the_room = ¿Muestras tu carta a la sala?
game_pass = Pasar
game_reveal = Revelar
game_paused = En pausa.
game_who_can_resume = El anfitrión o un líder pueden reanudar.
game_withdraw = Retirar
game_dismiss = Cerrar
game_next = Lo siguiente
game_tick_more = Marca a { $count } más para enviar.
game_send = Enviar a { $count }
game_send_some = Enviar { $ticked }/{ $count }
game_leads = Lidera <b>{ $name }</b>
game_will_be_sent = Se enviará a <b>{ $count }</b>
game_tag_votes = { $votes }/{ $majority } votos
game_tag_votes_for = vota por { $name }
game_hostage_tick = Rehén: { $name }
game_no_leader = Aún sin líder
game_tag_asks = te pide
game_tag_asked = le pediste
game_tag_hostage = rehén
game_tag_turn = su turno
game_tag_held = bajo custodia
game_tag_leader = líder
game_tag_face_up = boca arriba
game_tag_double_vote = voto doble
game_new_objective = <b>Tu objetivo ahora.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Elige «Jugar a ciegas» en el menú, y el teléfono te guiará.
game_task =
    { $done ->
        [yes] <b>Hecho:</b> { $text }
       *[no] <b>Pendiente:</b> { $text }
    }
game_seen_then = { $earlier } y luego { $later }
game_fetching_cards = Cargando las cartas…
game_cards_stay_secret = En esta partida las cartas son secretas, salvo que la tuya diga otra cosa.
game_what_i_have_seen = Lo que he visto
game_seen_nothing = Nada todavía. Lo que te muestren se guarda aquí.
game_slide_for_more = Desliza el dedo hacia arriba para ver más.
game_tag_elsewhere = no está en esta sala
game_to_whole_room =
    { $remote ->
        [yes] A toda la sala, en sus pantallas
       *[no] A toda la sala, en sus teléfonos
    }
game_turn_phone = O gira tu teléfono
game_only_app_counts = Para los poderes solo cuenta lo compartido con la app.
game_hold_to_show_card = Mantén y muestra la carta
game_my_colour = Mi color
game_hold_to_show_colour = Mantén y muestra el color
game_shown_only_in_round = Las cartas solo se muestran durante una ronda.
game_card_is_known = Todos conocen ya tu carta.
game_reveal_card = Revelar mi carta
game_reveal_colour = Revelar mi color
game_watching =
    { $waiting ->
        [yes] Estás mirando. Entras en el próximo reparto.
       *[no] Estás mirando.
    }
game_in_no_room =
    { $remote ->
        [yes] No tienes sala: escucha y habla en ambas.
       *[no] No tienes sala: muévete y habla en ambas.
    }
game_in_order =
    { $remote ->
        [yes] Sin hablar. Por turnos: tienes el número { $place }.
       *[no] Sin hablar. Pónganse en fila: tienes el número { $place }.
    }
game_lead_offered = { $by } le ofreció el mando a { $to }.
game_room_ready = { ROOM($room, "subject") } está lista.
game_arrivals = Caras nuevas en la sala: { $names }.
game_find_your_side =
    { $first ->
        [yes] Averigua quién está de tu lado: mantén un nombre y desliza para compartir.
       *[no] Averigua quién está de tu lado.
    }
game_cards_secret_find = Las cartas son secretas. Averigua quién está de tu lado.
game_keep_card_hidden = No le muestres tu carta a nadie.
game_show_nothing_yet = ¡Que nadie muestre aún su carta!
game_new_leaders_first = Primero, cada sala elige un nuevo líder.
game_hostages_final = Los rehenes de tu sala son definitivos.
game_you_lead = Tú lideras.
game_no_whispering = Nada de susurros: toda la sala debe oírte.
game_turn_off_auto_lock = Desactiva el bloqueo automático, o podrías perderte la campana.
game_step_in = Intervenir
game_many_offline = <b>Sin conexión en { ROOM($room) }:</b> { $count } jugadores
game_offline = <b>Sin conexión en { ROOM($room) }:</b> { $names }
game_waiting_for_start = Esperando a que { $name } inicie el reloj.
game_waiting_for_turn = Esperando a que { $name } revele o pase.
game_waiting_for_lead = Esperando a que { $name } tome el mando.
game_waiting_for_hostages = Esperando a que { $name } envíe rehenes.
game_round_is_on = La ronda está en curso.
game_needs_leader = <b>Tu sala necesita líder.</b> Toca a alguien para darle el mando.
game_tap_a_name =
    { $sharing ->
        [yes] Mantén un nombre y desliza para compartir o votar. Tócalo para ver más.
       *[no] Toca un nombre para votar.
    }
