room_screen_title = Pantalla de sala
room_screen_directions = Un televisor, una tableta o un teléfono de sobra puede mostrar el reloj y tocar la campana para toda una sala. No muestra secretos. Abre en él esta dirección:
room_screen_open_here = Abrirla aquí, en otra pestaña
room_screen_set_up = Configurar esta pantalla
room_screen_full_screen = Pantalla completa
room_screen_leave = Salir de esta pantalla
room_screen_scan_to_join = Escanea y únete
room_screen_players = Jugadores
room_screen_keep_hidden = No muestren sus cartas
room_screen_buried = La carta enterrada: { $card }
room_screen_latecomers = ¿Acabas de llegar? Únete a { $code } para la próxima partida.
room_screen_count =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
room_screen_waiting =
    { $locked ->
        [yes] Grupo cerrado, esperando el reparto
       *[no] Esperando el reparto
    }
