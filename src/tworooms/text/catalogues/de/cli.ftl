cli_cannot_read = Die Datei lässt sich nicht lesen: { $cause }.
cli_cannot_write = „{ $file }“ lässt sich nicht schreiben: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [ENOTDIR] Kein Ordner
        [EACCES] Keine Berechtigung
        [ENOSPC] Kein Speicherplatz mehr frei
       *[other] { $report }
    }
cli_folder_not_game = Das ist ein Ordner. Nenne die Spieldateien darin.
cli_folder_not_playset = Das ist ein Ordner. Nenne eine Set-Datei darin.
cli_no_playset = Es gibt keine solche Datei und kein solches Set.
cli_playsets = Die Sets sind { $names }.
cli_other_edition = Dieses Set ist für die { $edition }-Edition.

cli_game =
    { $rounds ->
        [one] { $edition }-Edition, { cli_player_count }, { $rounds } Runde
       *[other] { $edition }-Edition, { cli_player_count }, { $rounds } Runden
    }
cli_player_count = { $players } Spieler
cli_the_deal = Das Austeilen
cli_round = Runde { $round }
cli_the_end = Das Ende
cli_winners = Gewonnen
cli_losers = Verloren
cli_nobody = Niemand.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Nicht beendet: Die Karten sind ausgeteilt.
        [leaders] Nicht beendet: Runde { $round } wartet auf neue Bosse.
        [opening] Nicht beendet: Runde { $round } ist in der Zeigerunde.
        [round] Nicht beendet: Runde { $round } läuft.
        [choosing] Nicht beendet: Runde { $round } wartet auf ihre Geiseln.
       *[calls] Nicht beendet: Eine Ansage steht noch aus.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Nicht beendet: Die Karten sind ausgeteilt, und das Spiel ist pausiert.
        [leaders] Nicht beendet: Runde { $round } wartet auf neue Bosse, und das Spiel ist pausiert.
        [opening] Nicht beendet: Runde { $round } ist in der Zeigerunde, und das Spiel ist pausiert.
        [round] Nicht beendet: Runde { $round } läuft, und das Spiel ist pausiert.
        [choosing] Nicht beendet: Runde { $round } wartet auf ihre Geiseln, und das Spiel ist pausiert.
       *[calls] Nicht beendet: Eine Ansage steht noch aus, und das Spiel ist pausiert.
    }

cli_edition =
    { $cards ->
        [one] { $edition }-Edition: { $cards } Karte
       *[other] { $edition }-Edition: { $cards } Karten
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = Spieler: { $fewest } bis { $most }
cli_players_from = Spieler: ab { $fewest }
cli_setting_edition = Edition: { $edition }
cli_setting_rounds = Runden: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] Zeiten: klassisch
        [equal] Zeiten: gleich lang
        [untimed] Zeiten: ohne Uhr
       *[own] Zeiten: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] Zeigen: nichts
        [card] Zeigen: Karte
        [colour] Zeigen: Karte oder Farbe
       *[auto] Zeigen: automatisch
    }
cli_setting_variations =
    { $count ->
        [0] Varianten: keine
       *[other] Varianten: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] Offen reden
        [new_leader] Jede Runde neuer Boss
        [premature_loss] Vorzeitig verloren
       *[opening_reveal] Zeigerunde
    }
cli_setting_hostages = Geiseln: { $hostages }
cli_setting_odd_card = Füllkarte: { $card }
cli_setting_bury =
    { $bury ->
        [yes] Vergraben: ja
       *[no] Vergraben: nein
    }
cli_fillers = Einfache Teamkarten füllen die übrigen Plätze.
cli_problem = Problem: { $problem }

cli_cannot_print = Drucken für { $players } geht nicht. { $reason }
cli_output_is_folder = „{ $file }“ ist ein Ordner. Nenne eine Datei, etwa cards.pdf.
cli_output_is_special = „{ $file }“ ist keine gewöhnliche Datei. Nenne eine, etwa cards.pdf.
cli_output_is_read_only = „{ $file }“ lässt sich nicht schreiben: Die Datei ist schreibgeschützt.
cli_note = Hinweis: { $note }
cli_wrote =
    { $cards ->
        [one] { $file } geschrieben: { $cards } Karte, zwei Bosskarten und die Regeln.
       *[other] { $file } geschrieben: { $cards } Karten, zwei Bosskarten und die Regeln.
    }
cli_how_to_print = In Originalgröße beidseitig drucken, an der kurzen Kante wenden.

cli_no_games = Spiele mindestens ein Spiel.
cli_choose_players = Wähle { $fewest } bis { $most } Spieler.
cli_cannot_deal = Das lässt sich nicht an { $players } austeilen. { $reason }
cli_playing = Es wird gespielt
cli_bot_play =
    { $games ->
        [one] Bot-Test: { $games } Spiel mit { $players } Bots, { $deck }
       *[other] Bot-Test: { $games } Spiele mit { $players } Bots, { $deck }
    }
cli_basic_deck = Basisdeck
cli_policies = Blau spielt { $blue }, Rot { $red } und Grau { $grey }.
cli_policy =
    { $policy ->
        [random] zufällig
        [trusting] gutgläubig
        [honest] ehrlich
       *[smart] schlau
    }
cli_chat =
    { $on ->
        [yes] Der Chat ist an.
       *[no] Der Chat ist aus.
    }
cli_seed = Der Seed ist { $seed }.
cli_winner = Sieg für
cli_card_dealt = Startkarte
cli_wins = Siege
cli_interval = 95-%-Intervall
cli_between = { $low } bis { $high }
cli_stuck =
    { $games ->
        [one] { $games } Spiel blieb hängen und zählte für niemanden.
       *[other] { $games } Spiele blieben hängen und zählten für niemanden.
    }
cli_bot_caveat = Diese Zahlen stammen von Bots. Menschen bluffen und reden, bei ihnen läuft es anders.

cli_ready = Two Rooms and a Boom ist bereit.
cli_open = Öffne { $url } und wähle „Spiel hosten“.
cli_scan = Gäste im selben WLAN scannen den Code oben oder den in der Lobby.
cli_other_addresses = Erreichen die Handys diese Adresse nicht, versuch { $urls }.
cli_demo = Dein Spiel gegen Bots findest du unter { $url }
cli_how_to_stop = Zum Beenden Strg+C drücken.
