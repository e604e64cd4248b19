computer_title = Esta computadora
computer_running_at = Los teléfonos abren <b>{ $address }</b>
computer_no_network = Esta computadora no está en ninguna red a la que puedan unirse los teléfonos.
computer_details = Dirección y ayuda
computer_scan = El código QR lleva a tu partida, en cuanto crees una.
computer_qr_code = Código QR de la dirección de esta computadora
computer_keeps_running = La app sigue en marcha si cierras esta página. Ábrela de nuevo para volver.
computer_cannot_save = No se pueden guardar las partidas.
computer_may_sleep = Desde aquí no se puede evitar que la computadora se suspenda. Desactiva la suspensión mientras juegan.
computer_noted = Entendido
computer_log = Qué salió mal
computer_licences = Licencias
computer_stop = Detener
computer_stop_title = ¿Detener la app?
computer_game_is_on =
    { $games ->
        [one] Hay una partida en curso.
       *[other] Hay { $games } partidas en curso.
    }
computer_stop_means = Todos los teléfonos perderán la conexión. Todo queda guardado y continuará cuando vuelvas a abrir la app.
computer_stop_now = Detener la app
computer_keep_running = Dejarla en marcha
computer_stopped = La app se detuvo
computer_stopped_means = Tus partidas están guardadas. Puedes cerrar esta página y volver a abrir la app cuando quieras.
computer_lost = La app no está en marcha. Ábrela de nuevo y tus partidas continuarán.
