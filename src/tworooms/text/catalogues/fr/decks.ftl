decks_no_such_card = Il n’y a pas de carte { $typed }.
decks_did_you_mean = Voulais-tu dire « { $meant } » ?
decks_other_edition = { CAPITAL(FORM($card, "the")) } est dans l’édition { $home }, pas dans l’édition { $edition }.
decks_more_unknown =
    { $count ->
        [one] Il manque aussi à cette édition { $count } autre carte choisie.
       *[other] Il manque aussi à cette édition { $count } autres cartes choisies.
    }
decks_only_once = { CAPITAL(FORM($card, "the")) } ne peut être dans le paquet qu’une fois, pas { $count }.
decks_unequal_pair = Les camps doivent être égaux, mais il y a { $count } fois { FORM($card, "the") } et { $fewer } fois { FORM($twin, "the") }.
decks_needs_companions = { CAPITAL(FORM($card, "the")) } exige { FORM($cards, "the") } dans le paquet.
decks_clash = { CAPITAL(FORM($card, "the")) } ne peut pas être dans un paquet avec { FORM($other, "the") }.
decks_needs_burying = Il faut une carte enterrée pour { FORM($cards, "the") }.
decks_edition_buries_none = L’édition { $edition } n’a pas de carte enterrée.
decks_burying_needs = Pour enterrer une carte, il faut { FORM($cards, "the") }, en doublure au cas où ce serait { FORM($principals, "the") }.
decks_secret_opening = La révélation d’ouverture ne se joue pas avec des cartes secrètes.
decks_needs_showing = { CAPITAL(FORM($card, "the")) } ne se joue pas avec des cartes secrètes.
decks_needs_colours = { CAPITAL(FORM($card, "the")) } ne se joue que si l’on peut montrer sa couleur.
decks_round_length = Une manche dure de { $shortest } à { $longest } secondes.
decks_round_count =
    Il y a { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, mais { $count ->
        [one] { $count } durée
       *[other] { $count } durées
    } de manche.
decks_hostage_rounds = Une partie a de 1 à { $most } manches, mais la liste des otages en a { $count }.
decks_no_hostage = Chaque salle envoie au moins un otage à chaque manche.
decks_too_many_hostages = Avec { $players } joueurs dans les salles, chacune peut en envoyer { $most } au plus, car son chef reste.
decks_not_odd_card = { CAPITAL(FORM($card, "the")) } ne peut pas prendre la place en trop. Il y faut une carte grise qui n’exige ni autre carte ni réglage.
decks_names_unknown = L’objectif { FORM($card, "de") } cite une carte inconnue.
decks_too_few_for_cards =
    Il manque { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } : avec ces cartes, on joue à { $fewest } au moins.
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            Il manque { $count ->
                [one] { $count } joueur
               *[other] { $count } joueurs
            } : on joue à { $fewest } ou plus, sans compter les Ambassadeurs.
       *[no]
            Il manque { $count ->
                [one] { $count } joueur
               *[other] { $count } joueurs
            } : on joue à { $fewest } ou plus.
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            Il manque { $count ->
                [one] { $count } joueur
               *[other] { $count } joueurs
            } : cinq manches se jouent à { $fewest } ou plus, sans compter les Ambassadeurs.
       *[no]
            Il manque { $count ->
                [one] { $count } joueur
               *[other] { $count } joueurs
            } : cinq manches se jouent à { $fewest } ou plus.
    }
decks_odd_place = Il reste une place, et { FORM($card, "the") } est déjà là. Ajoute ou retire une carte grise.
decks_no_colours = Ici, on ne montre jamais sa couleur seule, ce qui gâche { FORM($cards, "the") }.
decks_few_for_colours = À moins de { $fewest } joueurs, les couleurs trahissent vite les camps.
decks_hopeless_zombies = Les zombies ne peuvent jamais gagner : après un troc, qui a { FORM($cards, "the") } reste humain, et il leur faut tous les joueurs.
decks_idle_stand_ins = Sans carte enterrée, { FORM($cards, "the") } seront des cartes de camp ordinaires.
decks_idle_healers = Personne dans ce paquet n’a besoin des soins { FORM($cards, "de") }.
decks_hopeless_with_immune = Les zombies ne peuvent jamais gagner : il leur faut tous les joueurs, et rien ne mord { FORM($cards, "the") }.
decks_one_round_powers = L’unique manche est la dernière : impossible d’agir pour { FORM($cards, "the") }.
decks_one_round_objective = En une seule manche, impossible de gagner pour { FORM($cards, "the") }.
decks_too_few_exchanges = Il y a trop peu de manches pour envoyer { FORM($cards, "the") } comme otage aussi souvent que le veut l’objectif.
decks_nobody_loses_early = La défaite anticipée ne changera rien : aucune carte de cette partie ne peut perdre en avance.
decks_namesakes = Deux cartes différentes s’appellent « { $name } » : on risque de les confondre.
decks_equal_rooms = Les salles seront égales : impossible d’agir pour { FORM($cards, "the") }.
decks_odd_rooms = Impossible d’agir pour { FORM($cards, "the") }, car les deux salles auront { $size } joueurs.
decks_fix_add = Ajouter { FORM($cards, "the") }
decks_fix_drop = Retirer { FORM($cards, "the") }
decks_fix_drop_many = Retirer ces { $count } cartes
decks_fix_drop_unknown =
    { $several ->
        [yes] Les retirer
       *[no] La retirer
    }
decks_fix_edition = Jouer l’édition { $edition }
decks_fix_use = Prendre { FORM($card, "the") }
decks_fix_keep_one = En garder une
decks_fix_of_each = En mettre { $count } de chaque
decks_fix_bury = Enterrer une carte
decks_fix_bury_and_add = Enterrer une carte et ajouter { FORM($cards, "the") }
decks_fix_bury_none = Ne rien enterrer
decks_fix_allow_showing = Autoriser à montrer
decks_fix_allow_colours = Autoriser les couleurs
decks_fix_whole_cards = Cartes entières seulement
decks_fix_whole_cards_without = Cartes entières seulement, et retirer { FORM($cards, "the") }
decks_fix_skip_opening = Sans révélation d’ouverture
decks_fix_lengths = Mettre { $lengths } secondes
decks_fix_classic_times = Prendre les durées classiques
decks_fix_hostages = Envoyer { $counts }
decks_fix_usual_hostages = Jouer les trois manches habituelles
decks_fix_odd_card = Mettre { FORM($card, "the") } à cette place
decks_fix_no_premature_loss = Jouer sans défaite anticipée
decks_fix_three_rounds = Jouer trois manches
decks_fix_basic = Jouer avec les cartes de base
decks_fix_basic_three_rounds = Jouer trois manches avec les cartes de base
decks_victory_by_room = Les Rouges gagnent si { FORM($bomber, "the") } finit dans la salle { FORM($protected, "de") }. Sinon, les Bleus gagnent.
decks_victory_either = À la fin, { FORM($bomber, "the") } fait sauter sa salle. Les Bleus gagnent si { FORM($protected, "the") } survit. Les Rouges ne gagnent que si les deux meurent.
decks_victory_or_neither = À la fin, { FORM($bomber, "the") } fait sauter sa salle. Les Bleus gagnent si { FORM($protected, "the") } survit. Sinon, les Rouges gagnent si une bombe a explosé ; à défaut, aucun camp ne gagne.
decks_victory_by_life = À la fin, { FORM($bomber, "the") } fait sauter sa salle. Les Bleus gagnent si { FORM($protected, "the") } survit, et les Rouges sinon.
decks_stand_ins = Une carte enterrée a une doublure : { $pairs }.
decks_stand_in = { FORM($card, "the") } pour { FORM($buried, "the") }
decks_sudden_win = Le camp { $side } gagne aussitôt si { FORM($card, "the") } partage sa carte avec { FORM($other, "the") }.
decks_wins_alone = { CAPITAL(FORM($card, "the")) } gagne en solo en ne partageant jamais sa carte avec { FORM($cards, "the") }.
decks_wins_at_once =
    { $on ->
        [card] { CAPITAL(FORM($card, "the")) } gagne aussitôt, en solo, en partageant sa carte avec n’importe qui.
        [colour] { CAPITAL(FORM($card, "the")) } gagne aussitôt, en solo, en partageant sa couleur avec n’importe qui.
       *[either] { CAPITAL(FORM($card, "the")) } gagne aussitôt, en solo, en partageant sa carte ou sa couleur avec n’importe qui.
    }
decks_own_objectives = Pour { FORM($cards, "the") }, malgré le camp, on ne gagne que comme le dit la carte.
decks_only_envoys = Personne ne peut montrer sa carte, sauf { FORM($cards, "the") }.
decks_dies_without = { CAPITAL(FORM($card, "the")) } meurt sans un partage de cartes avec { FORM($helper, "the") }.
decks_second_life = Les Bleus gagnent aussi si { FORM($card, "the") } survit.
decks_dud_without = La bombe n’explose que si { FORM($card, "the") } partage sa carte avec { FORM($helper, "the") }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] Si la bombe rate { FORM($quarry, "the") } ou n’explose pas, { FORM($card, "the") } fait sauter sa propre salle.
       *[no] Si la bombe rate { FORM($quarry, "the") }, { FORM($card, "the") } explose aussi.
    }
decks_sober_card = Une carte est mise de côté, et { FORM($card, "the") } la reçoit au début de la dernière manche.
decks_odd_card = { CAPITAL(FORM($card, "the")) } prend la place en trop.
decks_foolish_cancels = Être crédule et être { FORM($conditions, "as") } s’annulent : il ne reste ni l’un ni l’autre.
decks_calls =
    { $count ->
        [1] Avant de révéler la moindre carte, une annonce est faite à voix haute par { FORM($cards, "the") }.
       *[other] Avant de révéler la moindre carte, les annonces se font à voix haute dans cet ordre : { FORM($cards, "the") }.
    }
decks_second_chances = Qui a { FORM($cards, "the") } et avait perdu avant la dernière manche annonce le résultat, juste après l’éventuel Parieur.
decks_honour_calls = En tout dernier, qui a { FORM($cards, "the") } dit, sur l’honneur, s’il a gagné.
decks_bury = Mélangez, et enterrez une carte sans la regarder.
decks_bury_from_rest = Sortez { FORM($cards, "the") }. Mélangez le reste, et enterrez une carte sans la regarder. Remettez ce que vous avez sorti.
decks_set_aside = Sortez { FORM($cards, "the") }. Mélangez le reste, et mettez une carte de côté sans la regarder, pour { FORM($card, "the") }. Remettez ce que vous avez sorti.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] R{ $suit }
        [queen] D{ $suit }
        [jack] V{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Joker
decks_level =
    { $level ->
        [1] facile
        [2] moyen
       *[3] difficile
    }
decks_disguise = { $team }, paraît { $colour }
decks_comes_with = Va avec { FORM($cards, "the") }.
decks_not_with = Pas avec { FORM($cards, "the") }.
decks_with_burying = Exige une carte enterrée.
decks_with_colours = Exige de pouvoir montrer sa couleur.
decks_deal_headcount = C’est pour { $planned } joueurs, pas { $count }.
decks_deal_needs_one = Il faut une carte { $card } dans le paquet, mais il en a { $count }.
decks_deal_unequal_teams = Les camps doivent être égaux, mais le paquet a { $blues } × { $blue } et { $reds } × { $red }.
decks_deal_unequal_sides = Les camps doivent être égaux, mais les Bleus ont { $blues } cartes et les Rouges { $reds }.
decks_deal_not_buriable = On ne peut pas enterrer { FORM($card, "the") } ici.
decks_deal_buried_unasked = Une carte est enterrée, mais le réglage "bury" ne vaut pas true.
decks_deal_none_buried = Le réglage "bury" vaut true, mais aucune carte enterrée n’est indiquée.
decks_deal_needs_sober = Il faut une carte de dégrisement pour { FORM($cards, "the") }.
decks_deal_no_drunk = Il y a une carte de dégrisement, mais pas d’Ivrogne pour la recevoir.
decks_deal_not_sober = { CAPITAL(FORM($card, "the")) } ne peut pas être la carte de dégrisement.
decks_deal_room =
    { $roams ->
        [yes] { CAPITAL(FORM($card, "the")) } n’a pas de salle.
       *[no] { CAPITAL(FORM($card, "the")) } doit être en salle A ou B.
    }
decks_deal_unequal_rooms = Les salles peuvent différer d’un joueur, mais A en a { $a } et B en a { $b }.
decks_one_phone_shares = Pour { FORM($card, "the") }, l’appli doit voir chaque partage, et un seul téléphone n’en voit aucun.
decks_one_phone_powers = { CAPITAL(FORM($card, "the")) } a un pouvoir, dont l’appli doit voir l’usage.
decks_one_phone_leaders = Pour { FORM($card, "the") }, l’appli doit suivre les chefs, ce qu’un seul téléphone ne fait pas.
decks_one_phone_secrets = { CAPITAL(FORM($card, "the")) } doit apprendre sa nouvelle carte en secret, en pleine partie.
decks_fix_remove = Retirer { FORM($cards, "the") }
decks_fix_remove_such = Retirer ces cartes
