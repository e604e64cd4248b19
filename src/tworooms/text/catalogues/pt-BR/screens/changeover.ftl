changeover_button =
    { $seconds ->
        [0] Dar tempo para mudar de sala
       *[other] { $seconds } s para mudar de sala
    }
changeover_title = Tempo para mudar de sala
changeover_hint = Após uma travessia, o relógio pode esperar os reféns mudarem de sala ou de chamada. Todos veem a espera e podem seguir jogando.
changeover_label = O relógio espera
changeover_choice =
    { $seconds ->
        [0] Nada
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
changeover_done = Pronto
changeover_countdown = Esperando os reféns: { $seconds } s
