evening_screen_open = Der Abend bisher
evening_screen_title = Unser Abend
evening_screen_games = Die Spiele
evening_screen_moments = Beste Momente
evening_screen_game = Spiel { $number }
evening_screen_record = Ganzer Abend
evening_screen_save = Als Bild speichern
evening_screen_picture = Der Abend als Bild
evening_screen_keep_it = Wurde nichts heruntergeladen, halte das Bild zum Speichern gedrückt.
evening_screen_no_picture = Dieser Browser konnte das Bild nicht zeichnen. Ein Screenshot dieser Seite tut es auch.
evening_screen_played =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } Spiel, { $players } Spieler
       *[other] { $games } Spiele, { $players } Spieler
    }
evening_screen_part =
    { $left ->
        [yes] { $games } gespielt, dann gegangen
       *[no] { $games } gespielt
    }
evening_screen_top =
    { $people ->
        [one] { $names } hat am häufigsten gewonnen.
       *[other] { $names } haben am häufigsten gewonnen.
    }
evening_screen_crowded_top = { $people } Spieler liegen gemeinsam vorn.
evening_screen_teams = Blau { $blue }, Rot { $red }
evening_screen_earlier_games =
    { $games ->
        [one] Nach { $games } früheren Spiel:
       *[other] Nach { $games } früheren Spielen:
    }
evening_screen_no_names = Ein Timer kennt keine Namen, daher haben nur die Teams Punkte.
evening_screen_running = Es läuft ein Spiel.
evening_screen_time_left = Restzeit
