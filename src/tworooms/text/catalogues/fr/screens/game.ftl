game_no_clock = Sans chrono
game_round_of = Manche <b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] Tu as demandé un partage de couleurs à { $name }.
       *[card] Tu as demandé un partage de cartes à { $name }.
    }
game_majority = Il faut { $votes } voix pour changer de chef.
game_bell_soon = Le gong va sonner.
game_time_is_up = Temps écoulé !
game_my_card = Ma carte
game_hold_to_read = Maintiens pour lire ta carte
game_you_are_in_room = Tu es { ROOM($room, "in") }
game_go_to_room = Va { ROOM($room, "in") }
game_with_others = avec { $count } autres
game_with = avec { $names }
game_choose_answer = Choisis d’abord une réponse.
game_make_call = Annoncer
game_my_card_button = Ma carte <small>maintiens</small>
game_seen = Vu
game_show = Montrer
game_power = Pouvoir
game_cards_in_game = Cartes de la partie
game_mark =
    { $away ->
        [yes] Indisponible
       *[no] De retour
    }
game_add_time = + 30 s
game_ring_bell = Sonner le gong
game_make_host = Nommer hôte
game_remove = Retirer
game_manage_players = Gérer les joueurs
game_away_meaning = Une personne indisponible garde sa carte et sa salle, mais on ne l’attend pas.
game_abandon_question = Abandonner la partie ?
game_abandon_meaning = Tout le monde retourne au salon, et personne ne gagne.
game_keep_playing = Continuer
game_abandon = Abandonner
game_draw_leader = Tirage { ROOM($room, "in") }
game_move_room_on = Débloquer { ROOM($room, "bare") }
game_move_on = Débloquer
game_unlock_party = Ouvrir le groupe
game_lock_party = Fermer le groupe
game_rules_in_force = Règles en vigueur
game_who_is_where = Qui est où
game_pause = Pause
game_resume = Relancer
game_abandon_game = Abandonner
game_read_without_holding = Lire ma carte sans maintenir
game_arrived = Je suis { ROOM($room, "in") }
game_old_room_is_deaf = Ton ancienne salle ne t’entend plus dans le chat. Quitte son appel, s’il y en a un.
game_last_exchange = C’était le dernier échange. Vite !
game_sent_across = On t’envoie en face.
game_ready_to_swap = échange prêt
game_roamer = { $name } ({ $card }) peut parler dans les deux salles.
game_players = Joueurs
game_has_votes = Voix reçues : { $names }.
game_vote_for_them = Lui donner ma voix
game_vote_for_myself = Voter pour moi
game_face_up = Sa carte est face visible. Maintiens « Vu » pour la lire.
game_nothing_to_do = Rien à faire pour l’instant.
game_appoint = Nommer chef
game_leads_at_once = Effet immédiat
game_votes_needed = Il faut { $votes } voix
game_offer_lead = Lui offrir les commandes
game_take_back_vote = Retirer ma voix
game_show_my_card = Montrer ma carte
game_show_my_colour = Montrer ma couleur
game_nothing_back = Tu ne vois rien en retour
game_share_cards = Partage carte
game_share_colours = Partage couleur
game_quicker =
    { $colours ->
        [yes] Plus rapide : maintiens un nom, puis glisse en haut pour la carte, en bas pour la couleur.
       *[no] Plus rapide : maintiens un nom, puis glisse en haut pour un partage de cartes.
    }
game_pad_vote = Voter
game_pad_unvote = Ôter ma voix
game_pad_appoint = Nommer
game_pad_offer = Céder
game_rest_first = Maintiens le nom un instant, puis glisse.
game_stay_on_pad = Garde le doigt jusqu’à ce que ce soit plein.
game_shared_already =
    { $what ->
        [colour] Couleurs déjà partagées
       *[card] Cartes déjà partagées
    }
game_find_hint = 12 ou A
game_jump_to = Dès le numéro { $number }
game_your_badge = Ton badge
game_calling_other_room = L’autre salle t’attend
game_other_room_waits = <b>L’autre salle attend.</b> Coches-en { $count } et envoie.
game_my_power = Mon pouvoir
game_power_used = Tu as utilisé ton pouvoir.
game_use_power = Utiliser
game_choose = Choisis-en { $count }
game_choose_in_room = Choisis-en { $count } { ROOM($room, "in") }
game_choose_more = Choisis-en encore { $count }.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> veut partager vos couleurs
               *[other] <b>{ $name }</b> veut partager vos couleurs (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> veut partager vos cartes
               *[other] <b>{ $name }</b> veut partager vos cartes (+{ $more })
            }
    }
game_send_across = Envoyer <b>{ $names }</b> en face ?
game_tick_to_send = Coches-en { $count } à envoyer.
game_calling_lead = { $name } t’offre les commandes
game_offers_you_lead = <b>{ $name }</b> t’offre les commandes
game_calling_share = { $name } veut partager
game_waiting_to_accept = <b>{ $name }</b> doit encore accepter.
game_decline = Refuser
game_accept = Accepter
game_accept_hint = maintiens
game_keep_holding = Ne lâche pas, pour voir.
game_eyes_only = Rien que pour toi
game_hold_to_see = Maintiens
game_you_are_away = Tu es indisponible.
game_i_am_back = Me revoilà
game_everyone_ready = Tout le monde est prêt ?
game_everyone_in_room = Chacun est dans sa salle ?
game_start = Lancer la partie
game_calling_hostages = Ta salle attend tes otages
game_refuse_lead = Refuser
game_take_lead = Accepter
game_calling_call = Tout le monde attend ton annonce
game_your_call = Tout le monde attend ton annonce.
game_calling_turn = C’est ton tour
game_show_the_room = Montrer ta carte à la salle ?
game_pass = Passer
game_reveal = Révéler
game_paused = En pause.
game_who_can_resume = L’hôte ou un chef peut relancer.
game_withdraw = Annuler
game_dismiss = Fermer
game_next = À faire
game_tick_more = Coches-en encore { $count }.
game_send = Envoyer { $count }
game_send_some = Envoyer { $ticked }/{ $count }
game_leads = <b>{ $name }</b> est chef
game_will_be_sent = <b>{ $count }</b> à envoyer
game_tag_votes = { $votes }/{ $majority } voix
game_tag_votes_for = vote pour { $name }
game_hostage_tick = Otage : { $name }
game_no_leader = Pas encore de chef
game_tag_asks = te demande
game_tag_asked = demandé
game_tag_hostage = otage
game_tag_turn = son tour
game_tag_held = sous garde
game_tag_leader = chef
game_tag_face_up = visible
game_tag_double_vote = voix double
game_new_objective = <b>Ton nouvel objectif.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Choisis « Jouer les yeux fermés » dans le menu, et le téléphone te guide.
game_task =
    { $done ->
        [yes] <b>Fait :</b> { $text }
       *[no] <b>À faire :</b> { $text }
    }
game_seen_then = { $earlier } puis { $later }
game_fetching_cards = Chargement des cartes…
game_cards_stay_secret = Dans cette partie, les cartes restent secrètes, sauf si la tienne dit le contraire.
game_what_i_have_seen = Ce que j’ai vu
game_seen_nothing = Rien encore. Tout ce qu’on te montre est gardé ici.
game_slide_for_more = Glisse vers le haut pour la suite.
game_tag_elsewhere = pas dans cette salle
game_to_whole_room =
    { $remote ->
        [yes] À toute la salle, sur les écrans
       *[no] À toute la salle, sur les téléphones
    }
game_turn_phone = Ou tourne ton téléphone
game_only_app_counts = Seul un partage via l’appli compte pour les pouvoirs.
game_hold_to_show_card = Maintiens : ta carte
game_my_colour = Ma couleur
game_hold_to_show_colour = Maintiens : ta couleur
game_shown_only_in_round = On ne montre sa carte que pendant une manche.
game_card_is_known = Tout le monde connaît déjà ta carte.
game_reveal_card = Révéler ma carte
game_reveal_colour = Révéler ma couleur
game_watching =
    { $waiting ->
        [yes] Tu regardes. Tu seras de la prochaine donne.
       *[no] Tu regardes.
    }
game_in_no_room =
    { $remote ->
        [yes] Tu n’as pas de salle : écoute et parle dans les deux.
       *[no] Tu n’as pas de salle : circule et parle dans les deux.
    }
game_in_order =
    { $remote ->
        [yes] Silence. Chacun son tour : tu as le numéro { $place }.
       *[no] Silence. En rang : tu as le numéro { $place }.
    }
game_lead_offered = { $by } offre les commandes à { $to }.
game_room_ready = { ROOM($room, "subject") } est prête.
game_arrivals = Arrivées dans cette salle : { $names }.
game_find_your_side =
    { $first ->
        [yes] Découvre qui est de ton camp : maintiens un nom, et glisse pour partager.
       *[no] Découvre qui est de ton camp.
    }
game_cards_secret_find = Les cartes restent secrètes. Découvre qui est de ton camp.
game_keep_card_hidden = Garde ta carte pour toi.
game_show_nothing_yet = Ne montrez encore aucune carte !
game_new_leaders_first = Chaque salle choisit d’abord un nouveau chef.
game_hostages_final = Les otages de ta salle sont définitifs.
game_you_lead = Tu es chef.
game_no_whispering = Pas de messes basses : toute la salle doit t’entendre.
game_turn_off_auto_lock = Coupe le verrouillage auto, ou tu risques de rater le gong.
game_step_in = Débloquer
game_many_offline = <b>Hors ligne { ROOM($room, "in") } :</b> { $count } joueurs
game_offline = <b>Hors ligne { ROOM($room, "in") } :</b> { $names }
game_waiting_for_start = { $name } doit lancer le chrono.
game_waiting_for_turn = { $name } doit révéler ou passer.
game_waiting_for_lead = On attend { $name } pour prendre les commandes.
game_waiting_for_hostages = { $name } doit envoyer les otages.
game_round_is_on = La manche est lancée.
game_needs_leader = <b>Il faut un chef à ta salle.</b> Touche un nom pour le nommer.
game_tap_a_name =
    { $sharing ->
        [yes] Maintiens un nom et glisse pour partager ou voter. Touche-le pour le reste.
       *[no] Touche un nom pour voter.
    }
