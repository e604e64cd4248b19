lobby_add_room_screen = Añadir pantalla de sala
lobby_deal_when_ready = Reparte cuando estén todos.
lobby_deal = Repartir
lobby_deck = El mazo <small>para { $players } · toca una carta para leerla</small>
lobby_rules =
    { $edition ->
        [parlour] Las reglas <small>edición de salón</small>
       *[standard] Las reglas <small>edición estándar</small>
    }
lobby_waiting_for_deal = Ya estás dentro. Esperando a que { $host } reparta.
lobby_play_too = Jugar también
lobby_rename = Cambiar nombre
lobby_only_host = Solo organizar, sin jugar
lobby_sit_out = No jugar esta vez
lobby_make_host = Darle el rol de anfitrión
lobby_leave = Salir del grupo
lobby_remove = Sacar del grupo
lobby_locked = (cerrado)
lobby_fill_with_bots = Llenar con bots
lobby_add_bot = Añadir un bot
lobby_unlock = Abrir
lobby_lock = Cerrar
lobby_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
lobby_more_needed =
    { $count ->
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
lobby_sitting_out = Esta vez no juegas, y no recibirás carta.
lobby_deal_me_in = Quiero jugar
lobby_your_badge = Los demás te encuentran por esta insignia.
lobby_last_result = Último resultado
lobby_forgetful = La app no guarda una lista de lo que ves. ¡Recuérdalo!
lobby_offline =
    { $count ->
        [one] { $count } jugador está sin conexión
       *[other] { $count } jugadores están sin conexión
    }
lobby_offline_meaning = Un teléfono que solo está en reposo recibe su carta al activarse. Si repartes sin las personas marcadas, quedan fuera hasta que pidan jugar.
lobby_tag_back = ya en línea
lobby_deal_anyway = Repartir igual
lobby_deal_without =
    { $count ->
        [0] Repartir a todos
        [one] Repartir sin { $count } jugador
       *[other] Repartir sin { $count } jugadores
    }
lobby_keep_seen = Guardar una lista de lo que ve cada jugador
lobby_keep_seen_meaning = Desactívalo si recordar es parte del juego.
