common_unreachable = Das Spiel ist nicht erreichbar. Bist du im selben WLAN wie der Host?
common_cannot_save = Der Server kann gerade nicht speichern. Deine Eingabe zählt, sobald es wieder geht.
common_downloaded = Sieh in deinen Downloads nach.
common_downloaded_insecurely = Sieh in deinen Downloads nach. Hat der Browser die Datei als unsicher blockiert, wähle „Behalten“.
common_still_loading = Lädt noch…
common_someone_who_left = Jemand (gegangen)
common_credits = Two Rooms and a Boom ist ein Spiel von Alan Gerding und Sean McCoy. Diese App ist inoffiziell. Symbole von { $source }.
common_warning = <b>Achtung:</b> { $text }
common_round = Runde { $round }
common_round_hostages =
    { $hostages ->
        [one] { $hostages } Geisel
       *[other] { $hostages } Geiseln
    }
common_reconnecting = Verbindet neu…
common_press_and_hold = Zum Ansehen gedrückt halten.
common_colour =
    { $colour ->
        [blue] Blau
        [red] Rot
        [grey] Grau
        [green] Grün
        [black] Schwarz
       *[unknown] Unbekannt
    }
common_find_name = Name suchen
common_find_name_among = Unter { $count } Namen suchen
common_your_name = Dein Name
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Schließen
common_server_stalled = Das Spiel wartet auf seinen Server…
common_home = Start
common_sound =
    { $on ->
        [yes] Ton ist an
       *[no] Ton ist aus
    }
common_menu = Menü
common_tag_you = du
common_tag_host = Host
common_tag_bot = Bot
common_tag_not_playing = spielt nicht
common_tag_offline = offline
common_tag_wins = Siege: { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = weg
common_tag_room = { ROOM($room, "opening") }
common_referees_reading = So versteht es die App
