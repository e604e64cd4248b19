rules_teams = Tout le monde a une carte secrète. Il y a un camp bleu et un camp rouge, et une carte sans camp indique comment gagner.
rules_two_teams = Tout le monde a une carte secrète, qui le place dans le camp bleu ou le camp rouge.
rules_rooms = On joue dans deux salles. Interdit de parler à l’autre salle ou de l’écouter.
rules_talk = Tu peux tout dire, vrai ou faux.
rules_share = Pour avoir une preuve, demande un partage : si l’autre accepte, chacun montre à l’autre.
rules_leaders = Le premier joueur nommé par un autre devient chef de la salle. Si plus de la moitié de la salle vote pour quelqu’un d’autre, cette personne le remplace.
rules_exchange = À la fin d’une manche, chaque chef envoie des otages dans l’autre salle, sans jamais partir lui-même.
rules_basic_victory = Après le dernier échange, l’Artificier fait sauter sa salle. Si le Président s’y trouve, les Rouges gagnent. Sinon, les Bleus gagnent.
rules_who_goes = Les chefs choisissent qui part, mais jamais eux-mêmes.
rules_principals =
    { $edition ->
        [parlour] Les Bleus ont un VIP à protéger. Les Rouges ont un Artificier.
       *[standard] Les Bleus ont un Président à protéger. Les Rouges ont un Artificier.
    }
rules_your_card =
    { $mode ->
        [timer] Regarde ta carte quand personne d’autre ne peut la voir.
        [one_phone] Le téléphone circule et montre à chacun sa carte et sa salle.
       *[phones] Ta carte est sur ton téléphone. Garde le doigt dessus pour la lire.
    }
rules_tap_to_share = Pour demander, touche un nom.
rules_tap_to_vote = Pour nommer ou voter, touche un nom.
rules_tick_to_send = Le chef coche leurs noms. Si on t’envoie, ton téléphone te dit où aller.
rules_deal = Mélangez le paquet et donnez à chacun une carte, face cachée.
rules_split = Répartissez les joueurs au hasard en deux moitiés, l’une pour { ROOM("A") } et l’autre pour { ROOM("B") }.
rules_leader_cards = Placez une carte de chef dans chaque salle.
rules_pointing = Pour nommer ou voter, montre du doigt.
rules_abdication = Un chef peut offrir les commandes à quelqu’un, qui ne peut pas les lui rendre pendant cette manche.
rules_crossing = Le choix des otages est définitif. Les chefs se retrouvent entre les salles, et les otages traversent ensemble. Puis la manche suivante commence.
rules_audience = Montre à un seul joueur ou à toute la salle.
rules_colour_band = Pour ne montrer que ta couleur, cache tout ce qui est sous le bandeau.
rules_powers = Pour utiliser un pouvoir, montre ta carte. Un partage forcé l’emporte sur timide, pudique, etc.
rules_swaps = Une carte troquée repart de zéro : aucun partage antérieur ne compte pour elle.
rules_reveal = Après le dernier échange, révélez toutes les cartes pour savoir qui a gagné.
rules_go = Maintenant, rejoignez vos salles.
rules_rounds_untimed =
    { $rounds ->
        [1] Une manche sans chrono : elle finit quand les deux chefs sont prêts.
        [3] Trois manches sans chrono : chacune finit quand les deux chefs sont prêts.
        [5] Cinq manches sans chrono : chacune finit quand les deux chefs sont prêts.
       *[other] { $rounds } manches sans chrono : chacune finit quand les deux chefs sont prêts.
    }
rules_rounds_equal_minutes =
    { $rounds ->
        [1]
            Une manche de { $minutes ->
                [one] { $minutes } minute
               *[other] { $minutes } minutes
            }.
        [3]
            Trois manches de { $minutes ->
                [one] { $minutes } minute
               *[other] { $minutes } minutes
            } chacune.
        [5]
            Cinq manches de { $minutes ->
                [one] { $minutes } minute
               *[other] { $minutes } minutes
            } chacune.
       *[other]
            { $rounds } manches de { $minutes ->
                [one] { $minutes } minute
               *[other] { $minutes } minutes
            } chacune.
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] Une manche de { $lengths } secondes.
        [3] Trois manches de { $lengths } secondes chacune.
        [5] Cinq manches de { $lengths } secondes chacune.
       *[other] { $rounds } manches de { $lengths } secondes chacune.
    }
rules_rounds_minutes =
    { $rounds ->
        [3] Trois manches, de { $lengths } minutes.
        [5] Cinq manches, de { $lengths } minutes.
       *[other] { $rounds } manches, de { $lengths } minutes.
    }
rules_rounds_seconds =
    { $rounds ->
        [3] Trois manches, de { $lengths } secondes.
        [5] Cinq manches, de { $lengths } secondes.
       *[other] { $rounds } manches, de { $lengths } secondes.
    }
rules_one_hostage = Après chaque manche, chaque chef envoie un otage dans l’autre salle.
rules_hostages_once =
    { $count ->
        [1] Ensuite, chaque chef envoie un otage dans l’autre salle.
       *[other] Ensuite, chaque chef envoie { $count } otages dans l’autre salle.
    }
rules_hostage_counts = Otages envoyés par chaque chef, manche après manche : { $counts }.
rules_pick_before_bell = Les chefs doivent choisir leurs otages avant le gong.
rules_showing =
    { $showing ->
        [none] Les cartes restent secrètes : dis ce que tu veux, mais ne montre rien.
        [card] Tu peux montrer ta carte entière, mais pas sa couleur seule.
       *[colour] Tu peux montrer ta carte entière, ou seulement sa couleur.
    }
rules_variation_public_talk = Pas de messes basses : toute la salle doit pouvoir entendre ce que tu dis.
rules_variation_new_leader = Après chaque échange, les deux salles doivent changer de chef.
rules_variation_opening_reveal = Avant chaque manche, chacun à son tour montre sa carte à la salle, ou passe.
rules_variation_premature_loss = Certaines cartes grises peuvent perdre avant la dernière manche. Leurs détenteurs peuvent alors annoncer le résultat, comme le Parieur.
rules_buried_card = Une carte du paquet est enterrée : personne ne l’a, et personne ne sait laquelle.
rules_ambassadors = Les Ambassadeurs sont connus de tous et n’ont pas de salle. Ils peuvent parler dans les deux.
rules_zombies_win =
    { $need ->
        [everyone] Les zombies quittent leur camp, et ne gagnent que si tous les joueurs sont zombies.
       *[survivors] Les zombies quittent leur camp, et ne gagnent que si tous les survivants sont zombies.
    }
rules_love_and_hate = Les joueurs en couple ne gagnent qu’en finissant ensemble, et ceux en guerre qu’en finissant séparés.
rules_page_teams = Deux camps secrets
rules_page_rooms = Deux salles
rules_page_talk =
    { $showing ->
        [none] Parle et bluffe
       *[other] Parle, bluffe, partage
    }
rules_page_leaders = Choisir un chef
rules_page_exchange = Échange d’otages
rules_page_victory = Boum
rules_page_cards = Aussi dans le paquet
rules_page_short = Le jeu en bref
rules_heading_aim = Le but
rules_heading_setting_up = Mise en place
rules_heading_round = Chaque manche
rules_heading_in_force = Dans cette partie
rules_heading_showing = Montrer
rules_heading_end = La fin
