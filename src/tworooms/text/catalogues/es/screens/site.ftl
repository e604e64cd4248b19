site_play_on_one_phone = Jugar con un teléfono
site_back_to_game = Volver a tu partida
site_back_to_bots = Volver con los bots
site_earlier_games = Partidas anteriores
site_kind_of_game =
    { $mode ->
        [one_phone] Un teléfono
        [timer] Cronómetro
       *[phones] Contra bots
    }
site_no_such_party = Esta partida no está en este navegador. Cada partida se queda en el dispositivo donde empezó.
site_works_offline =
    { $installed ->
        [yes] Listo para jugar sin conexión.
       *[no] Listo para jugar sin conexión. Para conservarlo, añádelo a tu pantalla de inicio.
    }

site_one_moment = Un momento
site_loading = Cargando el juego: { $percent } %
site_starting = Iniciando…
site_not_loaded_yet = El juego aún no se ha cargado.
site_try_again = Reintentar
site_download_failed = No se pudo descargar el juego. Comprueba tu conexión.
site_outdated = Este sitio se actualizó después de abrir la página.
site_browser_too_old = Este navegador no puede ejecutar el juego por sí solo. Hace falta WebAssembly, en Chrome { $chrome }, Firefox { $firefox }, Safari o iOS { $safari }, o una versión posterior.
site_fault = El juego se detuvo de forma inesperada. Lo guardado sigue ahí.
site_loading_printer = Cargando lo necesario para imprimir, solo esta vez…
site_printing_needs_network = La primera vez, imprimir requiere conexión. Conéctate y reinténtalo.
site_printing_outdated = Para imprimir hace falta la nueva versión de este sitio. Termina o abandona las partidas a las que lleva la página de inicio, cierra las demás pestañas del sitio y vuelve a abrirlo.

site_storage_blocked = Este navegador no está guardando tu partida. Puedes jugar, pero deja abierta esta pestaña y no la recargues.
site_storage_unopened = El almacenamiento de este navegador no se abrió, así que no se encuentra tu partida. Recarga la página para reintentarlo.
site_storage_full = Este dispositivo no puede guardar la partida, porque su almacenamiento está lleno o falla. Libera espacio para continuar.

site_own_phones = Cada cual con su teléfono
site_own_phones_need = Este sitio funciona en un solo dispositivo, así que no pueden unirse otros teléfonos. Para usar uno por persona, necesitas la app en una computadora, o un servidor.
site_show_me_how = Ver cómo
site_with_the_app = Con la app
site_app_get =
    { $linked ->
        [yes] Descarga la app en una computadora con Windows, macOS o Linux.
       *[no] Pon la app en una computadora con Windows, macOS o Linux. Pídesela a quien administra este sitio: se llama tworooms.
    }
site_app_open = Ábrela con doble clic y elige <b>Crear partida</b> en la página que aparece.
site_app_invite = Los invitados se conectan a la red wifi de la computadora y escanean el código QR. No instalan nada.
site_get_the_app = Obtener la app
site_with_a_server = Con un servidor
site_server_how = Si conoces a alguien con un servidor de tworooms, abre su dirección y crea allí la partida. No hace falta computadora, y los invitados pueden estar en cualquier parte.
site_with_neither = Sin app ni servidor
site_neither_how = Basta con un teléfono. Reparte en secreto, lleva el tiempo y dice quién ganó.
