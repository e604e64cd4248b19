workshop_wins_with_team =
    { $team ->
        [blue] Tu gagnes si le camp bleu gagne.
        [red] Tu gagnes si le camp rouge gagne.
       *[either] Tu gagnes si ton camp gagne.
    }
workshop_not_with_team = Tu as un camp, mais sa victoire ne suffit pas à te faire gagner.
workshop_on_honour = À la fin, on te demande si tu as gagné. Tu gagnes si tu dis oui, sur l’honneur.
workshop_wins_if =
    { $needs ->
        [all] Tu gagnes si tous ces points sont vrais à la fin :
        [any] Tu gagnes si au moins un de ces points est vrai à la fin :
        [none] Tu gagnes si aucun de ces points n’est vrai à la fin :
        [not_all] Tu gagnes si au moins un de ces points est faux à la fin :
       *[this] Tu gagnes si ceci est vrai à la fin :
    }
workshop_group =
    { $needs ->
        [any] Au moins un de ces points est vrai :
        [none] Aucun de ces points n’est vrai :
        [not_all] Au moins un de ces points est faux :
       *[all] Tous ces points sont vrais :
    }
workshop_with =
    { $so ->
        [yes] Tu es dans la salle { FORM($card, "de") }.
       *[no] Tu n’es pas dans la salle { FORM($card, "de") }.
    }
workshop_together =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } et { FORM($other, "the") } sont dans la même salle.
       *[no] { CAPITAL(FORM($card, "the")) } et { FORM($other, "the") } sont dans des salles différentes.
    }
workshop_shared =
    { $so ->
        [yes] Tu as partagé ta carte avec { FORM($card, "the") }.
       *[no] Tu n’as pas partagé ta carte avec { FORM($card, "the") }.
    }
workshop_outcome =
    { $outcome ->
        [blue] Le camp bleu a gagné.
        [red] Le camp rouge a gagné.
       *[neither] Aucun camp n’a gagné.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] Le camp bleu n’a pas gagné.
        [red] Le camp rouge n’a pas gagné.
       *[neither] L’un des camps a gagné.
    }
workshop_alive =
    { $so ->
        [yes] Tu es en vie.
       *[no] Tu n’es plus en vie.
    }
workshop_leader =
    { $so ->
        [yes] Tu es chef d’une salle.
       *[no] Tu n’es chef d’aucune salle.
    }
workshop_stayed =
    { $so ->
        [yes] Tu n’as jamais quitté ta salle de départ.
       *[no] Tu as quitté ta salle de départ au moins une fois.
    }
workshop_hostage =
    { $count ->
        [1] Tu as été otage au moins une fois.
       *[other] Tu as été otage au moins { $count } fois.
    }
workshop_not_hostage =
    { $count ->
        [1] Tu n’as jamais été otage.
       *[other] Tu as été otage moins de { $count } fois.
    }
workshop_unheld = Si personne n’a { FORM($cards, "the") } à la fin, tu perds quoi qu’il arrive.
workshop_starts = Au départ, tu es { FORM($condition, "as") }.
workshop_gives = Qui partage sa carte avec toi est désormais { FORM($condition, "as") }, et lit ceci : « { $meaning } »
workshop_absent = une carte absente
    .the = une carte absente
    .de = d’une carte absente
workshop_cleanses = Qui partage sa carte avec toi perd tous ses états.
workshop_power = Tu as un pouvoir :
workshop_power_uses =
    { $uses ->
        [once] Tu peux l’utiliser une fois.
        [once_a_round] Tu peux l’utiliser une fois par manche.
       *[unlimited] Tu peux l’utiliser à volonté.
    }
workshop_power_not_last = Tu ne peux pas l’utiliser à la dernière manche.
workshop_power_room =
    { $room ->
        [larger] Ta salle doit être la plus peuplée.
        [smaller] Ta salle doit être la moins peuplée.
       *[even] Ta salle doit compter un nombre pair de joueurs.
    }
workshop_power_of =
    .agent = Forcer un partage, comme l’Agent
    .bouncer = Expulser, comme le Videur
    .cupid = Former un couple, comme Cupidon
    .enforcer = Faire partager, comme le Gros Bras
    .eris = Semer la haine, comme Éris
    .mayor = Voter double, comme le Maire
    .security = Retenir, comme le Vigile
    .tentaclese = Attirer, comme le Tentaculès
    .usurper = Devenir chef, comme l’Usurpateur
workshop_never_wins = Cette carte ne peut jamais gagner.
workshop_never_loses = Cette carte ne peut jamais perdre.
workshop_contradiction = Ses éléments se contredisent.
workshop_tautology = Ses éléments couvrent tous les cas.
workshop_unless_converted = Seul un nouvel objectif, né de l’amour, de la haine ou d’une morsure de zombie, peut changer cela.
workshop_unless_alone = Elle perd tout de même si une autre carte gagne en solo.
workshop_fact_two_rooms = Il n’y a que deux salles.
workshop_fact_own_room = Une carte est toujours dans la même salle qu’elle-même.
workshop_fact_own_share = Personne ne partage sa carte avec soi-même.
workshop_fact_one_outcome = Une partie n’a qu’un résultat : victoire des Bleus, des Rouges, ou d’aucun camp.
workshop_fact_a_team_wins = Avec ce paquet, l’un des camps gagne, sauf si une carte gagne en solo.
workshop_fact_endings = Avec ce paquet, le résultat et les morts découlent de la position finale { FORM($cards, "de") }.
workshop_fact_hostages_move = Un otage change de salle.
workshop_fact_only_hostages_move = Avec ce paquet, seuls les otages changent de salle.
workshop_fact_hostage_counts = Qui a été otage plus de fois l’a aussi été moins de fois.
workshop_fact_rounds =
    { $count ->
        [one] Cette partie a une manche : personne n’est otage plus d’une fois.
       *[other] Cette partie a { $count } manches : personne n’est otage plus de { $count } fois.
    }
workshop_fact_leaders_stay = Qui est otage à chaque manche part au dernier échange, et ne peut plus être chef ensuite.
workshop_fact_cannot_share = { CAPITAL(FORM($card, "the")) } ne peut pas partager sa carte, et rien dans ce paquet n’y change quoi que ce soit.
workshop_fact_shares_once = Un joueur parano ne partage qu’une fois, et rien dans ce paquet n’y change quoi que ce soit.
workshop_fact_swaps = Qui partage sa carte avec { FORM($card, "the") } cède la sienne.
workshop_fact_wins_at_once = Un partage de cartes avec { FORM($card, "the") } met fin à la partie, et cette carte gagne en solo.
workshop_fact_exchanged = Personne n’a { FORM($card, "the") } à la fin, car cette carte est troquée à la dernière manche.
workshop_power_blocked = Elle ne peut pas utiliser son pouvoir tant qu’elle est { FORM($condition, "as") }.
workshop_effect_blocked = Tant qu’elle est { FORM($condition, "as") }, elle ne peut pas choisir un partage de cartes : son effet servira donc rarement.
workshop_power_one_round = Son pouvoir est interdit à la dernière manche, et cette partie n’en a pas d’autre.
workshop_names_absent = Son objectif cite une carte absente.
workshop_deck_needs = Un paquet avec cette carte exige aussi { FORM($cards, "the") }.
workshop_on_phones = Avec un téléphone chacun, l’appli l’arbitre.
workshop_on_one_phone = Sur un seul téléphone, l’appli la distribue.
workshop_on_the_timer = Avec le chrono et des cartes imprimées, les joueurs en jugent eux-mêmes.
workshop_trial =
    Test par des bots : elle gagne à { $percent } % sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } entre { $players } bots (intervalle à 95 % : de { $low } % à { $high } %).
workshop_trial_on_honour =
    Les bots ne peuvent pas évaluer une carte qui gagne sur l’honneur, car ils tirent à pile ou face. Elle a été jouée dans { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } entre { $players } bots.
workshop_trial_of_one = { CAPITAL(FORM($card, "the")) } gagne à { $percent } %.
workshop_trial_caveat = Les humains bluffent et négocient : ce sera différent à ta table.
workshop_trial_added = Le paquet des bots contenait aussi { FORM($cards, "the") }.
workshop_trial_small_deck = Impossible de la tester avec ton paquet : les bots en ont pris un petit.
workshop_trial_short_rounds = Les manches des bots ont été réduites à { $minutes } minutes.
workshop_no_deck = Impossible de composer un paquet avec cette carte. { $cause }
workshop_too_slow = Les bots n’ont pas fini à temps une partie avec cette carte. Réessaie dans un instant.
workshop_too_many_checks = Ça fait beaucoup de changements d’un coup. Attends un instant.
workshop_too_many_trials = Ça fait beaucoup de parties de bots. Réessaie dans une minute.
workshop_busy = Les bots sont pris par d’autres cartes. Réessaie dans un instant.
