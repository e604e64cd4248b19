evening_screen_open = La velada hasta ahora
evening_screen_title = Nuestra velada
evening_screen_games = Las partidas
evening_screen_moments = Mejores momentos
evening_screen_game = Partida { $number }
evening_screen_record = Toda la velada
evening_screen_save = Guardar como imagen
evening_screen_picture = La velada en una imagen
evening_screen_keep_it = Si no se descargó nada, mantén pulsada la imagen para guardarla.
evening_screen_no_picture = Este navegador no pudo dibujar la imagen. Una captura de esta página sirve igual.
evening_screen_played =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
evening_screen_part =
    { $left ->
        [yes] jugó { $games } y se fue
       *[no] jugó { $games }
    }
evening_screen_top =
    { $people ->
        [one] { $names } es quien más ha ganado.
       *[other] { $names } son quienes más han ganado.
    }
evening_screen_crowded_top = { $people } jugadores empatan en el primer lugar.
evening_screen_teams = Azul { $blue }, Rojo { $red }
evening_screen_earlier_games =
    { $games ->
        [one] Tras { $games } partida anterior:
       *[other] Tras { $games } partidas anteriores:
    }
evening_screen_no_names = Un cronómetro no conoce nombres, así que solo puntúan los equipos.
evening_screen_running = Hay una partida en curso.
evening_screen_time_left = Tiempo restante
