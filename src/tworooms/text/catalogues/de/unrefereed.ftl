unrefereed_leader = Wählt einen neuen Boss
    .stand_down = Der Boss tritt ab.
    .appoint = Ernennt eine andere Person. Sie muss annehmen.
unrefereed_opening = Die Zeigerunde
    .line_up = Stellt euch in eine Reihe und schweigt.
    .show = Zeigt der Reihe nach dem Raum eure Karte oder passt.
unrefereed_send =
    { $count ->
        [one] Schickt { $count } Person
       *[other] Schickt { $count } Personen
    }
unrefereed_talk_and_send =
    { $count ->
        [one] Redet, dann schickt { $count } Person
       *[other] Redet, dann schickt { $count } Personen
    }
unrefereed_pick =
    { $count ->
        [one] Der Boss nennt dem eigenen Raum { $count } Person und kann nicht selbst gehen.
       *[other] Der Boss nennt dem eigenen Raum { $count } Personen und kann nicht selbst gehen.
    }
unrefereed_pick_stands =
    { $count ->
        [one] Die Auswahl des Bosses ({ $count } Person) gilt so, wie sie beim Gong war.
       *[other] Die Auswahl des Bosses ({ $count } Personen) gilt so, wie sie beim Gong war.
    }
unrefereed_leaders_meet = Die Bosse treffen sich zwischen den Räumen, ohne ihre Geiseln.
unrefereed_change_rooms = Sind beide bereit, wechseln die Geiseln gleichzeitig den Raum.

unrefereed_take_card_aside = { $card }: Tausch deine Karte gegen die beiseitegelegte.
unrefereed_second_chance = { $cards }: Kannst du nicht mehr gewinnen, sagst du am Ende stattdessen den Ausgang an.
unrefereed_step_forward_by_name = { $name } ({ $card }), tritt vor. { $question }
unrefereed_step_forward = { $card }, tritt vor. { $question }

unrefereed_ask_sudden_end = Haltet eure Karten verdeckt. Hat ein Teilen das Spiel vor dem letzten Austausch beendet?
    .hint = Wenn ja, beantwortet den Rest nach dem Stand bei diesem Teilen.
unrefereed_ask_share_room = In welchem Raum wurde da geteilt?
unrefereed_ask_call =
    { $about ->
        [buried_card] Haltet eure Karten verdeckt. { $card }: Tritt vor und nenne die vergrabene Karte.
        [player] Haltet eure Karten verdeckt. { $card }: Tritt vor und nenne eine Person.
        [honour] Haltet eure Karten verdeckt. { $card }: Tritt vor und sag auf Ehrenwort, ob du dein Ziel erreicht hast.
        [second_chance] Haltet eure Karten verdeckt. { $card }: Hattest du zu Beginn der letzten Runde schon verloren, tritt vor. Was sagst du, wer hat gewonnen?
       *[outcome] Haltet eure Karten verdeckt. { $card }: Tritt vor. Was sagst du, wer hat gewonnen?
    }
unrefereed_ask_buried = Welche Karte war vergraben?
unrefereed_ask_room = In welchem Raum ist { FORM($card, "the") }?
unrefereed_ask_shared = Hat { FORM($card, "the") } mit { FORM($other, "dat") } Karten geteilt?
unrefereed_since_dealt = Es zählt nur, was geteilt wurde, seit { FORM($card, "the") } zuletzt in andere Hände kam.
unrefereed_ask_set_aside = Liegt { FORM($card, "the") } noch für { FORM($taker, "acc") } beiseite?
unrefereed_ask_condition = Ist { FORM($card, "the") } { FORM($conditions, "as") }?
unrefereed_ask_all_players = Ist jede Person { FORM($condition, "as") }?
    .hint = Die Toten zählen mit.
unrefereed_ask_all_survivors = Ist jede überlebende Person { FORM($condition, "as") }?
unrefereed_skip_fallen = { CAPITAL(FORM($card, "the")) } ist gestorben und zählt nicht mit.
unrefereed_skip_roamers = Wer in keinem Raum ist, zählt nicht mit.

unrefereed_done = Fertig
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Niemand tritt vor
unrefereed_no_holder = Niemand hat diese Karte
unrefereed_another_card = Eine andere Karte
unrefereed_sudden_share = { $card } teilte Karten mit { FORM($other, "dat") }
unrefereed_winning_share =
    { $what ->
        [card] { $card } teilte Karten
        [colour] { $card } teilte Farben
       *[either] { $card } teilte Karten oder Farben
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { $card } teilte Karten und war nicht schon { FORM($conditions, "as") }
        [colour] { $card } teilte Farben und war nicht schon { FORM($conditions, "as") }
       *[either] { $card } teilte Karten oder Farben und war nicht schon { FORM($conditions, "as") }
    }
