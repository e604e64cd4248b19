changeover_button =
    { $seconds ->
        [0] Dar tiempo para cambiar de sala
       *[other] { $seconds } s para cambiar de sala
    }
changeover_title = Tiempo para cambiar de sala
changeover_hint = Tras un intercambio, el reloj puede esperar mientras los rehenes cruzan o cambian de llamada. Todos ven la espera y pueden seguir jugando mientras tanto.
changeover_label = El reloj espera
changeover_choice =
    { $seconds ->
        [0] Nada
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
changeover_done = Listo
changeover_countdown = Esperando a los rehenes: { $seconds } s
