computer_title = Cet ordinateur
computer_running_at = Les téléphones ouvrent <b>{ $address }</b>
computer_no_network = Cet ordinateur n’est sur aucun réseau accessible aux téléphones.
computer_details = Adresse et aide
computer_scan = Le QR code mènera à ta partie, dès que tu en crées une.
computer_qr_code = QR code de l’adresse de cet ordinateur
computer_keeps_running = L’appli continue de tourner si tu fermes cette page. Rouvre l’appli pour revenir.
computer_cannot_save = Impossible d’enregistrer les parties.
computer_may_sleep = Impossible d’empêcher d’ici la veille de cet ordinateur. Désactive-la pour la soirée.
computer_noted = Compris
computer_log = Ce qui a échoué
computer_licences = Licences
computer_stop = Arrêter
computer_stop_title = Arrêter l’appli ?
computer_game_is_on =
    { $games ->
        [one] Une partie est en cours.
       *[other] { $games } parties sont en cours.
    }
computer_stop_means = Tous les téléphones seront déconnectés. Tout est enregistré, et reprendra quand tu rouvriras l’appli.
computer_stop_now = Arrêter l’appli
computer_keep_running = La laisser tourner
computer_stopped = L’appli est arrêtée
computer_stopped_means = Tes parties sont enregistrées. Tu peux fermer cette page, et rouvrir l’appli quand tu veux.
computer_lost = L’appli ne tourne pas. Rouvre-la, et tes parties reprendront.
