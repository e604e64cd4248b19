lobby_add_room_screen = Raumanzeige hinzufügen
lobby_deal_when_ready = Teil aus, wenn alle da sind.
lobby_deal = Austeilen
lobby_deck = Das Deck <small>für { $players } · Karte zum Lesen antippen</small>
lobby_rules =
    { $edition ->
        [parlour] Die Regeln <small>Salon-Edition</small>
       *[standard] Die Regeln <small>Standard-Edition</small>
    }
lobby_waiting_for_deal = Du bist dabei. Warten, bis { $host } austeilt.
lobby_play_too = Mitspielen
lobby_rename = Umbenennen
lobby_only_host = Nur hosten, nicht spielen
lobby_sit_out = Diesmal aussetzen
lobby_make_host = Zum Host machen
lobby_leave = Party verlassen
lobby_remove = Aus der Party entfernen
lobby_locked = (gesperrt)
lobby_fill_with_bots = Mit Bots füllen
lobby_add_bot = Bot dazu
lobby_unlock = Öffnen
lobby_lock = Sperren
lobby_players = { $count } Spieler
lobby_more_needed = noch { $count } nötig
lobby_sitting_out = Du setzt aus und bekommst keine Karte.
lobby_deal_me_in = Ich spiele mit
lobby_your_badge = An dieser Marke finden dich die anderen.
lobby_last_result = Letztes Ergebnis
lobby_forgetful = Die App führt keine Liste darüber, was du gesehen hast. Merk es dir!
lobby_offline =
    { $count ->
        [one] { $count } Person ist offline
       *[other] { $count } Personen sind offline
    }
lobby_offline_meaning = Ein Handy, das nur schläft, bekommt seine Karte beim Aufwachen. Teilst du ohne die Angehakten aus, setzen sie aus, bis sie wieder mitspielen wollen.
lobby_tag_back = wieder online
lobby_deal_anyway = Doch austeilen
lobby_deal_without =
    { $count ->
        [0] An alle austeilen
        [one] Ohne { $count } Person austeilen
       *[other] Ohne { $count } Personen austeilen
    }
lobby_keep_seen = Für alle auflisten, was sie gesehen haben
lobby_keep_seen_meaning = Schalte es aus, wenn das Merken zum Spiel gehört.
