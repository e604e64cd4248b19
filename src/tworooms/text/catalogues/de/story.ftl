story_player = { $name } ({ $card })

story_dealt = Die Karten wurden ausgeteilt.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = In keinem Raum: { $players }.
story_buried = Vergraben: { FORM($card, "the") }.
story_set_aside = Beiseitegelegt: { FORM($card, "the") }.

story_leader =
    { $how ->
        [appointed] { $by } ernannte { $leader } zum Boss von { ROOM($room) }.
        [handed] { $by } übergab die Führung von { ROOM($room) } an { $leader }.
        [voted] { $leader } wurde von { $by } zum Boss von { ROOM($room) } gewählt.
        [usurped] { $leader } riss die Führung von { ROOM($room) } an sich.
       *[drawn] { $leader } wurde per Los Boss von { ROOM($room) }.
    }
story_leader_replaced =
    { $how ->
        [voted] { $leader } wurde von { $by } zum Boss von { ROOM($room) } gewählt und stürzte so { $unseated }.
        [usurped] { $leader } riss die Führung von { ROOM($room) } an sich und stürzte { $unseated }.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room) } verlor seinen Boss.

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } mussten Karten teilen.
               *[colour] { $players } mussten Farben teilen.
            }
       *[no]
            { $what ->
                [card] { $players } teilten Karten.
               *[colour] { $players } teilten Farben.
            }
    }
story_declined = { $player } wollte nicht mit { $asker } teilen.
story_showed =
    { $what ->
        [card] { $player } zeigte { $to } die eigene Karte.
       *[colour] { $player } zeigte { $to } die eigene Farbe.
    }
story_showed_room =
    { $what ->
        [card] { $player } zeigte dem Raum die eigene Karte.
       *[colour] { $player } zeigte dem Raum die eigene Farbe.
    }

story_power = { $player } nutzte die eigene Kraft.
story_power_on = { $player } wandte die eigene Kraft auf { $targets } an.
story_held = { $player } wurde in { ROOM($room) } festgehalten.
story_named = { $player } sah voraus, dass { $named } geschickt würde.
story_lost_early = { $player } hatte schon verloren und sollte stattdessen den Ausgang ansagen.
story_no_longer = { $player } war nicht länger { FORM($conditions, "as") }.
story_became = { $player } wurde { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } verliebte sich in { $partner }.
       *[no] { $player } verfeindete sich mit { $partner }.
    }
story_sobered = { $name } wurde nüchtern und bekam die Karte „{ $card }“.
story_got_card = { $name } bekam die Karte „{ $card }“ von { $giver }.

story_bounced = { $player } wurde aus { ROOM($room) } geworfen.
story_pulled = { $player } wurde aus { ROOM($room) } gezogen.
story_sent = { ROOM($room) } schickte { $players }.

story_paused = Das Spiel wurde pausiert.
story_resumed = Das Spiel ging weiter.
story_time_added =
    { $seconds ->
        [one] Der Host gab { $seconds } Sekunde dazu.
       *[other] Der Host gab { $seconds } Sekunden dazu.
    }
story_away = { $player } wurde als abwesend markiert.
story_back = { $player } kam zurück.
story_leader_ensured = Der Host sorgte dafür, dass { ROOM($room) } einen Boss hatte.
story_moved_room_on = Der Host griff für { ROOM($room) } ein.
story_moved_call_on = Der Host griff bei einer Ansage ein.
story_refused =
    { $by_host ->
        [yes] Schritt { $step } ({ $action }, vom Host) wurde abgelehnt: { $reason }
       *[no] Schritt { $step } ({ $action }, von { $name }) wurde abgelehnt: { $reason }
    }

story_decided_by_share = Dieses Teilen beendete das Spiel auf der Stelle.
story_otherwise_outcome =
    { $outcome ->
        [blue] Ohne das hätte bei sonst gleichem Verlauf Blau gewonnen.
        [red] Ohne das hätte bei sonst gleichem Verlauf Rot gewonnen.
       *[neither] Ohne das hätte bei sonst gleichem Verlauf kein Team gewonnen.
    }
story_otherwise = Ohne das hätten bei sonst gleichem Verlauf andere gewonnen.
story_no_turning_point = Kein einzelner Moment sticht heraus.
story_kept_clear = { CAPITAL(FORM($card, "the")) } gewann durch das, was nie geschah: Karten teilen mit { FORM($cards, "dat") }.
story_never_turned =
    { $together ->
        [yes] { CAPITAL(FORM($pair, "the")) } waren vom Austeilen bis zum Ende zusammen.
       *[no] { CAPITAL(FORM($pair, "the")) } waren vom Austeilen bis zum Ende getrennt.
    }
