cli_cannot_read = No se puede leer el archivo: { $cause }.
cli_cannot_write = No se puede escribir «{ $file }»: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] No existe el archivo o el directorio
        [ENOTDIR] No es un directorio
        [EACCES] Permiso denegado
        [ENOSPC] No queda espacio en el dispositivo
       *[other] { $report }
    }
cli_folder_not_game = Esto es una carpeta. Indica los archivos de partida que contiene.
cli_folder_not_playset = Esto es una carpeta. Indica uno de sus archivos de escenario.
cli_no_playset = No existe ese archivo ni ese escenario.
cli_playsets = Los escenarios son { $names }.
cli_other_edition = Este escenario es para la edición { $edition }.

cli_game =
    { $rounds ->
        [one] Edición { $edition }, { cli_player_count }, { $rounds } ronda
       *[other] Edición { $edition }, { cli_player_count }, { $rounds } rondas
    }
cli_player_count =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
cli_the_deal = El reparto
cli_round = Ronda { $round }
cli_the_end = El final
cli_winners = Ganadores
cli_losers = Perdedores
cli_nobody = Nadie.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Sin terminar: las cartas están repartidas.
        [leaders] Sin terminar: la ronda { $round } espera nuevos líderes.
        [opening] Sin terminar: la ronda { $round } está en su revelación inicial.
        [round] Sin terminar: la ronda { $round } está en curso.
        [choosing] Sin terminar: la ronda { $round } espera a sus rehenes.
       *[calls] Sin terminar: aún falta un anuncio.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Sin terminar: las cartas están repartidas y la partida está en pausa.
        [leaders] Sin terminar: la ronda { $round } espera nuevos líderes y la partida está en pausa.
        [opening] Sin terminar: la ronda { $round } está en su revelación inicial y la partida está en pausa.
        [round] Sin terminar: la ronda { $round } está en curso y la partida está en pausa.
        [choosing] Sin terminar: la ronda { $round } espera a sus rehenes y la partida está en pausa.
       *[calls] Sin terminar: aún falta un anuncio y la partida está en pausa.
    }

cli_edition =
    { $cards ->
        [one] Edición { $edition }: { $cards } carta
       *[other] Edición { $edition }: { $cards } cartas
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = jugadores: de { $fewest } a { $most }
cli_players_from = jugadores: { $fewest } o más
cli_setting_edition = edición: { $edition }
cli_setting_rounds = rondas: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] tiempos: clásicos
        [equal] tiempos: iguales
        [untimed] tiempos: sin reloj
       *[own] tiempos: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] mostrar: nada
        [card] mostrar: carta
        [colour] mostrar: color
       *[auto] mostrar: automático
    }
cli_setting_variations =
    { $count ->
        [0] variantes: ninguna
       *[other] variantes: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = rehenes: { $hostages }
cli_setting_odd_card = carta impar: { $card }
cli_setting_bury =
    { $bury ->
        [yes] enterrar: sí
       *[no] enterrar: no
    }
cli_fillers = Los demás lugares se llenan con cartas de equipo normales.
cli_problem = Problema: { $problem }

cli_cannot_print = No se puede imprimir para { $players }. { $reason }
cli_output_is_folder = «{ $file }» es una carpeta. Indica un archivo, como cards.pdf.
cli_output_is_special = «{ $file }» no es un archivo normal. Indica uno, como cards.pdf.
cli_output_is_read_only = No se puede escribir «{ $file }»: es de solo lectura.
cli_note = Nota: { $note }
cli_wrote =
    { $cards ->
        [one] Se guardó { $file }: { $cards } carta, dos cartas de líder y las reglas.
       *[other] Se guardó { $file }: { $cards } cartas, dos cartas de líder y las reglas.
    }
cli_how_to_print = Imprime a tamaño real y a doble cara, girando por el borde corto.

cli_no_games = Juega al menos una partida.
cli_choose_players = Elige de { $fewest } a { $most } jugadores.
cli_cannot_deal = Esto no se puede repartir entre { $players }. { $reason }
cli_playing = Jugando
cli_bot_play =
    { $games ->
        [one] Juego de bots: { $games } partida de { $players }, { $deck }
       *[other] Juego de bots: { $games } partidas de { $players }, { $deck }
    }
cli_basic_deck = mazo básico
cli_policies = Los azules son { $blue }; los rojos, { $red }; y los grises, { $grey }.
cli_policy =
    { $policy ->
        [random] aleatorios
        [trusting] confiados
        [honest] sinceros
       *[smart] listos
    }
cli_chat =
    { $on ->
        [yes] El chat está activado.
       *[no] El chat está desactivado.
    }
cli_seed = La semilla es { $seed }.
cli_winner = Ganador
cli_card_dealt = Carta repartida
cli_wins = Victorias
cli_interval = Intervalo del 95 %
cli_between = { $low } a { $high }
cli_stuck =
    { $games ->
        [one] { $games } partida se atascó y no contó para nadie.
       *[other] { $games } partidas se atascaron y no contaron para nadie.
    }
cli_bot_caveat = Estas cifras son de bots. Las personas engañan y hablan, y darán otras.

cli_ready = Two Rooms and a Boom está listo.
cli_open = Abre { $url } y elige «Crear partida».
cli_scan = Los invitados de la misma red wifi escanean el código de arriba o el del vestíbulo.
cli_other_addresses = Si los teléfonos no llegan a esa dirección, prueba { $urls }.
cli_demo = Tu partida contra bots está en { $url }
cli_how_to_stop = Pulsa Ctrl+C para detenerlo.
