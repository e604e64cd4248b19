printing_players = Ein gedrucktes Deck ist für { $fewest } bis { $most } Spieler.
printing_title = Two Rooms and a Boom: Karten für { $players } Spieler
printing_advice = In Originalgröße beidseitig drucken, an der kurzen Kante wenden. Von dieser Seite schneiden.
printing_spare = Reserve. Gehört nicht ins Deck.
printing_band =
    { $colour ->
        [blue] Blau
        [red] Rot
        [grey] Grau
        [green] Grün
        [black] Schwarz
       *[unknown] Unbekannt
    }

printing_leader = BOSS
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = Für alle sichtbar halten.

printing_chart_round = Runde
printing_chart_time = Zeit
printing_chart_hostages = Geiseln, nach Spielerzahl
printing_chart_sent = Geiseln
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+

printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Salon-Edition
       *[standard] Standard-Edition
    }
printing_rules_for = Regeln für { $players } Spieler
printing_deck_heading = Das Deck: { $count } Karten
printing_deck = { $copies }.
printing_copies = { $count }× { $card }
printing_credits = Two Rooms and a Boom stammt von Alan Gerding und Sean McCoy und erscheint bei Tuesday Knight Games. Diese Karten sind inoffiziell. Wenn dir das Spiel gefällt, kauf die Schachtel. Symbole, umgefärbt, von Lorc, Delapouite und anderen auf game-icons.net, unter CC BY 3.0.
