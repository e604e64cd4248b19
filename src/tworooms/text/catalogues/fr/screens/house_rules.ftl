house_rules_title = Règles maison
house_rules_own_rounds = Manches et otages au choix
house_rules_own_rounds_hint = D’une à neuf manches, quel que soit le nombre de joueurs.
house_rules_rounds = Nombre de manches
house_rules_fewer_rounds = Une manche de moins
house_rules_more_rounds = Une manche de plus
house_rules_each_room_sends = Otages par salle
house_rules_fewer_hostages = Un otage de moins à la manche { $round }
house_rules_more_hostages = Un otage de plus à la manche { $round }
house_rules_set_rounds =
    Tes règles maison, ci-dessous, fixent plutôt { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }.
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, otages : { $hostages }
house_rules_odd_card = Carte d’appoint
house_rules_odd_card_hint = Elle prend la place en trop quand les camps sont égaux.
house_rules_odd_card_in_brief = Autre carte d’appoint
house_rules_premature_loss = Défaite anticipée
house_rules_premature_loss_hint = Une carte grise qui a déjà perdu avant la dernière manche a une seconde chance : annoncer le camp gagnant.
