desktop_running = Two Rooms and a Boom läuft. Deine Seite ist { $url }
desktop_already_running = Two Rooms and a Boom läuft bereits. Deine Seite ist { $url }
desktop_guests = Gäste im selben WLAN öffnen { $url }
desktop_how_to_stop = Wähle auf deiner Seite „Stopp“ oder drück hier Strg+C.
desktop_not_yours = Das darf nur der Computer abfragen, auf dem die App läuft.

desktop_cannot_start = Two Rooms and a Boom konnte nicht starten
desktop_try_again = Öffne die App dann noch mal.
desktop_not_answering = Eine andere Instanz der App hängt beim Starten oder Beenden. Warte eine Minute oder starte den Computer neu.
desktop_cannot_write = Die Spiele werden in { $folder } gespeichert, und dort lässt sich nichts schreiben: { $cause }. Erlaube dort das Schreiben oder schaffe Platz.
desktop_cannot_listen = Dieser Computer lässt das Spiel nicht in sein Netzwerk. { $report }
desktop_unexpected = Etwas Unerwartetes ging schief ({ $kind }). Lade die App neu herunter oder starte den Computer neu.
desktop_needs_loopback = Die Seite der App braucht --host 0.0.0.0, :: oder 127.0.0.1. Für { $host } nimm tworooms serve.
desktop_needs_a_file = Die App speichert ihre Spiele in einer Datei. Für Redis nimm tworooms serve.
desktop_finding_a_folder =
    { $system ->
        [windows] Um einen Ordner zu öffnen, füge seinen Pfad in die Adressleiste des Explorers ein.
        [macos] Um einen Ordner zu öffnen, wähle im Finder im Menü „Gehe zu“ den Punkt „Gehe zum Ordner“ und füge seinen Pfad ein.
       *[other] Um einen Ordner zu öffnen, drück im Dateimanager Strg+L und füge seinen Pfad ein.
    }

desktop_store =
    { $problem ->
        [full] Der Datenträger ist voll, { $file } kann nicht wachsen. Schaffe Platz.
        [locked] Ein anderes Programm sperrt { $file }. Schließe dieses Programm.
        [in_use] Ein im Terminal gestarteter tworooms-Server nutzt { $file }. Spiel unter der Adresse, die er zeigt, oder beende ihn mit Strg+C.
        [read_only] { $file } oder der Ordner ist schreibgeschützt. Erlaube dort das Schreiben.
        [newer] { $file } stammt von einer neueren Version der App. Nutze diese Version oder verschiebe die Datei, um neu anzufangen.
        [gone] { $file } wurde gelöscht, verschoben oder ersetzt. Leg die Datei zurück oder beende die App und öffne sie neu.
        [overwritten] { $file } wurde überschrieben. Beende die App und öffne sie neu.
        [failing] { $file } liegt auf einem vollen oder defekten Datenträger. Prüfe ihn.
       *[damaged] Die Datei mit den gespeicherten Spielen, { $file }, ist beschädigt. Verschiebe sie, um neu anzufangen.
    }
desktop_store_failed = Die Spiele lassen sich nicht speichern. { $report }

desktop_wifi_needs_name = Gib den Namen des WLANs ein.
desktop_wifi_name_too_long = Das ist zu lang für einen WLAN-Namen. Gib ihn so ein, wie ihn dein Handy in den Einstellungen zeigt.
desktop_wifi_password = Ein WLAN-Passwort hat { $fewest } bis { $most } Zeichen. Lass es leer, wenn es keins gibt.
