computer_title = Dieser Computer
computer_running_at = Handys öffnen <b>{ $address }</b>
computer_no_network = Dieser Computer ist in keinem Netz, dem Handys beitreten können.
computer_details = Adresse und Hilfe
computer_scan = Der QR-Code führt zu deinem Spiel, sobald du eins hostest.
computer_qr_code = QR-Code der Adresse dieses Computers
computer_keeps_running = Die App läuft weiter, wenn du diese Seite schließt. Öffne die App erneut, um zurückzukommen.
computer_cannot_save = Spiele lassen sich nicht speichern.
computer_may_sleep = Dieser Computer lässt sich von hier nicht wach halten. Schalte für die Party den Ruhezustand ab.
computer_noted = Okay
computer_log = Was schiefging
computer_licences = Lizenzen
computer_stop = Stopp
computer_stop_title = App beenden?
computer_game_is_on =
    { $games ->
        [one] Es läuft ein Spiel.
       *[other] Es laufen { $games } Spiele.
    }
computer_stop_means = Alle Handys verlieren die Verbindung. Alles ist gespeichert und geht weiter, wenn du die App wieder öffnest.
computer_stop_now = App beenden
computer_keep_running = Laufen lassen
computer_stopped = Die App ist beendet
computer_stopped_means = Deine Spiele sind gespeichert. Du kannst diese Seite schließen und die App jederzeit wieder öffnen.
computer_lost = Die App läuft nicht. Öffne sie wieder, dann gehen deine Spiele weiter.
