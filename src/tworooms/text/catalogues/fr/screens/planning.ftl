planning_players = Aperçu pour
planning_one_fewer = Aperçu pour un de moins
planning_one_more = Aperçu pour un de plus
planning_back = Revenir aux présents
planning_ready = Prêt pour { $players }.
planning_places_left =
    { $left ->
        [0] Aperçu pour { $players } · complet
        [one] Aperçu pour { $players } · { $left } place libre
       *[other] Aperçu pour { $players } · { $left } places libres
    }
planning_also_changes = Il ne change pas que tes cartes :
planning_change =
    { $setting ->
        [edition] L’édition devient : { $now }.
        [rounds] Les manches deviennent : { $now }.
        [timing] Le chrono devient : { $now }.
       *[showing] Ce qu’on peut montrer devient : { $now }.
    }
planning_odd_card_changes = La carte d’appoint change.
planning_turned_on = Activé : { $options }.
planning_turned_off = Désactivé : { $options }.
planning_use_in_party = Le jouer dans le groupe { $code }
planning_use_in_game = Le jouer dans ta partie ouverte
planning_party_is_playing = Ce groupe est en pleine partie. Rouvre ce lien quand il sera de retour au salon.
planning_kept_by_server = L’ordinateur qui fait tourner le jeu en garde une copie : ils survivent donc à un changement d’adresse.
