recap_screen_picture = El gráfico
recap_screen_steps = Paso a paso
recap_screen_see = Ver el resumen
recap_screen_open_file = Abrir un archivo de partida
recap_screen_title = El resumen
recap_screen_close = Cerrar
recap_screen_loading = Atando cabos…
recap_screen_try_again = Reintentar
recap_screen_new_deal = Se repartió una nueva partida.
recap_screen_new_game = ¡Empezó una nueva partida!
recap_screen_go_to_it = Ir a ella
recap_screen_download = Descargar esta partida
recap_screen_deal = El reparto
recap_screen_end = El final
recap_screen_boom = ¡Bum!
recap_screen_turning_point = Momento clave
recap_screen_see_it_happen = Ver cómo pasó
recap_screen_in_words = El gráfico en palabras
recap_screen_leader = líder
recap_screen_rooms = Las salas
recap_screen_timeline = Cronología
recap_screen_show = Ver
recap_screen_everything = Todo
recap_screen_highlights = Lo mejor
recap_screen_one_player = Un jugador
recap_screen_list = Lista
recap_screen_moment = Momento
recap_screen_back = Atrás
recap_screen_next = Siguiente
recap_screen_score = El marcador de la velada
recap_screen_rank = { $rank }.º
recap_screen_round = Ronda { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = El momento clave, en la ronda { $round }
recap_screen_place = { $step } de { $steps }
recap_screen_and_more = y { $players } más
recap_screen_more = { $players } más
recap_screen_wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
recap_screen_paths = Los recorridos de las cartas { $president } y { $bomber }. Abajo se cuentan con palabras.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }, en { ROOM($room) }.
recap_screen_not_held = { $heading }: nadie.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, líder)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, ahora zombi
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, como { $role }, ahora zombi
       *[no] { $card }, como { $role }
    }
