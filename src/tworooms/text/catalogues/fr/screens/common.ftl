common_unreachable = La partie est injoignable. Es-tu sur le même Wi-Fi que l’hôte ?
common_cannot_save = Le serveur ne peut pas enregistrer pour l’instant. Ton action comptera dès qu’il le pourra.
common_downloaded = Regarde dans tes téléchargements.
common_downloaded_insecurely = Regarde dans tes téléchargements. Si le navigateur a bloqué le fichier comme non sécurisé, choisis de le conserver.
common_still_loading = Ça charge encore…
common_someone_who_left = Une personne partie
common_credits = Two Rooms and a Boom est un jeu d’Alan Gerding et Sean McCoy. Cette appli n’est pas officielle. Emblèmes de { $source }.
common_warning = <b>Attention :</b> { $text }
common_round = Manche { $round }
common_round_hostages = envoi : { $hostages }
common_reconnecting = Reconnexion…
common_press_and_hold = Maintiens pour voir.
common_colour =
    { $colour ->
        [blue] Bleu
        [red] Rouge
        [grey] Gris
        [green] Vert
        [black] Noir
       *[unknown] Inconnu
    }
common_find_name = Chercher un nom
common_find_name_among = Chercher parmi { $count } noms
common_your_name = Ton nom
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Fermer
common_server_stalled = La partie attend son serveur…
common_home = Accueil
common_sound =
    { $on ->
        [yes] Son activé
       *[no] Son coupé
    }
common_menu = Menu
common_tag_you = toi
common_tag_host = hôte
common_tag_bot = bot
common_tag_not_playing = ne joue pas
common_tag_offline = hors ligne
common_tag_wins = { $wins } vict.
common_room = { ROOM($room, "opening") }
common_tag_away = indispo
common_tag_room = { ROOM($room, "bare") }
common_referees_reading = Comment l’arbitre la lit
