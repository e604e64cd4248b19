results_tag_condition =
    { $id ->
        [blind] ceguera
        [coy] recato
        [cursed] maldición
        [foolish] ingenuidad
        [honest] sinceridad
        [immune] inmunidad
        [in_hate] odio
        [in_love] amor
        [liar] falsedad
        [paranoid] paranoia
        [savvy] astucia
        [shy] timidez
       *[zombie] zombi
    }
results_your_card = Tu carta: { $card }.
results_buried = La carta enterrada: { $card }
results_waiting_for_deal = Esperando a que { $host } vuelva a repartir.
results_tag_died = murió
results_won = Ganó
results_lost = Perdió
results_in_no_room = Sin sala
results_blown_up = explotó
results_you_won = ¡Ganaste!
results_you_lost = Perdiste.
results_back_to_lobby = Volver al vestíbulo
results_last_game = La última partida
results_your_old_card = Tu carta en esa partida era { $card }.
results_in_lobby = El grupo está en el vestíbulo.
