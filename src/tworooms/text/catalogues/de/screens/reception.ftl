reception_title = Wenn ein Handy nicht reinkommt
reception_nobody_yet = Noch niemand da?
reception_step = Schritt { $step } von { $steps }
reception_next = Hilft nicht
reception_back = Zurück
reception_start_again = Von vorn
reception_not_now = Später

reception_state =
    { $state ->
        [offline] Der Computer dieses Spiels ist in keinem Netz. Verbinde ihn mit dem WLAN oder dem Hotspot eines Handys.
        [closed] Dieser Server soll nur auf seinen eigenen Computer hören. Starte ihn ohne diese Einstellung.
        [reached] Ein anderes Gerät ist durchgekommen, am Computer liegt es also nicht.
       *[unreached] Noch hat kein anderes Gerät den Computer erreicht.
    }
reception_moved = Der Computer hat eine neue Adresse und damit einen neuen QR-Code. Lass alle noch mal scannen.

reception_wifi_title = WLAN prüfen
reception_wifi = Jedes Handy muss im selben WLAN sein wie der Computer mit dem Spiel, und ohne VPN. Lädt es trotzdem nicht, schalte am Handy die mobilen Daten aus.
reception_firewall_title = Firewall prüfen
reception_firewall =
    { $system ->
        [windows] Hat Windows wegen der Firewall gefragt, wähle <b>Zulassen</b>. Sonst such im Startmenü nach <b>Zulassen einer App durch die Windows-Firewall</b> und hake neben dieser App oder Python <b>Privat</b> und <b>Öffentlich</b> an.
        [macos] Hat der Mac wegen eingehender Verbindungen gefragt, wähle <b>Erlauben</b>. Sonst öffne <b>Systemeinstellungen</b>, <b>Netzwerk</b>, <b>Firewall</b>, <b>Optionen</b> und erlaube diese App oder Python.
        [linux] Hat der Computer eine Firewall, öffne ihre Einstellungen und erlaube eingehende Verbindungen zu Port <b>{ $port }</b>.
       *[other] Die Firewall dieses Computers muss dem Spiel Verbindungen erlauben.
    }
reception_address_title = Andere Adresse probieren
reception_other_address = Der Computer hat mehrere Adressen. Nimm eine andere für den QR-Code.
reception_hotspot_title = Hotspot nutzen
reception_hotspot = Gäste- und Hotelnetze trennen Geräte oft voneinander. Schalte den Hotspot eines Handys ein und verbinde den Computer und alle anderen damit. Internet ist nicht nötig, und der QR-Code passt sich von selbst an.
reception_type = Scannt die Kamera nicht, gib <b>{ $link }</b> im Browser ein.

reception_add_wifi = QR-Code fürs WLAN hinzufügen
reception_wifi_sheet = Ein QR-Code fürs WLAN
reception_wifi_purpose = Gäste scannen ihn fürs WLAN und danach den des Spiels. Nur dieser Tab behält ihn.
reception_wifi_name = WLAN-Name
reception_wifi_password = Passwort, falls vorhanden
reception_wifi_show = Code zeigen
reception_wifi_ticket = Das WLAN
reception_wifi_first = Scan fürs WLAN
reception_wifi_picture = QR-Code für den WLAN-Zugang
reception_wifi_remove = Entfernen
