site_play_on_one_phone = Jouer sur un téléphone
site_back_to_game = Retour à ta partie
site_back_to_bots = Retour aux bots
site_earlier_games = Parties passées
site_kind_of_game =
    { $mode ->
        [one_phone] Un téléphone
        [timer] Chrono
       *[phones] Contre des bots
    }
site_no_such_party = Cette partie n’est pas dans ce navigateur. Une partie reste sur l’appareil qui l’a lancée.
site_works_offline =
    { $installed ->
        [yes] Jouable sans réseau.
       *[no] Jouable sans réseau. Pour garder le jeu, ajoute-le à ton écran d’accueil.
    }
site_one_moment = Un instant
site_loading = Chargement du jeu : { $percent } %
site_starting = Démarrage…
site_not_loaded_yet = Le jeu n’est pas encore chargé.
site_try_again = Réessayer
site_download_failed = Impossible de télécharger le jeu. Vérifie ta connexion.
site_outdated = Ce site a été mis à jour depuis l’ouverture de la page.
site_browser_too_old = Ce navigateur ne peut pas faire tourner le jeu seul. Il faut WebAssembly, dans Chrome { $chrome }, Firefox { $firefox }, Safari ou iOS { $safari }, ou plus récent.
site_fault = Le jeu s’est arrêté sans prévenir. Tout ce qui était enregistré est toujours là.
site_loading_printer = Chargement des outils d’impression, juste cette fois…
site_printing_needs_network = La première impression a besoin du réseau. Connecte-toi et réessaie.
site_printing_outdated = L’impression exige la nouvelle version du site. Termine ou abandonne les parties proposées sur l’accueil, ferme les autres onglets du site, et rouvre-le.
site_storage_blocked = Ce navigateur n’enregistre pas ta partie. Tu peux jouer, mais garde cet onglet ouvert, sans le recharger.
site_storage_unopened = Le stockage de ce navigateur ne s’est pas ouvert : ta partie est introuvable. Recharge la page pour réessayer.
site_storage_full = Cet appareil ne peut pas enregistrer la partie : son stockage est plein ou défaillant. Libère de l’espace pour continuer.
site_own_phones = Chacun sur son téléphone
site_own_phones_need = Ce site tourne sur un seul appareil : les autres téléphones ne peuvent pas le rejoindre. Pour un téléphone chacun, il faut l’appli sur un ordinateur, ou un serveur.
site_show_me_how = Voir comment
site_with_the_app = Avec l’appli
site_app_get =
    { $linked ->
        [yes] Télécharge l’appli sur un ordinateur sous Windows, macOS ou Linux.
       *[no] Installe l’appli sur un ordinateur sous Windows, macOS ou Linux. Demande-la à qui gère ce site : elle s’appelle tworooms.
    }
site_app_open = Ouvre-la d’un double clic, et choisis <b>Créer une partie</b> sur la page qui s’affiche.
site_app_invite = Les invités rejoignent le Wi-Fi de l’ordinateur et scannent le QR code. Ils n’installent rien.
site_get_the_app = Obtenir l’appli
site_with_a_server = Avec un serveur
site_server_how = Si quelqu’un que tu connais a un serveur tworooms, ouvre son adresse et crées-y ta partie. Pas besoin d’ordinateur, et les invités peuvent être n’importe où.
site_with_neither = Sans rien de ça
site_neither_how = Un téléphone suffit. Il distribue en secret, tient le chrono et dit qui a gagné.
