recap_screen_picture = Le schéma
recap_screen_steps = Pas à pas
recap_screen_see = Voir le récap
recap_screen_open_file = Ouvrir un fichier
recap_screen_title = Le récap
recap_screen_close = Fermer
recap_screen_loading = Reconstitution…
recap_screen_try_again = Réessayer
recap_screen_new_deal = Une nouvelle partie est distribuée.
recap_screen_new_game = Une nouvelle partie commence !
recap_screen_go_to_it = Y aller
recap_screen_download = Télécharger la partie
recap_screen_deal = La donne
recap_screen_end = La fin
recap_screen_boom = Boum !
recap_screen_turning_point = Le tournant
recap_screen_see_it_happen = Voir ce moment
recap_screen_in_words = Le schéma en mots
recap_screen_leader = chef
recap_screen_rooms = Les salles
recap_screen_timeline = Déroulé
recap_screen_show = Voir
recap_screen_everything = Tout
recap_screen_highlights = Temps forts
recap_screen_one_player = Un joueur
recap_screen_list = Liste
recap_screen_moment = Moment
recap_screen_back = Retour
recap_screen_next = Suite
recap_screen_score = Le score de la soirée
# « 1re » agrees with « place », and so needs no gender.
recap_screen_rank =
    { $form ->
        [ordinal_one] { $rank }re
        [ordinal_two] { $rank }e
        [ordinal_few] { $rank }e
       *[ordinal_other] { $rank }e
    }
recap_screen_round = Manche { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = Le tournant, à la manche { $round }
recap_screen_place = { $step } sur { $steps }
recap_screen_and_more = et { $players } de plus
recap_screen_more = { $players } de plus
recap_screen_wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
recap_screen_paths = Les trajets des cartes { $president } et { $bomber }. Ils sont décrits plus bas.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading } : { $name }, { ROOM($room, "in") }.
recap_screen_not_held = { $heading } : personne.
recap_screen_occupants = <b>{ ROOM($room, "opening") } :</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, chef)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, zombie
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, comme { $role }, zombie
       *[no] { $card }, comme { $role }
    }
