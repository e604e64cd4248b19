rules_teams = Alle haben eine geheime Karte. Blau und Rot sind Teams. Auf einer Karte ohne Team steht, wie sie gewinnt.
rules_two_teams = Alle haben eine geheime Karte und gehören damit zu Team Blau oder Team Rot.
rules_rooms = Gespielt wird in zwei Räumen. Niemand darf mit dem anderen Raum reden oder ihn belauschen.
rules_talk = Du darfst alles sagen, ob wahr oder nicht.
rules_share = Willst du Beweise, bitte ums Teilen: Stimmt dein Gegenüber zu, zeigt ihr einander, was ihr habt.
rules_leaders = Wer zuerst von jemand anderem ernannt wird, ist Boss des Raums. Stimmt mehr als die Hälfte des Raums für eine andere Person, übernimmt sie.
rules_exchange = Am Ende einer Runde schickt jeder Boss Geiseln in den anderen Raum, aber nie sich selbst.
rules_basic_victory = Nach dem letzten Austausch sprengt der Bomber seinen Raum. Ist der Präsident darin, gewinnt Rot. Sonst gewinnt Blau.

rules_who_goes = Die Bosse bestimmen, wer geht, schicken aber nie sich selbst.
rules_principals =
    { $edition ->
        [parlour] Blau muss einen VIP schützen. Rot hat einen Bomber.
       *[standard] Blau muss einen Präsidenten schützen. Rot hat einen Bomber.
    }
rules_your_card =
    { $mode ->
        [timer] Sieh dir deine Karte an, wenn niemand sonst sie sehen kann.
        [one_phone] Das Handy geht herum und zeigt allen die eigene Karte und den eigenen Raum.
       *[phones] Deine Karte ist auf deinem Handy. Halte sie zum Lesen gedrückt.
    }

rules_tap_to_share = Zum Fragen tippe auf einen Namen.
rules_tap_to_vote = Zum Ernennen oder Abstimmen tippe auf einen Namen.
rules_tick_to_send = Der Boss hakt ihre Namen an. Wirst du geschickt, sagt dir dein Handy, wohin.

rules_deal = Mischt das Deck und gebt allen verdeckt je eine Karte.
rules_split = Bildet zufällig zwei Hälften, eine für { ROOM("A") } und eine für { ROOM("B") }.
rules_leader_cards = Legt in jeden Raum eine Bosskarte.
rules_pointing = Zum Ernennen oder Abstimmen deutet auf die Person.
rules_abdication = Ein Boss darf die Führung einer anderen Person anbieten. Diese kann sie in derselben Runde nicht zurückgeben.
rules_crossing = Geiseln werden endgültig benannt. Die Bosse treffen sich zwischen den Räumen, und die Geiseln wechseln gleichzeitig. Dann beginnt die nächste Runde.
rules_audience = Zeig deine Karte einer Person oder dem ganzen Raum.
rules_colour_band = Um nur deine Farbe zu zeigen, verdecke alles unter dem Streifen.
rules_powers = Um eine Kraft zu nutzen, zeig deine Karte. Erzwungenes Teilen gilt auch für Schüchterne, Kokette usw.
rules_swaps = Eine getauschte Karte fängt neu an: Früheres Teilen zählt für sie nicht.
rules_reveal = Deckt nach dem letzten Austausch alle Karten auf und seht, wer gewonnen hat.
rules_go = Und jetzt ab in eure Räume.

rules_rounds_untimed =
    { $rounds ->
        [1] Eine Runde ohne Uhr: Sie endet, wenn beide Bosse bereit sind.
        [3] Drei Runden ohne Uhr: Jede endet, wenn beide Bosse bereit sind.
        [5] Fünf Runden ohne Uhr: Jede endet, wenn beide Bosse bereit sind.
       *[other] { $rounds } Runden ohne Uhr: Jede endet, wenn beide Bosse bereit sind.
    }
rules_rounds_equal_minutes =
    { $minutes ->
        [one]
            { $rounds ->
                [1] Eine Runde zu { $minutes } Minute.
                [3] Drei Runden zu je { $minutes } Minute.
                [5] Fünf Runden zu je { $minutes } Minute.
               *[other] { $rounds } Runden zu je { $minutes } Minute.
            }
       *[other]
            { $rounds ->
                [1] Eine Runde zu { $minutes } Minuten.
                [3] Drei Runden zu je { $minutes } Minuten.
                [5] Fünf Runden zu je { $minutes } Minuten.
               *[other] { $rounds } Runden zu je { $minutes } Minuten.
            }
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] Eine Runde zu { $lengths } Sekunden.
        [3] Drei Runden zu je { $lengths } Sekunden.
        [5] Fünf Runden zu je { $lengths } Sekunden.
       *[other] { $rounds } Runden zu je { $lengths } Sekunden.
    }
rules_rounds_minutes =
    { $rounds ->
        [3] Drei Runden zu { $lengths } Minuten.
        [5] Fünf Runden zu { $lengths } Minuten.
       *[other] { $rounds } Runden zu { $lengths } Minuten.
    }
rules_rounds_seconds =
    { $rounds ->
        [3] Drei Runden zu { $lengths } Sekunden.
        [5] Fünf Runden zu { $lengths } Sekunden.
       *[other] { $rounds } Runden zu { $lengths } Sekunden.
    }
rules_one_hostage = Nach jeder Runde schickt jeder Boss eine Geisel in den anderen Raum.
rules_hostages_once =
    { $count ->
        [1] Danach schickt jeder Boss eine Geisel in den anderen Raum.
       *[other] Danach schickt jeder Boss { $count } Geiseln in den anderen Raum.
    }
rules_hostage_counts = Runde für Runde schickt jeder Boss { $counts } Geiseln hinüber.
rules_pick_before_bell = Die Bosse müssen ihre Geiseln vor dem Gong auswählen.
rules_showing =
    { $showing ->
        [none] Karten bleiben geheim: Sag, was du willst, aber zeig nichts.
        [card] Du darfst deine ganze Karte zeigen, aber nicht die Farbe allein.
       *[colour] Du darfst deine ganze Karte zeigen oder nur ihre Farbe.
    }
rules_variation_public_talk = Kein Flüstern: Der ganze Raum muss alles hören können, was du sagst.
rules_variation_new_leader = Nach jedem Austausch müssen beide Räume einen anderen Boss bestimmen.
rules_variation_opening_reveal = Vor jeder Runde zeigen alle der Reihe nach dem Raum ihre Karte oder passen.
rules_variation_premature_loss = Manche grauen Karten können schon vor der letzten Runde verlieren. Wer sie hat, darf dann wie der Zocker den Ausgang ansagen.
rules_buried_card = Eine Karte des Decks ist vergraben: Niemand hat sie, und niemand weiß, welche es ist.
rules_ambassadors = Botschafter sind allen bekannt und gehören zu keinem Raum. Sie dürfen in beiden reden.
rules_zombies_win =
    { $need ->
        [everyone] Zombies verlassen ihr Team und gewinnen nur, wenn alle zu Zombies werden.
       *[survivors] Zombies verlassen ihr Team und gewinnen nur, wenn alle Überlebenden Zombies sind.
    }
rules_love_and_hate = Verliebte gewinnen nur, wenn sie am Ende zusammen sind, Verfeindete nur getrennt.

rules_page_teams = Zwei geheime Teams
rules_page_rooms = Zwei Räume
rules_page_talk =
    { $showing ->
        [none] Reden und bluffen
       *[other] Reden, bluffen, teilen
    }
rules_page_leaders = Einen Boss wählen
rules_page_exchange = Geiselaustausch
rules_page_victory = Bumm
rules_page_cards = Auch im Deck
rules_page_short = Das Spiel in Kürze

rules_heading_aim = Das Ziel
rules_heading_setting_up = Vorbereitung
rules_heading_round = Jede Runde
rules_heading_in_force = In diesem Spiel
rules_heading_showing = Zeigen
rules_heading_end = Das Ende
