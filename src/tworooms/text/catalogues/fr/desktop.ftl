desktop_running = Two Rooms and a Boom est lancé. Ta page : { $url }
desktop_already_running = Two Rooms and a Boom est déjà lancé. Ta page : { $url }
desktop_guests = Les invités sur le même Wi-Fi ouvrent { $url }
desktop_how_to_stop = Choisis Arrêter sur ta page, ou fais Ctrl+C ici.
desktop_not_yours = Seul l’ordinateur qui fait tourner l’appli peut demander cela.
desktop_cannot_start = Two Rooms and a Boom n’a pas pu démarrer
desktop_try_again = Rouvre ensuite l’appli.
desktop_not_answering = Une autre copie de l’appli est bloquée au démarrage ou à l’arrêt. Attends une minute, ou redémarre l’ordinateur.
desktop_cannot_write = Les parties sont enregistrées dans { $folder }, où rien ne peut être écrit : { $cause }. Autorise l’écriture, ou libère de l’espace.
desktop_cannot_listen = Cet ordinateur refuse au jeu l’accès à son réseau. { $report }
desktop_unexpected = Une erreur inattendue est survenue ({ $kind }). Retélécharge l’appli, ou redémarre l’ordinateur.
desktop_needs_loopback = La page de l’appli exige --host 0.0.0.0, :: ou 127.0.0.1. Pour { $host }, utilise tworooms serve.
desktop_needs_a_file = L’appli garde ses parties dans un fichier. Pour Redis, utilise tworooms serve.
desktop_finding_a_folder =
    { $system ->
        [windows] Pour ouvrir un dossier, colle son chemin dans la barre d’adresse de l’Explorateur de fichiers.
        [macos] Pour ouvrir un dossier, choisis Aller au dossier dans le menu Aller du Finder, et colle son chemin.
       *[other] Pour ouvrir un dossier, fais Ctrl+L dans ton gestionnaire de fichiers, et colle son chemin.
    }
desktop_store =
    { $problem ->
        [full] Le disque est plein : { $file } ne peut plus grandir. Libère de l’espace.
        [locked] Un autre programme a verrouillé { $file }. Ferme-le.
        [in_use] Un serveur tworooms lancé dans un terminal utilise { $file }. Joue à l’adresse qu’il affiche, ou arrête-le avec Ctrl+C.
        [read_only] { $file } ou son dossier est en lecture seule. Autorise l’écriture.
        [newer] Une version plus récente de l’appli a écrit { $file }. Utilise cette version, ou déplace le fichier pour repartir de zéro.
        [gone] { $file } a été supprimé, déplacé ou remplacé. Remets-le, ou arrête l’appli et rouvre-la.
        [overwritten] { $file } a été écrasé. Arrête l’appli et rouvre-la.
        [failing] { $file } est sur un disque plein ou défaillant. Vérifie le disque.
       *[damaged] Le fichier des parties, { $file }, est endommagé. Déplace-le pour repartir de zéro.
    }
desktop_store_failed = Impossible d’enregistrer les parties. { $report }
desktop_wifi_needs_name = Écris le nom du Wi-Fi.
desktop_wifi_name_too_long = C’est trop long pour un nom de Wi-Fi. Écris-le comme dans les réglages de ton téléphone.
desktop_wifi_password = Un mot de passe Wi-Fi compte de { $fewest } à { $most } caractères. Laisse vide s’il n’y en a pas.
