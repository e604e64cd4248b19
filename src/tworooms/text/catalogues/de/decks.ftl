decks_no_such_card = Es gibt keine Karte { $typed }.
decks_did_you_mean = Meintest du „{ $meant }“?
decks_other_edition = { CAPITAL(FORM($card, "the")) } gehört zur { $home }-Edition, nicht zur { $edition }-Edition.
decks_more_unknown =
    { $count ->
        [one] Dieser Edition fehlt noch { $count } weitere gewählte Karte.
       *[other] Dieser Edition fehlen noch { $count } weitere gewählte Karten.
    }
decks_only_once = { CAPITAL(FORM($card, "the")) } kann nur einmal im Deck sein, nicht { $count }-mal.
decks_unequal_pair = Die Teams müssen gleich groß sein, aber es gibt { $count }-mal { FORM($card, "acc") } und { $fewer }-mal { FORM($twin, "acc") }.
decks_needs_companions = { CAPITAL(FORM($card, "the")) } braucht { FORM($cards, "acc") } im Deck.
decks_clash = { CAPITAL(FORM($card, "the")) } kann nicht mit { FORM($other, "dat") } in einem Deck sein.
decks_needs_burying = Für { FORM($cards, "acc") } braucht es eine vergrabene Karte.
decks_edition_buries_none = In der { $edition }-Edition wird keine Karte vergraben.
decks_burying_needs = Zum Vergraben braucht es { FORM($cards, "acc") } als Ersatz, falls es { FORM($principals, "acc") } trifft.
decks_secret_opening = Die Zeigerunde geht nicht mit geheimen Karten.
decks_needs_showing = { CAPITAL(FORM($card, "the")) } lässt sich nicht mit geheimen Karten spielen.
decks_needs_colours = { CAPITAL(FORM($card, "the")) } lässt sich nur spielen, wenn man Farben zeigen darf.
decks_round_length = Eine Runde dauert { $shortest } bis { $longest } Sekunden.
decks_round_count =
    { $rounds ->
        [one] Es gibt { $rounds } Runde, aber die Liste der Rundenlängen hat { $count }.
       *[other]
            { $count ->
                [one] Es gibt { $rounds } Runden, aber { $count } Rundenlänge.
               *[other] Es gibt { $rounds } Runden, aber { $count } Rundenlängen.
            }
    }
decks_hostage_rounds = Ein Spiel hat 1 bis { $most } Runden, aber die Liste der Geiseln hat { $count }.
decks_no_hostage = Jeder Raum schickt in jeder Runde mindestens eine Geisel.
decks_too_many_hostages = Bei { $players } Spielern in den Räumen kann jeder Raum höchstens { $most } schicken, da sein Boss bleibt.
decks_not_odd_card = { CAPITAL(FORM($card, "the")) } kann den übrigen Platz nicht einnehmen. Dafür braucht es eine graue Karte, die keine andere Karte oder Option voraussetzt.
decks_names_unknown = Das Ziel für { FORM($card, "acc") } nennt eine unbekannte Karte.
decks_too_few_for_cards =
    { $count ->
        [one] Es fehlt noch { $count } Person: Mit diesen Karten geht es ab { $fewest }.
       *[other] Es fehlen noch { $count } Personen: Mit diesen Karten geht es ab { $fewest }.
    }
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Es fehlt noch { $count } Person: Ein Spiel geht ab { $fewest }, Botschafter nicht mitgezählt.
               *[other] Es fehlen noch { $count } Personen: Ein Spiel geht ab { $fewest }, Botschafter nicht mitgezählt.
            }
       *[no]
            { $count ->
                [one] Es fehlt noch { $count } Person: Ein Spiel geht ab { $fewest }.
               *[other] Es fehlen noch { $count } Personen: Ein Spiel geht ab { $fewest }.
            }
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Es fehlt noch { $count } Person: Fünf Runden gehen ab { $fewest }, Botschafter nicht mitgezählt.
               *[other] Es fehlen noch { $count } Personen: Fünf Runden gehen ab { $fewest }, Botschafter nicht mitgezählt.
            }
       *[no]
            { $count ->
                [one] Es fehlt noch { $count } Person: Fünf Runden gehen ab { $fewest }.
               *[other] Es fehlen noch { $count } Personen: Fünf Runden gehen ab { $fewest }.
            }
    }
decks_odd_place = Ein Platz ist übrig, und { FORM($card, "the") } ist schon dabei. Nimm eine graue Karte dazu oder heraus.

decks_no_colours = Hier werden Farben nie allein gezeigt. Das entwertet { FORM($cards, "acc") }.
decks_few_for_colours = Bei weniger als { $fewest } Spielern verraten Farben die Teams schnell.
decks_hopeless_zombies = Die Zombies können nie gewinnen: Wer { FORM($cards, "acc") } hat, bleibt durch den Tausch ein Mensch, und sie brauchen alle.
decks_idle_stand_ins = Ohne vergrabene Karte sind { FORM($cards, "the") } gewöhnliche Teamkarten.
decks_idle_healers = Niemand in diesem Deck braucht Heilung durch { FORM($cards, "acc") }.
decks_hopeless_with_immune = Die Zombies können nie gewinnen: Sie brauchen alle, und { FORM($cards, "acc") } beißt niemand.
decks_one_round_powers = Die einzige Runde ist die letzte, also gibt es für { FORM($cards, "acc") } nie etwas zu tun.
decks_one_round_objective = Bei nur einer Runde ist für { FORM($cards, "acc") } kein Sieg möglich.
decks_too_few_exchanges = Es gibt zu wenige Runden, um { FORM($cards, "acc") } so oft als Geisel zu schicken, wie das Ziel verlangt.
decks_nobody_loses_early = „Vorzeitig verloren“ ändert nichts, da keine Karte in diesem Spiel vorzeitig verlieren kann.
decks_namesakes = Zwei verschiedene Karten heißen „{ $name }“ und könnten verwechselt werden.
decks_equal_rooms = Die Räume werden gleich groß, also gibt es für { FORM($cards, "acc") } nie etwas zu tun.
decks_odd_rooms = Für { FORM($cards, "acc") } gibt es nie etwas zu tun, da in beiden Räumen { $size } Personen sein werden.

decks_fix_add = { CAPITAL(FORM($cards, "acc")) } dazunehmen
decks_fix_drop = { CAPITAL(FORM($cards, "acc")) } streichen
decks_fix_drop_many = Diese { $count } Karten streichen
decks_fix_drop_unknown =
    { $several ->
        [yes] Karten streichen
       *[no] Streichen
    }
decks_fix_edition = { $edition }-Edition spielen
decks_fix_use = { CAPITAL(FORM($card, "acc")) } nehmen
decks_fix_keep_one = Eine behalten
decks_fix_of_each = Je { $count } nehmen
decks_fix_bury = Karte vergraben
decks_fix_bury_and_add = Karte vergraben und { FORM($cards, "acc") } dazunehmen
decks_fix_bury_none = Nichts vergraben
decks_fix_allow_showing = Zeigen erlauben
decks_fix_allow_colours = Farben zeigen erlauben
decks_fix_whole_cards = Nur ganze Karten zeigen
decks_fix_whole_cards_without = Nur ganze Karten zeigen und { FORM($cards, "acc") } streichen
decks_fix_skip_opening = Zeigerunde weglassen
decks_fix_lengths = { $lengths } Sekunden nehmen
decks_fix_classic_times = Klassische Zeiten nehmen
decks_fix_hostages = { $counts } schicken
decks_fix_usual_hostages = Die üblichen drei Runden spielen
decks_fix_odd_card = Den Platz { FORM($card, "dat") } geben
decks_fix_no_premature_loss = Ohne „Vorzeitig verloren“ spielen
decks_fix_three_rounds = Drei Runden spielen
decks_fix_basic = Mit den Basiskarten spielen
decks_fix_basic_three_rounds = Drei Runden mit den Basiskarten spielen

decks_victory_by_room = Rot gewinnt, wenn { FORM($bomber, "the") } am Ende im selben Raum ist wie { FORM($protected, "the") }. Sonst gewinnt Blau.
decks_victory_either = Am Ende sprengt { FORM($bomber, "the") } den eigenen Raum. Blau gewinnt, wenn { FORM($protected, "the") } überlebt. Rot gewinnt nur, wenn beide sterben.
decks_victory_or_neither = Am Ende sprengt { FORM($bomber, "the") } den eigenen Raum. Blau gewinnt, wenn { FORM($protected, "the") } überlebt. Wenn nicht, gewinnt Rot, sofern eine Bombe hochging, und sonst kein Team.
decks_victory_by_life = Am Ende sprengt { FORM($bomber, "the") } den eigenen Raum. Blau gewinnt, wenn { FORM($protected, "the") } überlebt, sonst gewinnt Rot.
decks_stand_ins = Für eine vergrabene Karte gibt es Ersatz: { $pairs }.
decks_stand_in = { FORM($card, "the") } für { FORM($buried, "acc") }
decks_sudden_win = { $side } gewinnt sofort, wenn { FORM($card, "the") } mit { FORM($other, "dat") } Karten teilt.
decks_wins_alone = Teilt { FORM($card, "the") } nie Karten mit { FORM($cards, "dat") }, gewinnt diese Karte allein.
decks_wins_at_once =
    { $on ->
        [card] Teilt irgendwer Karten mit { FORM($card, "dat") }, gewinnt diese Karte sofort und allein.
        [colour] Teilt irgendwer Farben mit { FORM($card, "dat") }, gewinnt diese Karte sofort und allein.
       *[either] Teilt irgendwer Karten oder Farben mit { FORM($card, "dat") }, gewinnt diese Karte sofort und allein.
    }
decks_own_objectives = Für { FORM($cards, "acc") } gilt trotz Team: Gewonnen wird nur so, wie es auf der Karte steht.
decks_only_envoys = Nur { FORM($cards, "the") } dürfen ihre Karten zeigen.
decks_dies_without = { CAPITAL(FORM($card, "the")) } muss mit { FORM($helper, "dat") } Karten teilen und stirbt sonst.
decks_second_life = Blau gewinnt auch, wenn { FORM($card, "the") } überlebt.
decks_dud_without = Die Bombe ist ein Blindgänger, wenn { FORM($card, "the") } nicht mit { FORM($helper, "dat") } Karten teilt.
decks_second_bomb =
    { $may_be_dud ->
        [yes] Verfehlt die Bombe { FORM($quarry, "acc") } oder ist sie ein Blindgänger, sprengt { FORM($card, "the") } den eigenen Raum.
       *[no] Verfehlt die Bombe { FORM($quarry, "acc") }, explodiert auch { FORM($card, "the") }.
    }
decks_sober_card = Eine Karte wird beiseitegelegt, und { FORM($card, "the") } bekommt sie zu Beginn der letzten Runde.
decks_odd_card = { CAPITAL(FORM($card, "the")) } nimmt den übrigen Platz ein.
decks_foolish_cancels = Wer naiv und zugleich { FORM($conditions, "as") } wäre, ist keins von beidem: Es hebt sich auf.
decks_calls =
    { $count ->
        [1] Bevor eine Karte aufgedeckt wird, macht { FORM($cards, "the") } laut eine Ansage.
       *[other] Bevor eine Karte aufgedeckt wird, kommen laut die Ansagen, in dieser Reihenfolge: { FORM($cards, "the") }.
    }
decks_second_chances = Wer { FORM($cards, "acc") } hat und schon vor der letzten Runde verloren hatte, sagt den Ausgang an, direkt nach einem etwaigen Zocker.
decks_honour_calls = Wer { FORM($cards, "acc") } hat, sagt ganz zuletzt auf Ehrenwort, ob es ein Sieg war.

decks_bury = Mischt und vergrabt eine Karte unbesehen.
decks_bury_from_rest = Nehmt { FORM($cards, "acc") } heraus. Mischt den Rest und vergrabt eine Karte unbesehen. Legt zurück, was ihr herausgenommen habt.
decks_set_aside = Nehmt { FORM($cards, "acc") } heraus. Mischt den Rest und legt eine Karte unbesehen für { FORM($card, "acc") } beiseite. Legt zurück, was ihr herausgenommen habt.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] D{ $suit }
        [jack] B{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Joker

decks_level =
    { $level ->
        [1] leicht
        [2] mittel
       *[3] schwer
    }
decks_disguise = { $team }, erscheint { $colour }
decks_comes_with = Kommt mit { FORM($cards, "dat") }.
decks_not_with = Nicht mit { FORM($cards, "dat") }.
decks_with_burying = Braucht eine vergrabene Karte.
decks_with_colours = Braucht das Zeigen von Farben.

decks_deal_headcount = Es ist für { $planned } Spieler, nicht für { $count }.
decks_deal_needs_one = Das Deck braucht „{ $card }“ genau einmal, nicht { $count }-mal.
decks_deal_unequal_teams = Die Teams müssen gleich groß sein, aber das Deck hat { $blues }× { $blue } und { $reds }× { $red }.
decks_deal_unequal_sides = Die Teams müssen gleich groß sein, aber Blau hat { $blues } Karten und Rot { $reds }.
decks_deal_not_buriable = { CAPITAL(FORM($card, "the")) } kann hier nicht vergraben werden.
decks_deal_buried_unasked = Eine Karte ist vergraben, aber die Option „bury“ ist nicht true.
decks_deal_none_buried = Die Option „bury“ ist true, aber es ist keine vergrabene Karte genannt.
decks_deal_needs_sober = Für { FORM($cards, "acc") } braucht es eine Nüchtern-Karte.
decks_deal_no_drunk = Es gibt eine Nüchtern-Karte, aber keinen Trunkenbold, der sie bekommt.
decks_deal_not_sober = { CAPITAL(FORM($card, "the")) } kann nicht die Nüchtern-Karte sein.
decks_deal_room =
    { $roams ->
        [yes] { CAPITAL(FORM($card, "the")) } gehört zu keinem Raum.
       *[no] { CAPITAL(FORM($card, "the")) } muss in Raum A oder B sein.
    }
decks_deal_unequal_rooms = Die Räume dürfen sich um eine Person unterscheiden, aber A hat { $a } und B hat { $b }.

decks_one_phone_shares = Für { FORM($card, "acc") } muss die App jedes Teilen sehen, und ein einzelnes Handy sieht keins.
decks_one_phone_powers = { CAPITAL(FORM($card, "the")) } hat eine Kraft, deren Einsatz die App sehen muss.
decks_one_phone_leaders = Für { FORM($card, "acc") } muss die App die Bosse kennen, und ein einzelnes Handy kennt sie nicht.
decks_one_phone_secrets = { CAPITAL(FORM($card, "the")) } muss mitten im Spiel heimlich von einer neuen Karte erfahren.
decks_fix_remove = { CAPITAL(FORM($cards, "acc")) } entfernen
decks_fix_remove_such = Solche Karten entfernen
