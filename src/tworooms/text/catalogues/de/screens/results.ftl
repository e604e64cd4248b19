results_tag_condition =
    { $id ->
        [blind] blind
        [coy] kokett
        [cursed] verflucht
        [foolish] naiv
        [honest] ehrlich
        [immune] immun
        [in_hate] verfeindet
        [in_love] verliebt
        [liar] verlogen
        [paranoid] paranoid
        [savvy] gewieft
        [shy] schüchtern
       *[zombie] Zombie
    }
results_your_card = Deine Karte: { $card }.
results_buried = Die vergrabene Karte: { $card }
results_waiting_for_deal = Warten, bis { $host } neu austeilt.
results_tag_died = tot
results_won = Sieg
results_lost = Pleite
results_in_no_room = In keinem Raum
results_blown_up = gesprengt
results_you_won = Gewonnen!
results_you_lost = Verloren.
results_back_to_lobby = Zur Lobby
results_last_game = Das letzte Spiel
results_your_old_card = Deine Karte in diesem Spiel war: { $card }.
results_in_lobby = Die Party ist in der Lobby.
