story_player = { $name } ({ $card })
story_dealt = Les cartes sont distribuées.
story_in_room = { ROOM($room, "opening") } : { $players }.
story_in_no_room = Sans salle : { $players }.
story_buried = Carte enterrée : { FORM($card, "the") }.
story_set_aside = Carte mise de côté : { FORM($card, "the") }.
story_leader =
    { $how ->
        [appointed] { $by } nomme { $leader } chef de { ROOM($room) }.
        [handed] { $by } cède les commandes de { ROOM($room) } à { $leader }.
        [voted] { $leader } devient chef de { ROOM($room) }. Voix reçues : { $by }.
        [usurped] { $leader } usurpe les commandes de { ROOM($room) }.
       *[drawn] Le sort désigne { $leader } comme chef de { ROOM($room) }.
    }
story_leader_replaced =
    { $how ->
        [voted] { $leader } renverse { $unseated } et devient chef de { ROOM($room) }. Voix reçues : { $by }.
        [usurped] { $leader } usurpe les commandes de { ROOM($room) } et renverse { $unseated }.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "subject") } perd son chef.
story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } partagent leurs cartes sous la contrainte.
               *[colour] { $players } partagent leurs couleurs sous la contrainte.
            }
       *[no]
            { $what ->
                [card] { $players } partagent leurs cartes.
               *[colour] { $players } partagent leurs couleurs.
            }
    }
story_declined = { $player } refuse de partager avec { $asker }.
story_showed =
    { $what ->
        [card] { $player } montre sa carte à { $to }.
       *[colour] { $player } montre sa couleur à { $to }.
    }
story_showed_room =
    { $what ->
        [card] { $player } montre sa carte à la salle.
       *[colour] { $player } montre sa couleur à la salle.
    }
story_power = { $player } utilise son pouvoir.
story_power_on = { $player } utilise son pouvoir sur { $targets }.
story_held = { $player } est sous garde { ROOM($room, "in") }.
story_named = { $player } prédit le départ de { $named }.
story_lost_early = { $player } a déjà perdu, et devra annoncer le résultat à la place.
story_no_longer = { $player } n’est plus { FORM($conditions, "as") }.
story_became = { $player } est désormais { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } a le coup de foudre pour { $partner }.
       *[no] { $player } entre en guerre avec { $partner }.
    }
story_sobered = { $name } dessoûle et reçoit la carte { $card }.
story_got_card = { $name } reçoit la carte { $card } des mains de { $giver }.
story_bounced = { $player } se fait expulser de { ROOM($room) }.
story_pulled = { $player } se fait attirer hors de { ROOM($room) }.
story_sent = { ROOM($room, "subject") } envoie { $players }.
story_paused = La partie est mise en pause.
story_resumed = La partie reprend.
story_time_added =
    L’hôte ajoute { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
story_away = { $player } est désormais indisponible.
story_back = { $player } est de retour.
story_leader_ensured = L’hôte s’assure que { ROOM($room) } a un chef.
story_moved_room_on = L’hôte intervient pour { ROOM($room) }.
story_moved_call_on = L’hôte intervient pour une annonce.
story_refused =
    { $by_host ->
        [yes] L’étape { $step } ({ $action }, par l’hôte) est refusée : { $reason }
       *[no] L’étape { $step } ({ $action }, par { $name }) est refusée : { $reason }
    }
story_decided_by_share = Ce partage a aussitôt mis fin à la partie.
story_otherwise_outcome =
    { $outcome ->
        [blue] Sans cela, et sans rien changer d’autre, les Bleus auraient gagné.
        [red] Sans cela, et sans rien changer d’autre, les Rouges auraient gagné.
       *[neither] Sans cela, et sans rien changer d’autre, aucun camp n’aurait gagné.
    }
story_otherwise = Sans cela, et sans rien changer d’autre, la partie aurait eu d’autres gagnants.
story_no_turning_point = Aucun moment ne se détache.
story_kept_clear = { CAPITAL(FORM($card, "the")) } a gagné grâce à ce qui n’a jamais eu lieu : un partage de cartes avec { FORM($cards, "the") }.
story_never_turned =
    { $together ->
        [yes] { CAPITAL(FORM($pair, "the")) } étaient ensemble de la donne à la fin.
       *[no] { CAPITAL(FORM($pair, "the")) } étaient dans des salles différentes de la donne à la fin.
    }
