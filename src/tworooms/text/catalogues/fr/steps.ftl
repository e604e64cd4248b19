steps_adds = Le cran au-dessus ajoute { FORM($cards, "the") }.
steps_none_left = Il n’y a pas de cran au-dessus de ce paquet pour { $players } joueurs. Rejoue-le, ou choisis d’autres cartes.
steps_too_many_questions = Trop de paquets demandés d’un coup. Attends un instant.
steps_idea =
    .proof = Eux seuls peuvent prouver qui ils sont.
    .trust = Chaque camp doit maintenant risquer un partage de cartes pour gagner.
    .disguise = Une couleur partagée n’est plus une garantie.
    .company = Certains jouent sans camp : seul compte avec qui ils finissent.
    .second_bomb = Chaque camp a une seconde chance.
    .reticence = Refuser un partage n’est plus un aveu.
    .travel = Partir ou rester devient un enjeu en soi.
    .force = Un partage peut maintenant être forcé.
    .acting = Certains joueurs ont un rôle à tenir.
    .couple = Deux joueurs sans camp se soucient chacun de la salle où finit l’autre.
    .messengers = Les nouvelles circulent maintenant entre les salles.
    .mark = Un partage de cartes peut maintenant laisser des traces.
    .cure = Un partage de cartes peut laisser des traces, et un autre t’en guérir.
    .hunt = Quelqu’un, sans camp, a d’autres joueurs à traquer.
    .tyranny = Un joueur bat tous les autres, sauf si on le trouve à temps.
    .politics = Le choix du chef prend plus d’importance.
    .swap = On peut finir avec une autre carte que celle de départ.
    .missing = Personne ne sait quelle carte manque à la donne.
    .partner = Ton premier partage peut sceller le sort de quelqu’un.
    .sudden = Un seul mauvais partage peut mettre fin à la partie.
    .immunity = Deux joueurs sont à l’abri de tous les pouvoirs.
    .passion = L’amour ou la haine peut remplacer l’objectif d’un joueur.
    .doors = Les chefs ne sont plus seuls à décider qui part.
    .plague = Un troisième camp s’étend à chaque morsure.
steps_fitted = Le paquet est ajusté pour { $players } joueurs.
steps_gains = Il gagne { FORM($cards, "the") }.
steps_drops = Le paquet perd { FORM($cards, "the") }.
steps_drops_many =
    { $count ->
        [one] Le paquet perd une carte.
       *[other] Le paquet perd { $count } cartes.
    }
steps_fewer_copies = Il y a moins d’exemplaires { FORM($cards, "de") }.
steps_plain_cards =
    { $count ->
        [0] Il n’a aucune simple carte de camp.
        [one] Il a une simple carte de camp.
       *[other] Il a { $count } simples cartes de camp.
    }
steps_showing =
    { $showing ->
        [none] Les cartes restent désormais secrètes.
        [card] On peut désormais montrer sa carte entière, mais pas sa couleur seule.
       *[colour] On peut désormais montrer sa couleur, comme sa carte entière.
    }
steps_burying =
    { $bury ->
        [yes] Une carte est désormais enterrée.
       *[no] Plus aucune carte n’est enterrée.
    }
steps_rounds =
    { $count ->
        [one] Il y a désormais une manche.
       *[other] Il y a désormais { $count } manches.
    }
steps_hostages = Otages, désormais : { $counts }.
steps_timing = La durée des manches change.
steps_no_opening = Il n’y a plus de révélation d’ouverture.
steps_odd_card = La place en trop est désormais pour { FORM($card, "the") }.
