builder_playsets = Scénarios
builder_cards = Cartes
builder_settings = Réglages
builder_saved = Favoris
builder_delete_warning = { $name } disparaîtra de cet appareil pour de bon.
builder_title = Cartes et règles
builder_undo = Annuler
builder_done = OK
builder_deck = Le paquet
builder_warning = Attention :
builder_ready = On peut distribuer.
builder_more = Plus
builder_easy = Facile
builder_medium = Moyen
builder_hard = Difficile
builder_fewer_players = Moins de joueurs
builder_more_players = Plus de joueurs
builder_none_suggested = Aucun scénario n’est prévu pour ce nombre. Tente une surprise, ou l’un des autres.
builder_other_playsets = Autres scénarios
builder_open_saved = Ouvrir, envoyer ou supprimer
builder_use = Jouer
builder_basic_cards = Cartes de base
builder_basic_cards_fill = Les cartes de base occupent les autres places.
builder_basic_cards_only = Il n’a que les cartes de base.
builder_find = Chercher une carte
builder_find_hint = Par nom ou par effet
builder_which_cards = Quelles cartes
builder_all_cards = Toutes
builder_chosen = Dans le paquet
builder_blue_and_red = Bleu et rouge
builder_grey = Gris
builder_green = Vert
builder_own_cards = Maison
builder_expansion = Extension
builder_difficulty = Difficulté
builder_any_difficulty = Tous niveaux
builder_show_all = Tout afficher
builder_repeatable = Une paire que tu peux répéter.
builder_edition = Édition
builder_standard = Édition standard
builder_standard_hint = Le jeu en boîte, avec tous les personnages avancés.
builder_parlour = Édition veillée
builder_parlour_hint = Le jeu populaire : un VIP, moins de cartes, et des otages à choisir avant le gong.
builder_rounds = Manches
builder_three_rounds = Trois manches
builder_three_rounds_hint = La partie habituelle, quel que soit le nombre.
builder_five_rounds = Cinq manches
builder_five_rounds_hint = Une partie plus longue, à 11 ou plus.
builder_clock = Le chrono
builder_classic = Durées classiques
builder_classic_hint = Chaque manche dure une minute de moins, jusqu’à une minute.
builder_equal = Manches égales
builder_equal_hint = Trois minutes chacune.
builder_untimed = Sans chrono
builder_untimed_hint = Une manche finit quand les deux chefs sont prêts.
builder_own_lengths = Durées au choix
builder_own_lengths_hint = Règle chaque manche, de dix secondes à une heure.
builder_showing = Montrer
builder_show_auto = Automatique
builder_show_auto_hint = Ce qui convient à ces cartes et à ce nombre de joueurs.
builder_show_none = Cartes secrètes
builder_show_none_hint = Dis ce que tu veux, mais ne montre rien.
builder_show_card = Cartes entières
builder_show_card_hint = Montre toute ta carte, ou rien.
builder_show_colour = Cartes ou couleurs
builder_show_colour_hint = Tu peux aussi ne montrer que ta couleur. Idéal à 11 ou plus.
builder_variations = Variantes
builder_public_talk = À voix haute
builder_public_talk_hint = Pas de messes basses : toute la salle doit pouvoir entendre.
builder_new_leader = Nouveau chef à chaque manche
builder_new_leader_hint = Après un échange, les deux salles choisissent quelqu’un d’autre.
builder_opening_reveal = Révélation d’ouverture
builder_opening_reveal_hint = Avant une manche, chacun à son tour montre sa carte ou passe.
builder_bury = Carte enterrée
builder_bury_hint = Une carte en plus n’est donnée à personne. Édition standard seulement.
builder_save_these = Enregistrer cartes et réglages
builder_nothing_saved = Rien d’enregistré. Enregistre un scénario pour le rejouer ou l’envoyer.
builder_save_title = Garder un scénario
builder_name = Nom
builder_blurb = Ce qui fait son sel (facultatif)
builder_save = Garder
builder_saved_notice = Enregistré sur cet appareil.
builder_name_first = Donne-lui d’abord un nom.
builder_replace = Remplacer l’ancien
builder_storage_failed = Non enregistré : le stockage de ce navigateur est plein ou désactivé.
builder_export_instead = Exporter plutôt un fichier
builder_delete = Effacer
builder_delete_question = Effacer ce scénario ?
builder_delete_it = L’effacer
builder_keep_it = Le garder
builder_share = Envoyer
builder_share_title = Envoyer ce scénario
builder_link = Lien
builder_copy_link = Copier le lien
builder_link_copied = Lien copié.
builder_link_selected = Le lien est sélectionné : copie-le.
builder_send_link = Envoyer le lien
builder_link_hint = Le lien contient tout le scénario. Qui héberge son propre jeu peut le coller dans Favoris.
builder_show_qr = Voir le QR code
builder_scan = Scanne pour l’ouvrir
builder_qr = Le lien, en QR code
builder_too_long_for_qr = Ce scénario est trop long pour un QR code. Copie son lien dans un message, ou exporte-le en fichier.
builder_export = Exporter en fichier
builder_import = Importer un fichier
builder_not_imported = Rien n’a été importé
builder_wont_open = Ce scénario ne s’ouvre pas
builder_try_again = Réessayer
builder_shared_with_you = Un scénario pour toi
builder_host_it = Le lancer
builder_save_here = Garder sur cet appareil
builder_link_damaged = Ce lien est tronqué, abîmé, ou vient d’une version plus récente du jeu. Redemande le lien entier, ou le scénario en fichier.
builder_name_taken = Tu as déjà un scénario nommé { $name }. Change le nom pour garder les deux.
builder_kept_for = Ce navigateur ne les garde que pour { $address }. Pour en garder un pour de bon, ouvre-le, touche Envoyer et exporte un fichier.
builder_no_match =
    { $edition ->
        [parlour] Aucune carte spéciale de l’édition veillée ne correspond.
       *[standard] Aucune carte spéciale de l’édition standard ne correspond.
    }
builder_places_left =
    { $left ->
        [0] Paquet pour { $players } · complet
        [one] Paquet pour { $players } · { $left } place libre
       *[other] Paquet pour { $players } · { $left } places libres
    }
builder_players_range = · { $fewest }–{ $most } joueurs
builder_use_playset = Jouer { $name }
builder_add = Ajouter { $name }
builder_remove = Retirer { $name }
builder_not_on_one_phone = Pas sur un seul téléphone. { $reason }
builder_surprise = Surprise : { $cards }.
builder_no_surprise = Surprise : à si peu, seules les cartes de base conviennent.
builder_surprise_us = Surprise ! <small>un paquet au hasard pour { $players }</small>
builder_good_for = Idéal à { $players } joueurs <small>{ $present } ici pour l’instant</small>
builder_copies =
    { $copies ->
        [1] Dans le paquet.
       *[other] { $copies } fois dans le paquet.
    }
builder_card_text = <b>{ $card } :</b> { $text }
builder_brings = Ajoute aussi { $cards }.
builder_length =
    { $unit ->
        [minutes] Manche { $round }, minutes
       *[seconds] Manche { $round }, secondes
    }
builder_unit =
    { $unit ->
        [minutes] min
       *[seconds] s
    }
builder_round = Manche { $round }
builder_set_aside =
    { $cards ->
        [0] Les cartes absentes d’une édition sont gardées pour plus tard.
        [one] De côté jusqu’à ton retour à l’autre édition : { $cards } carte.
       *[other] De côté jusqu’à ton retour à l’autre édition : { $cards } cartes.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] De côté jusqu’à ton retour à l’autre édition : la carte enterrée.
        [one] De côté jusqu’à ton retour à l’autre édition : { $cards } carte et la carte enterrée.
       *[other] De côté jusqu’à ton retour à l’autre édition : { $cards } cartes et la carte enterrée.
    }
