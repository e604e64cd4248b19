seat_ask_to_host = Devenir hôte
seat_hand_back = Rendre à { $name }
seat_help_in = Aider un joueur à entrer
seat_dead_battery = Plus de batterie ? La personne scanne ceci avec un autre téléphone et demande sa place. S’il n’y en a pas, choisis « Prêter ce téléphone » dans le menu.
seat_lend_phone = Prêter ce téléphone
seat_join_as_another = Entrer sous un autre nom dans cet onglet
seat_take_over = Demander à devenir hôte
seat_too_few_online = Trop peu de joueurs sont en ligne. Réveille leurs téléphones, ou approuve à nouveau dans deux minutes.
seat_waiting = En attente d’accord
seat_host_offline = L’hôte est hors ligne. En cas de départ, un joueur peut demander à reprendre son rôle.
seat_approve = Approuver
seat_never_mind = Annuler
seat_give_up = Céder ta place ?
seat_removed_earlier = Son appareil a déjà été retiré.
seat_deny = Refuser
seat_approved_by =
    { $count ->
        [one] { $names } a approuvé.
       *[other] { $names } ont approuvé.
    }
seat_still_connected =
    { $kind ->
        [hosting] L’appareil de { $name } passe encore pour connecté : { $name } doit donc y approuver ce numéro. S’il est éteint ou parti, attends ici : d’ici trente secondes, on demandera à d’autres.
       *[seat] L’appareil de { $name } est encore connecté : approuves-y ce numéro. S’il est éteint, attends ici : d’ici trente secondes, on demandera à quelqu’un d’autre.
    }
seat_not_now = Plus tard
seat_make_host_question = Nommer { $name } hôte ?
seat_make_host_meaning = Cette personne reçoit les contrôles de l’hôte, et tu les perds. Elle seule peut te les rendre.
seat_make_host = Oui, céder
seat_stay_host = Rester l’hôte
seat_show_to =
    { $host ->
        [yes] Montre ce numéro à l’hôte, { $name }.
       *[no] Montre ce numéro à { $name }.
    }
seat_show_to_any =
    { $whom ->
        [pair] Montre ce numéro à deux joueurs.
        [another] Montre ce numéro à un joueur de plus.
       *[anyone] Montre ce numéro à un joueur.
    }
seat_show_to_some =
    { $whom ->
        [pair] Montre ce numéro à deux joueurs parmi { $names }.
        [another] Montre ce numéro à un joueur de plus parmi { $names }.
       *[anyone] Montre ce numéro à un joueur parmi { $names }.
    }
seat_request =
    { $kind ->
        [hosting] { $name } veut devenir hôte
        [return] { $name } veut revenir
       *[seat] Est-ce bien { $name } ?
    }
seat_asked_for =
    { $mine ->
        [yes] Un autre appareil demande ta place et ta carte.
       *[no] Un autre appareil demande la place et la carte de { $name }.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] Sur le téléphone de { $asker }, quelqu’un demande à jouer avec ta place et ta carte, et un secret de son choix.
       *[no] Sur le téléphone de { $asker }, quelqu’un a choisi un nouveau secret pour jouer sans téléphone sous le nom de { $name }.
    }
seat_approve_only_if =
    { $mine ->
        [yes] N’approuve que si c’est le tien et qu’il affiche ce numéro.
       *[no] N’approuve que si { $name } te montre ce numéro.
    }
