lobby_add_room_screen = Ajouter un écran
lobby_deal_when_ready = Distribue quand tout le monde est là.
lobby_deal = Distribuer
lobby_deck = Le paquet <small>pour { $players } · touche une carte pour la lire</small>
lobby_rules =
    { $edition ->
        [parlour] Les règles <small>édition veillée</small>
       *[standard] Les règles <small>édition standard</small>
    }
lobby_waiting_for_deal = Tu y es. { $host } doit distribuer.
lobby_play_too = Jouer aussi
lobby_rename = Renommer
lobby_only_host = Animer sans jouer
lobby_sit_out = Passer cette partie
lobby_make_host = Nommer hôte
lobby_leave = Quitter le groupe
lobby_remove = Retirer du groupe
lobby_locked = (fermé)
lobby_fill_with_bots = Remplir de bots
lobby_add_bot = Ajouter un bot
lobby_unlock = Ouvrir
lobby_lock = Fermer
lobby_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
lobby_more_needed = Il en manque { $count }
lobby_sitting_out = Tu passes cette partie, et n’auras pas de carte.
lobby_deal_me_in = Je joue
lobby_your_badge = On te trouve grâce à ce badge.
lobby_last_result = Dernier résultat
lobby_forgetful = L’appli ne garde pas la liste de ce que tu as vu. Retiens tout !
lobby_offline =
    { $count ->
        [one] { $count } joueur est hors ligne
       *[other] { $count } joueurs sont hors ligne
    }
lobby_offline_meaning = Un téléphone en veille reçoit sa carte au réveil. Si tu distribues sans les joueurs cochés, ils restent sur la touche jusqu’à ce qu’ils demandent à jouer.
lobby_tag_back = de retour
lobby_deal_anyway = Distribuer quand même
lobby_deal_without =
    { $count ->
        [0] Distribuer à tous
        [one] Distribuer sans { $count } joueur
       *[other] Distribuer sans { $count } joueurs
    }
lobby_keep_seen = Garder la liste de ce que chacun a vu
lobby_keep_seen_meaning = Désactive-la si la mémoire fait partie du jeu.
