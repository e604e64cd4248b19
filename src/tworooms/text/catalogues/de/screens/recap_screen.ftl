recap_screen_picture = Das Bild
recap_screen_steps = Schrittweise
recap_screen_see = Zum Rückblick
recap_screen_open_file = Spieldatei öffnen
recap_screen_title = Rückblick
recap_screen_close = Schließen
recap_screen_loading = Wird zusammengesetzt…
recap_screen_try_again = Noch mal
recap_screen_new_deal = Ein neues Spiel ist ausgeteilt.
recap_screen_new_game = Ein neues Spiel hat begonnen!
recap_screen_go_to_it = Zum Spiel
recap_screen_download = Spiel herunterladen
recap_screen_deal = Der Start
recap_screen_end = Das Ende
recap_screen_boom = Bumm!
recap_screen_turning_point = Wendepunkt
recap_screen_see_it_happen = Ansehen
recap_screen_in_words = Das Bild in Worten
recap_screen_leader = Boss
recap_screen_rooms = Die Räume
recap_screen_timeline = Verlauf
recap_screen_show = Zeigen
recap_screen_everything = Alles
recap_screen_highlights = Highlights
recap_screen_one_player = Eine Person
recap_screen_list = Liste
recap_screen_moment = Moment
recap_screen_back = Zurück
recap_screen_next = Weiter
recap_screen_score = Stand des Abends
recap_screen_rank =
    { $form ->
        [ordinal_one] { $rank }.
        [ordinal_two] { $rank }.
        [ordinal_few] { $rank }.
       *[ordinal_other] { $rank }.
    }
recap_screen_round = Runde { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = Der Wendepunkt, in Runde { $round }
recap_screen_place = { $step } von { $steps }
recap_screen_and_more = und { $players } mehr
recap_screen_more = { $players } mehr
recap_screen_wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
recap_screen_paths = Die Wege von { $president } und { $bomber }. Unten stehen sie in Worten.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }, in { ROOM($room) }.
recap_screen_not_held = { $heading }: niemand.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, Boss)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, gebissen
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, als { $role }, gebissen
       *[no] { $card }, als { $role }
    }
