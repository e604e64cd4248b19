steps_adds = Eine Stufe höher bringt { FORM($cards, "acc") } ins Spiel.
steps_none_left = Für { $players } Spieler gibt es zu diesem Deck keine weitere Stufe. Spielt es noch mal oder wählt andere Karten.
steps_too_many_questions = Es wurden zu viele Decks auf einmal abgefragt. Warte kurz.

steps_idea =
    .proof = Nur sie können beweisen, wer sie sind.
    .trust = Jede Seite muss jetzt für den Sieg einmal riskieren, Karten zu teilen.
    .disguise = Auf eine geteilte Farbe ist kein Verlass mehr.
    .company = Manche spielen jetzt für kein Team. Für sie zählt nur, in wessen Raum sie landen.
    .second_bomb = Jede Seite bekommt eine zweite Chance.
    .reticence = Wer nicht teilt, ist nicht mehr gleich überführt.
    .travel = Wer geschickt wird, ist jetzt an sich schon wichtig.
    .force = Teilen lässt sich jetzt erzwingen.
    .acting = Manche müssen schauspielern.
    .couple = Für zwei ohne Team zählt, wo das Gegenüber landet.
    .messengers = Nachrichten können jetzt zwischen den Räumen wandern.
    .mark = Karten teilen kann jetzt Spuren an dir hinterlassen.
    .cure = Karten teilen kann Spuren an dir hinterlassen oder dich davon heilen.
    .hunt = Jemand ohne Team muss andere aufspüren.
    .tyranny = Eine Person schlägt alle, wenn man sie nicht rechtzeitig findet.
    .politics = Es hängt mehr davon ab, wer Boss ist.
    .swap = Am Ende hat man vielleicht eine andere Karte als am Anfang.
    .missing = Niemand weiß, welche Karte nicht ausgeteilt wurde.
    .partner = Dein erstes Teilen kann ein Schicksal besiegeln.
    .sudden = Einmal falsch geteilt, und das Spiel kann aus sein.
    .immunity = Zwei sind vor jeder Kraft sicher.
    .passion = Liebe oder Feindschaft kann ein Ziel ersetzen.
    .doors = Nicht mehr nur die Bosse bestimmen, wer wechselt.
    .plague = Eine dritte Seite wächst mit jedem Biss.

steps_fitted = Das Deck ist an { $players } Spieler angepasst.
steps_gains = Es bekommt { FORM($cards, "acc") } dazu.
steps_drops = Das Deck verliert { FORM($cards, "acc") }.
steps_drops_many =
    { $count ->
        [one] Das Deck verliert eine Karte.
       *[other] Das Deck verliert { $count } Karten.
    }
steps_fewer_copies = { CAPITAL(FORM($cards, "acc")) } gibt es jetzt seltener.
steps_plain_cards =
    { $count ->
        [0] Es hat keine einfachen Teamkarten.
        [one] Es hat eine einfache Teamkarte.
       *[other] Es hat { $count } einfache Teamkarten.
    }
steps_showing =
    { $showing ->
        [none] Karten bleiben jetzt geheim.
        [card] Jetzt darf man ganze Karten zeigen, aber nicht nur Farben.
       *[colour] Jetzt darf man neben ganzen Karten auch Farben zeigen.
    }
steps_burying =
    { $bury ->
        [yes] Jetzt wird eine Karte vergraben.
       *[no] Jetzt wird keine Karte vergraben.
    }
steps_rounds =
    { $count ->
        [one] Es gibt jetzt eine Runde.
       *[other] Es gibt jetzt { $count } Runden.
    }
steps_hostages = Die Geiselzahlen sind jetzt { $counts }.
steps_timing = Die Runden haben neue Längen.
steps_no_opening = Es gibt jetzt keine Zeigerunde.
steps_odd_card = Ein übriger Platz geht jetzt an { FORM($card, "acc") }.
