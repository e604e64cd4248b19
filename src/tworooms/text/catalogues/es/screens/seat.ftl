seat_ask_to_host = Pedir organizar
seat_hand_back = Devolver a { $name }
seat_help_in = Ayudar a alguien a entrar
seat_dead_battery = ¿Alguien sin batería? Que escanee esto con otro teléfono y pida su puesto. Si no sobra ninguno, elige «Prestar este teléfono» en el menú.
seat_lend_phone = Prestar este teléfono
seat_join_as_another = Unirse como otra persona en esta pestaña
seat_take_over = Pedir el rol de anfitrión
seat_too_few_online = Hay muy pocos jugadores en línea. Activen sus teléfonos, o vuelve a aprobar en dos minutos.
seat_waiting = Esperando aprobación
seat_host_offline = El anfitrión está sin conexión. Si se fue, un jugador puede pedir el relevo.
seat_approve = Aprobar
seat_never_mind = Cancelar
seat_give_up = ¿Ceder tu puesto?
seat_removed_earlier = Antes sacaron su dispositivo del grupo.
seat_deny = Denegar
seat_approved_by =
    { $count ->
        [one] { $names } ya aprobó.
       *[other] { $names } ya aprobaron.
    }
seat_still_connected =
    { $kind ->
        [hosting] El dispositivo de { $name } aún cuenta como conectado, así que { $name } debe aprobar allí este número. Si está apagado o ya no está, espera aquí: en medio minuto como mucho se preguntará a otros.
       *[seat] El dispositivo de { $name } sigue conectado, así que aprueba allí este número. Si está apagado, espera aquí: en medio minuto como mucho se preguntará a otra persona.
    }
seat_not_now = Ahora no
seat_make_host_question = ¿Dar a { $name } el rol de anfitrión?
seat_make_host_meaning = Recibirá los controles del anfitrión, y tú los perderás. Solo esa persona podrá devolvértelos.
seat_make_host = Sí, cederlo
seat_stay_host = Conservar el rol
seat_show_to =
    { $host ->
        [yes] Muestra este número a { $name }, que organiza la partida.
       *[no] Muestra este número a { $name }.
    }
seat_show_to_any =
    { $whom ->
        [pair] Muestra este número a dos jugadores.
        [another] Muestra este número a un jugador más.
       *[anyone] Muestra este número a un jugador.
    }
seat_show_to_some =
    { $whom ->
        [pair] Muestra este número a dos de estas personas: { $names }.
        [another] Muestra este número a una más de estas personas: { $names }.
       *[anyone] Muestra este número a una de estas personas: { $names }.
    }
seat_request =
    { $kind ->
        [hosting] { $name } pide el rol de anfitrión
        [return] { $name } pide volver
       *[seat] ¿Es { $name }?
    }
seat_asked_for =
    { $mine ->
        [yes] Otro dispositivo pide tu puesto y tu carta.
       *[no] Otro dispositivo pide el puesto y la carta de { $name }.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] Alguien, desde el teléfono de { $asker }, pide jugar con tu puesto y tu carta, con una clave de su elección.
       *[no] Alguien, desde el teléfono de { $asker }, eligió una clave nueva para jugar como { $name } sin teléfono.
    }
seat_approve_only_if =
    { $mine ->
        [yes] Aprueba solo si es tuyo y muestra este número.
       *[no] Aprueba solo si { $name } te muestra este número.
    }
