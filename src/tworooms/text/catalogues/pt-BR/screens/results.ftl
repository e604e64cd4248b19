results_tag_condition =
    { $id ->
        [blind] às cegas
        [coy] reticente
        [cursed] sob maldição
        [foolish] imprudente
        [honest] sob juramento
        [immune] imune
        [in_hate] em guerra
        [in_love] em romance
        [liar] com mitomania
        [paranoid] com paranoia
        [savvy] exigente
        [shy] com timidez
       *[zombie] zumbi
    }
results_your_card = Sua carta: { $card }.
results_buried = A carta enterrada: { $card }
results_waiting_for_deal = Esperando { $host } distribuir de novo.
results_tag_died = morreu
results_won = Venceu
results_lost = Perdeu
results_in_no_room = Sem sala
results_blown_up = explodiu
results_you_won = Você venceu!
results_you_lost = Você perdeu.
results_back_to_lobby = Voltar ao lobby
results_last_game = A última partida
results_your_old_card = Sua carta naquela partida era { $card }.
results_in_lobby = O grupo está no lobby.
