results_tag_condition =
    { $id ->
        [blind] aveugle
        [coy] pudique
        [cursed] maléfice
        [foolish] crédule
        [honest] sincère
        [immune] intouchable
        [in_hate] en guerre
        [in_love] en couple
        [liar] mythomane
        [paranoid] parano
        [savvy] habile
        [shy] timide
       *[zombie] zombie
    }
results_your_card = Ta carte : { $card }.
results_buried = Carte enterrée : { $card }
results_waiting_for_deal = { $host } doit redistribuer.
results_tag_died = a péri
results_won = Gagné
results_lost = Perdu
results_in_no_room = Sans salle
results_blown_up = a sauté
results_you_won = Tu as gagné !
results_you_lost = Tu as perdu.
results_back_to_lobby = Retour au salon
results_last_game = Dernière partie
results_your_old_card = Ta carte dans cette partie : { $card }.
results_in_lobby = Le groupe est au salon.
