unrefereed_leader = Choisissez un nouveau chef
    .stand_down = Le chef quitte son poste.
    .appoint = Nommez quelqu’un d’autre, qui doit accepter.
unrefereed_opening = La révélation d’ouverture
    .line_up = Mettez-vous en rang, en silence.
    .show = À tour de rôle, montrez votre carte à la salle, ou passez.
unrefereed_send =
    Envoyez { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
unrefereed_talk_and_send =
    Discutez, puis envoyez { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
unrefereed_pick =
    Le chef désigne { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    } devant sa salle, et ne peut pas partir lui-même.
unrefereed_pick_stands =
    Le choix du chef, { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }, reste tel qu’il était au gong.
unrefereed_leaders_meet = Les chefs se retrouvent entre les salles, sans leurs otages.
unrefereed_change_rooms = Quand les deux sont prêts, les otages changent de salle ensemble.
unrefereed_take_card_aside = { $card } : troque ta carte contre celle qui a été mise de côté.
unrefereed_second_chance = { $cards } : si tu ne peux plus gagner, tu annonceras à la place le résultat à la fin.
unrefereed_step_forward_by_name = { $name } ({ $card }), avance-toi. { $question }
unrefereed_step_forward = { $card }, avance-toi. { $question }
unrefereed_ask_sudden_end = Gardez vos cartes cachées. Un partage a-t-il mis fin à la partie avant le dernier échange ?
    .hint = Si oui, répondez à la suite selon la situation au moment de ce partage.
unrefereed_ask_share_room = Dans quelle salle a eu lieu ce partage ?
unrefereed_ask_call =
    { $about ->
        [buried_card] Gardez vos cartes cachées. { $card } : avance-toi et annonce la carte enterrée.
        [player] Gardez vos cartes cachées. { $card } : avance-toi et désigne un joueur.
        [honour] Gardez vos cartes cachées. { $card } : avance-toi et dis, sur l’honneur, si tu as atteint ton objectif.
        [second_chance] Gardez vos cartes cachées. { $card } : si tu avais déjà perdu au début de la dernière manche, avance-toi. Qui a gagné, selon toi ?
       *[outcome] Gardez vos cartes cachées. { $card } : avance-toi. Qui a gagné, selon toi ?
    }
unrefereed_ask_buried = Quelle carte était enterrée ?
unrefereed_ask_room = Dans quelle salle est { FORM($card, "the") } ?
unrefereed_ask_shared = Y a-t-il eu un partage de cartes entre { FORM($card, "the") } et { FORM($other, "the") } ?
unrefereed_since_dealt = Ne comptez que les partages faits depuis le dernier changement de mains { FORM($card, "de") }.
unrefereed_ask_set_aside = La carte mise de côté pour { FORM($taker, "the") }, est-ce toujours { FORM($card, "the") } ?
unrefereed_ask_condition = La personne qui a { FORM($card, "the") } est-elle { FORM($conditions, "as") } ?
unrefereed_ask_all_players = Chaque joueur est-il { FORM($condition, "as") } ?
    .hint = Les morts comptent aussi.
unrefereed_ask_all_survivors = Chaque survivant est-il { FORM($condition, "as") } ?
unrefereed_skip_fallen = Ne comptez pas { FORM($card, "the") }, qui a péri.
unrefereed_skip_roamers = Ne comptez pas les joueurs sans salle.
unrefereed_done = C’est fait
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Personne ne s’avance
unrefereed_no_holder = Personne n’a cette carte
unrefereed_another_card = Une autre carte
unrefereed_sudden_share = { CAPITAL(FORM($card, "the")) } a partagé sa carte avec { FORM($other, "the") }
unrefereed_winning_share =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } a partagé sa carte
        [colour] { CAPITAL(FORM($card, "the")) } a partagé sa couleur
       *[either] { CAPITAL(FORM($card, "the")) } a partagé sa carte ou sa couleur
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } a partagé sa carte, sans être déjà { FORM($conditions, "as") }
        [colour] { CAPITAL(FORM($card, "the")) } a partagé sa couleur, sans être déjà { FORM($conditions, "as") }
       *[either] { CAPITAL(FORM($card, "the")) } a partagé sa carte ou sa couleur, sans être déjà { FORM($conditions, "as") }
    }
