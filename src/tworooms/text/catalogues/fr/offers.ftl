offers_pick = Coche qui part dans l’autre salle.
offers_pick_by_bell = Coche qui part : le gong valide ton choix.
offers_pick_and_send = Coche qui part, puis envoie. C’est définitif.
offers_hitch =
    { $hitch ->
        [face_up] Sa carte est face visible : il n’y aurait pas de partage.
        [seized] Les commandes sont déjà usurpées. Ta carte serait face visible, mais tu ne serais pas chef.
        [no_voting] Les commandes sont usurpées : aucune voix à doubler tant que ça dure.
        [cancelled] L’autre camp a utilisé ce pouvoir ici. Aucune voix ne compterait double cette manche, ni la sienne ni la tienne.
        [doubled_already] Ta voix compte déjà double.
        [held] Cette personne est déjà sous garde.
        [leads] C’est le chef, et un chef ne part jamais de toute façon.
       *[too_few] Trop peu d’autres joueurs sont libres : cette personne pourrait quand même partir.
    }
offers_draw_leader = Tire un chef au sort, si la salle n’en a pas.
offers_skip_call = Continue sans l’annonce attendue.
offers_move_on =
    { $phase ->
        [leaders] Tire au sort le nouveau chef de la salle.
        [opening] Passe pour le joueur dont c’est le tour.
       *[other] Envoie la sélection du chef, complétée au hasard. Si la salle n’a pas de chef, le sort en désigne un.
    }
offers_wait_for_start = On attend que l’hôte lance la partie.
offers_wait_for_leader =
    { $room ->
        [both] On attend un nouveau chef dans les deux salles.
       *[other] On attend un nouveau chef { ROOM($room, "in") }.
    }
offers_wait_for_opening =
    { $room ->
        [both] On attend la révélation d’ouverture dans les deux salles.
       *[other] On attend la révélation d’ouverture { ROOM($room, "in") }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] On attend les otages des deux salles.
       *[other] On attend les otages de { ROOM($room) }.
    }
offers_wait_for_calls = On attend les annonces finales.
offers_task = Partager ta carte avec { FORM($card, "the") }
offers_task_if_buried = Partager ta carte avec { FORM($card, "the") }, si { FORM($buried, "the") } est la carte enterrée
offers_task_shun =
    { $done ->
        [yes] Partager ta carte avec { FORM($card, "the") }, ce qui joue contre toi
       *[no] Éviter de partager ta carte avec { FORM($card, "the") }
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] Partager ta carte avec { FORM($card, "the") }, ce qui joue contre toi si { FORM($buried, "the") } est la carte enterrée
       *[no] Éviter de partager ta carte avec { FORM($card, "the") }, si { FORM($buried, "the") } est la carte enterrée
    }
offers_task_named = Désigner un otage du dernier échange : { $name }
offers_ask_outcome = Quel camp a gagné ?
offers_ask_honour = Sur l’honneur : as-tu atteint l’objectif de ta carte ?
offers_aim_love = Tu ne gagnes que si { $name } et toi finissez dans la même salle.
offers_aim_hate = Tu ne gagnes que si { $name } et toi finissez dans des salles différentes.
offers_aim_call = Tu ne gagnes que si tu annonces le bon résultat après le dernier échange.
offers_aim_contagion =
    { $among ->
        [everyone] Tu ne gagnes que si chaque joueur est { FORM($condition, "as") } à la fin.
       *[survivors] Tu ne gagnes que si chaque survivant est { FORM($condition, "as") } à la fin.
    }
