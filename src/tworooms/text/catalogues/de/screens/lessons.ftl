lessons_title = So geht’s
lessons_step = { $step } von { $steps }
lessons_back = Zurück
lessons_next = Weiter
lessons_done = Kapiert
lessons_president = Präsident
lessons_bomber = Bomber

lessons_teach = Allen erklären
lessons_rejoin = Zurück zur Einführung
lessons_read_aloud = Für mich vorlesen
lessons_play = Für mich umblättern
lessons_pause = Pause
lessons_first_page = Das ist die erste Seite.
lessons_finish = Fertig
lessons_end = Einführung für alle beenden
lessons_step_out = Einführung verlassen
lessons_follows = { $name } blättert um.
lessons_join_with = Noch nicht drin? Der Code der Party ist <b>{ $code }</b>.
lessons_just_arrived = Gerade gekommen?
lessons_try = Üben

lessons_card_says = <small>Darauf steht:</small> „{ $text }“
lessons_new = Neu in diesem Spiel
lessons_changed = Seit dem letzten Spiel
lessons_left = <b>Nicht mehr im Deck:</b> { $cards }.
lessons_lifted = <b>Gilt nicht mehr:</b> „{ $rule }“
lessons_yet_to_read =
    { $count ->
        [one] { $name } hat das Neue noch nicht gelesen.
       *[other] { $count } Spieler haben das Neue noch nicht gelesen.
    }
lessons_read_it_out = Lies das vor dem Start vor.
