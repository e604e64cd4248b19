changeover_button =
    { $seconds ->
        [0] Zeit für Raumwechsel lassen
       *[other] { $seconds } s für Raumwechsel
    }
changeover_title = Zeit für Raumwechsel
changeover_hint = Nach einem Austausch kann die Uhr warten, während Geiseln hinübergehen oder den Anruf wechseln. Alle sehen die Wartezeit und können derweil weiterspielen.
changeover_label = Die Uhr wartet
changeover_choice =
    { $seconds ->
        [0] Gar nicht
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
changeover_done = Fertig
changeover_countdown = Uhr wartet auf Geiseln: { $seconds } s
