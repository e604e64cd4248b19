display_no_clock = Ohne Uhr
display_paused = Pause
display_swap_now = Jetzt Geiseln tauschen!
display_go_to_rooms = Ab in eure Räume
display_reckoning = Die Abrechnung
display_you_are_here = Ihr seid hier
display_blown_up = Gesprengt
display_not_ready = Nicht bereit
display_ready = Bereit
display_won = hat gewonnen
display_lost = hat verloren
display_away = weg
display_new = neu
display_in_both_rooms = In beiden Räumen
display_in_both_rooms_caption = In beiden Räumen:
display_stands_in = Standort dieses Geräts
display_both = Beide
display_qr_code = QR-Code dieser Party
display_sound_and_screen = Ton und Bildschirm
display_test_bell = Gong testen
display_volume_hint = Dreh so laut, dass er einen Raum voller Gespräche übertönt.
display_sound = Ton
display_speak = Durchsagen vorlesen
display_no_voice = Dieser Browser hat vielleicht keine Stimme zum Vorlesen.
display_tap_for_sound = Für Ton tippen
display_stays_awake = Dieser Bildschirm bleibt an, solange die Seite offen ist.
display_keep_awake = <b>Lass diesen Bildschirm an,</b> sonst gibt es keinen Gong: Stell automatische Sperre, Timeout oder Bildschirmschoner auf die längste Zeit.
display_room = { ROOM($room, "opening") }
display_in_room = In { ROOM($room) }
display_round_of = Runde { $round } von { $rounds }
display_crossing = <b>{ $hostages }</b> aus jedem Raum
display_each_sends = Jeder Raum schickt <b>{ $hostages }</b>
display_moves = <b>{ $names }</b> in { ROOM($room) }

display_announcing = Durchsagen sind an.
display_minute_left = Noch eine Minute.
display_half_minute_left = Noch dreißig Sekunden.
display_time_is_up = Die Zeit ist um.
display_game_paused = Das Spiel ist pausiert.
display_play_on = Weiter geht’s.
display_announce_moves = In { ROOM("A") }: { $toA }. In { ROOM("B") }: { $toB }.
display_announce_swap =
    { $hostages ->
        [one] Jetzt Geiseln tauschen: eine aus jedem Raum.
       *[other] Jetzt Geiseln tauschen: { $hostages } aus jedem Raum.
    }
display_announce_round =
    { $hostages ->
        [one] Runde { $round } von { $rounds }. Jeder Raum schickt eine Geisel.
       *[other] Runde { $round } von { $rounds }. Jeder Raum schickt { $hostages } Geiseln.
    }
