common_unreachable = No se puede conectar con el juego. ¿Estás en la misma red wifi que el anfitrión?
common_cannot_save = El servidor no puede guardar ahora. Tu toque contará en cuanto pueda.
common_downloaded = Mira en tus descargas.
common_downloaded_insecurely = Mira en tus descargas. Si el navegador lo bloqueó por inseguro, elige conservarlo.
common_still_loading = Sigue cargando…
common_someone_who_left = Alguien que se fue
common_credits = Two Rooms and a Boom es un juego de Alan Gerding y Sean McCoy. Esta app no es oficial. Emblemas de { $source }.
common_warning = <b>Atención:</b> { $text }
common_round = Ronda { $round }
common_round_hostages = enviar { $hostages }
common_reconnecting = Reconectando…
common_press_and_hold = Mantén pulsado para verlo.
common_colour =
    { $colour ->
        [blue] Azul
        [red] Rojo
        [grey] Gris
        [green] Verde
        [black] Negro
       *[unknown] Desconocido
    }
common_find_name = Buscar un nombre
common_find_name_among = Buscar entre { $count } nombres
common_your_name = Tu nombre
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Cerrar
common_server_stalled = El juego espera a su servidor…
common_home = Inicio
common_sound =
    { $on ->
        [yes] Sonido activado
       *[no] Sonido desactivado
    }
common_menu = Menú
common_tag_you = tú
common_tag_host = organiza
common_tag_bot = bot
common_tag_not_playing = no juega
common_tag_offline = sin conexión
common_tag_wins = ganó { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = ausente
common_tag_room = { ROOM($room, "bare") }
common_referees_reading = Cómo la entiende el árbitro
