room_screen_title = Écran de salle
room_screen_directions = Une télé, une tablette ou un téléphone en rab peut afficher le chrono et sonner le gong pour toute une salle, sans montrer de secret. Ouvres-y cette adresse :
room_screen_open_here = L’ouvrir ici, dans un autre onglet
room_screen_set_up = Régler cet écran
room_screen_full_screen = Plein écran
room_screen_leave = Quitter cet écran
room_screen_scan_to_join = Scanne et entre
room_screen_players = Joueurs
room_screen_keep_hidden = Gardez vos cartes cachées
room_screen_buried = Carte enterrée : { $card }
room_screen_latecomers = Tu arrives ? Rejoins { $code } pour la prochaine partie.
room_screen_count =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
room_screen_waiting =
    { $locked ->
        [yes] Groupe fermé, on attend la donne
       *[no] On attend la donne
    }
