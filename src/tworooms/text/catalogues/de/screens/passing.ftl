passing_title = Ein Handy
passing_hint = Teil aus und reich dann das Handy herum.
passing_deal = Austeilen
passing_too_long = Das ist zu viel Text. Füge nur die Namen oder ihre Spalte ein.
passing_check_names = Namen prüfen
passing_check_first = Prüfe erst die Namen.
passing_type_names = Gib alle Namen ein, auch deinen.
passing_keep_names = Bisherige Namen behalten
passing_new_list = Neue Liste
passing_cards_left_out = Ihr zeigt eure Karten, indem ihr dieses Handy zeigt, und es weiß nicht, wer was gesehen hat. Karten, die vom Teilen, von Kräften oder Bossen abhängen, fehlen deshalb.
passing_change_name = Namen ändern
passing_add_name = Name dazu
passing_name = Name
passing_save = Sichern
passing_add = Dazu
passing_remove = Entfernen
passing_look_away = Alle anderen: wegsehen.
passing_someone_else = Jemand anderes
passing_see_card = Karte ansehen
passing_whose_card = Wessen Karte?
passing_only_your_own = Öffne nur deine eigene. Jeder Blick wird gezählt, für alle sichtbar.
passing_putting_away = Diese Karte wird weggelegt.
passing_my_card = Meine Karte
passing_hold_card = Halten: Raum und Karte sehen
passing_both_rooms = Beide Räume
passing_my_colour = Meine Farbe
passing_hold_colour = Halten: nur deine Farbe zeigen
passing_hide = Fertig, verdecken
passing_go_back = Zurück
passing_who_moves = Wer wechselt
passing_change_rooms = Jetzt Raum wechseln
passing_moved = Haben gewechselt
passing_who_plays = Wer spielt mit? <small>Gib die Namen ein oder kopiere sie aus Chat, Mail oder Tabelle.</small>
passing_players = { $players } Spieler <small>Namen zum Ändern antippen</small>
passing_deck = Das Deck <small>für { $players } · Karte zum Lesen antippen</small>
passing_pass_to = <small>Gib das Handy an</small> { $name }
passing_for_the_eyes_of = <small>Nur für</small> { $name }
passing_i_am = Ich bin { $name }
passing_have_looked = Angesehen: { $looked } von { $players }
passing_opened =
    { $times ->
        [0] ungeöffnet
        [1] einmal geöffnet
        [2] zweimal geöffnet
       *[other] { $times }-mal geöffnet
    }
passing_opened_before =
    { $times ->
        [0] Diese Karte hat noch niemand geöffnet.
        [1] Diese Karte wurde schon einmal geöffnet.
        [2] Diese Karte wurde schon zweimal geöffnet.
       *[other] Diese Karte wurde schon { $times }-mal geöffnet.
    }
