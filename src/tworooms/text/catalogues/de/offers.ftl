offers_pick = Hake an, wer in den anderen Raum geht.
offers_pick_by_bell = Hake an, wer geht: Beim Gong gilt deine Auswahl.
offers_pick_and_send = Hake an, wer geht, und schick los, wenn du so weit bist. Das ist endgültig.

offers_hitch =
    { $hitch ->
        [face_up] Die Karte dieser Person liegt offen, es würde also nicht geteilt.
        [seized] Es wurde schon geputscht. Deine Karte läge offen, aber Boss wärst du nicht.
        [no_voting] Es wurde geputscht. Solange das gilt, gibt es keine Stimme zu verdoppeln.
        [cancelled] Das andere Team hat diese Kraft hier genutzt. Diese Runde würde keine Stimme doppelt zählen, weder seine noch deine.
        [doubled_already] Deine Stimme zählt schon doppelt.
        [held] Diese Person wird schon festgehalten.
        [leads] Diese Person ist Boss und kann ohnehin nicht geschickt werden.
       *[too_few] Zu wenige andere sind frei, diese Person könnte also doch geschickt werden.
    }

offers_draw_leader = Lost einen Boss aus, falls der Raum keinen hat.
offers_skip_call = Macht ohne die erwartete Ansage weiter.
offers_move_on =
    { $phase ->
        [leaders] Lost den neuen Boss des Raums aus.
        [opening] Passt für die Person, die dran ist.
       *[other] Schickt die Vorauswahl des Bosses und füllt sie per Los auf. Hat der Raum keinen Boss, wird einer ausgelost.
    }

offers_wait_for_start = Warten, bis der Host startet.
offers_wait_for_leader =
    { $room ->
        [both] Warten auf neue Bosse in beiden Räumen.
       *[other] Warten auf einen neuen Boss in { ROOM($room) }.
    }
offers_wait_for_opening =
    { $room ->
        [both] Warten auf die Zeigerunde in beiden Räumen.
       *[other] Warten auf die Zeigerunde in { ROOM($room) }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] Warten auf Geiseln aus beiden Räumen.
       *[other] Warten auf Geiseln aus { ROOM($room) }.
    }
offers_wait_for_calls = Warten auf die letzten Ansagen.

offers_task = Mit { FORM($card, "dat") } Karten teilen
offers_task_if_buried = Mit { FORM($card, "dat") } Karten teilen, falls { FORM($buried, "the") } vergraben ist
offers_task_shun =
    { $done ->
        [yes] Mit { FORM($card, "dat") } Karten teilen, was gegen dich zählt
       *[no] Nicht mit { FORM($card, "dat") } Karten teilen
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] Mit { FORM($card, "dat") } Karten teilen, was gegen dich zählt, falls { FORM($buried, "the") } vergraben ist
       *[no] Nicht mit { FORM($card, "dat") } Karten teilen, falls { FORM($buried, "the") } vergraben ist
    }
offers_task_named = Eine Geisel des letzten Austauschs nennen: { $name }

offers_ask_outcome = Welches Team hat gewonnen?
offers_ask_honour = Auf Ehrenwort: Hast du das Ziel deiner Karte erreicht?

offers_aim_love = Du gewinnst nur, wenn du am Ende im selben Raum bist wie { $name }.
offers_aim_hate = Du gewinnst nur, wenn du am Ende nicht im selben Raum bist wie { $name }.
offers_aim_call = Du gewinnst nur, wenn du nach dem letzten Austausch den Ausgang richtig ansagst.
offers_aim_contagion =
    { $among ->
        [everyone] Du gewinnst nur, wenn am Ende jede Person { FORM($condition, "as") } ist.
       *[survivors] Du gewinnst nur, wenn am Ende jede überlebende Person { FORM($condition, "as") } ist.
    }
