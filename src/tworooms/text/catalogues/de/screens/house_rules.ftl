house_rules_title = Hausregeln
house_rules_own_rounds = Eigene Runden und Geiseln
house_rules_own_rounds_hint = Eine bis neun Runden, für jede Spielerzahl.
house_rules_rounds = Anzahl der Runden
house_rules_fewer_rounds = Eine Runde weniger
house_rules_more_rounds = Eine Runde mehr
house_rules_each_room_sends = Geiseln aus jedem Raum
house_rules_fewer_hostages = Eine Geisel weniger in Runde { $round }
house_rules_more_hostages = Eine Geisel mehr in Runde { $round }
house_rules_set_rounds =
    { $rounds ->
        [one] Deine Hausregeln unten legen stattdessen { $rounds } Runde fest.
       *[other] Deine Hausregeln unten legen stattdessen { $rounds } Runden fest.
    }
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } Runde, Geiseln: { $hostages }
       *[other] { $rounds } Runden, Geiseln: { $hostages }
    }
house_rules_odd_card = Die Füllkarte
house_rules_odd_card_hint = Sie nimmt den Platz ein, der bei gleich großen Teams übrig bleibt.
house_rules_odd_card_in_brief = Andere Füllkarte
house_rules_premature_loss = Vorzeitig verloren
house_rules_premature_loss_hint = Eine graue Karte, die zur letzten Runde schon verloren hat, bekommt eine zweite Chance: das Siegerteam ansagen.
