refusals_host_only = C’est réservé à l’hôte.
refusals_players_only = C’est réservé aux joueurs.
refusals_not_started = La partie n’a pas encore commencé.
refusals_leaders_first = Il faut d’abord un nouveau chef aux deux salles.
refusals_in_opening = Rien d’autre ne se passe pendant la révélation d’ouverture.
refusals_in_round = Cela ne se fait pas pendant une manche.
refusals_after_bell = Le gong a sonné.
refusals_after_last_exchange = Le dernier échange a eu lieu.
refusals_game_over = La partie est finie.
refusals_paused = La partie est en pause.
refusals_too_late = Trop tard : la partie a avancé.
refusals_no_such_player = Ce joueur n’est pas dans cette partie.
refusals_in_no_room = Tu n’as pas de salle : tu peux seulement parler.
refusals_you_are_away = Tu es indisponible. Signale d’abord ton retour.
refusals_hostages_final = Les otages de cette salle sont définitifs.
refusals_yourself = Choisis quelqu’un d’autre.
refusals_repeated = Ne désigne chaque joueur qu’une fois.
refusals_other_room = { $name } n’est pas dans ta salle.
refusals_not_across = { $name } n’est pas dans l’autre salle.
refusals_is_away = { $name } est indisponible.
refusals_untimed = Cette partie n’a pas de chrono.
refusals_started = La partie a déjà commencé.
refusals_cannot_pause = Seuls l’hôte et les chefs peuvent mettre en pause et reprendre.
refusals_already_paused = La partie est déjà en pause.
refusals_not_paused = La partie n’est pas en pause.
refusals_has_leader = Cette salle a déjà un chef.
refusals_self_appointed = C’est à quelqu’un d’autre de te nommer.
refusals_not_leader = C’est réservé au chef de la salle.
refusals_no_offer = Personne ne t’offre les commandes.
refusals_lead_seized = Les commandes sont usurpées : pas de vote cette manche.
refusals_led_last = { $name } était chef à la manche précédente.
refusals_hand_back = { $name } t’a cédé les commandes : impossible de les lui rendre cette manche.
refusals_already_leads = { $name } est déjà chef.
refusals_before_bell = Les otages partent après le gong.
refusals_leader_stays = On ne peut pas envoyer le chef.
refusals_others_are_free = Les joueurs sous garde ne partent que si trop peu d’autres sont libres.
refusals_held = { $name } est sous garde cette manche.
refusals_hostage_count =
    À cette manche, chaque salle envoie { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
refusals_lapsed = Cette demande ne peut plus aboutir.
refusals_secret_cards = Dans cette partie, les cartes restent secrètes.
refusals_no_colours = Dans cette partie, on ne montre que des cartes entières.
refusals_face_up = Ta carte est déjà face visible.
refusals_not_asked = Cette personne ne te demande pas de partage.
refusals_request_changed =
    { $what ->
        [card] { $name } demande maintenant un partage de cartes, pas de couleurs. Rien n’a été montré.
       *[colour] { $name } demande maintenant un partage de couleurs, pas de cartes. Rien n’a été montré.
    }
refusals_not_asking = Tu ne demandes de partage à personne.
refusals_not_your_turn = Ce n’est pas ton tour.
refusals_condition = Tu es { FORM($condition, "as") }. { $meaning }
refusals_no_power = Ta carte n’a pas de pouvoir.
refusals_power_spent = Tu as déjà utilisé ton pouvoir.
refusals_power_spent_this_round = Tu as déjà utilisé ton pouvoir cette manche.
refusals_power_in_last_round = Ton pouvoir ne s’utilise pas à la dernière manche.
refusals_power_before_last_round = Ton pouvoir ne s’utilise qu’à la dernière manche.
refusals_cursed = Tu es sous maléfice, et ton pouvoir exige de parler.
refusals_nobody_can_move = Les otages d’une salle sont définitifs : personne d’autre ne peut bouger.
refusals_room_not_larger = Ta salle doit être la plus peuplée.
refusals_room_not_smaller = Ta salle doit être la moins peuplée.
refusals_room_not_even = Ta salle doit compter un nombre pair de joueurs.
refusals_target_count =
    Ton pouvoir vise { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
refusals_not_time_to_call = Les annonces se font entre le dernier échange et la révélation.
refusals_no_call = Tu n’as pas d’annonce à faire.
refusals_call_comes_later = Une autre annonce passe avant la tienne.
refusals_bad_call = Cette annonce n’est pas possible.
refusals_possible_calls =
    { $count ->
        [1] Annonce { $first }.
        [2] Annonce { $first } ou { $last }.
       *[3] Annonce { $first }, { $second } ou { $last }.
    }
refusals_back_for_another = Le faire pour quelqu’un d’autre est réservé à l’hôte.
refusals_no_call_awaited = Aucune annonce n’est attendue.
refusals_already_away = { $name } est déjà indisponible.
refusals_not_away = { $name } n’est pas indisponible.
refusals_no_draw_needed = { ROOM($room, "subject") } n’a pas besoin de tirer un chef au sort maintenant.
refusals_room_not_awaited = La partie n’attend pas { ROOM($room) }.
refusals_nothing_to_take_back = Il n’y a pas de réponse à annuler.
refusals_not_in_the_app = Dans cette partie, cela se fait de vive voix, pas dans l’appli.
refusals_not_an_answer = Ce n’est pas l’une des réponses.
refusals_no_sudden_end = Aucun partage de cette carte ne peut finir la partie maintenant.
refusals_already_ready = { ROOM($room, "subject") } est déjà prête.
refusals_name_count =
    Désigne { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
refusals_hostages_elsewhere = Les otages doivent être { ROOM($room, "in") }.
