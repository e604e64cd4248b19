builder_playsets = Sets
builder_cards = Karten
builder_settings = Optionen
builder_saved = Meine
builder_delete_warning = { $name } verschwindet für immer von diesem Gerät.
builder_title = Karten & Regeln
builder_undo = Zurück
builder_done = Fertig
builder_deck = Das Deck
builder_warning = Achtung:
builder_ready = Bereit zum Austeilen.
builder_more = Mehr
builder_easy = Leicht
builder_medium = Mittel
builder_hard = Schwer
builder_fewer_players = Weniger Spieler
builder_more_players = Mehr Spieler
builder_none_suggested = Für so viele gibt es kein Set. Probier eine Überraschung oder eins der anderen.
builder_other_playsets = Andere Sets
builder_open_saved = Öffnen, teilen oder löschen
builder_use = Nutzen
builder_basic_cards = Basiskarten
builder_basic_cards_fill = Die Basiskarten füllen die übrigen Plätze.
builder_basic_cards_only = Es hat nur die Basiskarten.
builder_find = Karte suchen
builder_find_hint = Name oder Effekt suchen
builder_which_cards = Welche Karten
builder_all_cards = Alle Karten
builder_chosen = Im Deck
builder_blue_and_red = Blau und Rot
builder_grey = Grau
builder_green = Grün
builder_own_cards = Eigene
builder_expansion = Erweiterung
builder_difficulty = Schwierigkeit
builder_any_difficulty = Jede Stufe
builder_show_all = Alle Karten zeigen
builder_repeatable = Ein Paar, mehrfach möglich.
builder_edition = Edition
builder_standard = Standard-Edition
builder_standard_hint = Das Spiel aus der Schachtel, mit allen Sonderrollen.
builder_parlour = Salon-Edition
builder_parlour_hint = Das Salonspiel: ein VIP, weniger Karten, Geiselwahl bis zum Gong.
builder_rounds = Runden
builder_three_rounds = Drei Runden
builder_three_rounds_hint = Das übliche Spiel, für jede Anzahl.
builder_five_rounds = Fünf Runden
builder_five_rounds_hint = Ein längeres Spiel, ab 11 Personen.
builder_clock = Die Uhr
builder_classic = Klassische Zeiten
builder_classic_hint = Jede Runde eine Minute kürzer, bis zu einer Minute.
builder_equal = Gleiche Runden
builder_equal_hint = Je drei Minuten.
builder_untimed = Ohne Uhr
builder_untimed_hint = Eine Runde endet, wenn beide Bosse bereit sind.
builder_own_lengths = Eigene Längen
builder_own_lengths_hint = Stell jede Runde ein, von zehn Sekunden bis zu einer Stunde.
builder_showing = Zeigen
builder_show_auto = Automatisch
builder_show_auto_hint = Was zu diesen Karten und dieser Spielerzahl passt.
builder_show_none = Geheime Karten
builder_show_none_hint = Sag, was du willst, aber zeig nichts.
builder_show_card = Ganze Karten
builder_show_card_hint = Zeig deine Karte ganz oder gar nicht.
builder_show_colour = Karten oder Farben
builder_show_colour_hint = Du darfst auch nur deine Farbe zeigen. Am besten ab 11 Personen.
builder_variations = Varianten
builder_public_talk = Offen reden
builder_public_talk_hint = Kein Flüstern: Der ganze Raum muss mithören können.
builder_new_leader = Jede Runde neuer Boss
builder_new_leader_hint = Nach einem Austausch wählen beide Räume jemand anderen.
builder_opening_reveal = Zeigerunde
builder_opening_reveal_hint = Vor einer Runde zeigen alle reihum ihre Karte oder passen.
builder_bury = Karte vergraben
builder_bury_hint = Eine zusätzliche Karte geht an niemanden. Nur in der Standard-Edition.
builder_save_these = Karten und Optionen speichern
builder_nothing_saved = Noch nichts gespeichert. Speichere ein Set, um es wieder zu spielen oder weiterzugeben.
builder_save_title = Set speichern
builder_name = Name
builder_blurb = Was daran Spaß macht (optional)
builder_save = Sichern
builder_saved_notice = Auf diesem Gerät gespeichert.
builder_name_first = Gib ihm erst einen Namen.
builder_replace = Das alte ersetzen
builder_storage_failed = Nicht gespeichert: Der Speicher dieses Browsers ist voll oder abgeschaltet.
builder_export_instead = Lieber als Datei exportieren
builder_delete = Löschen
builder_delete_question = Dieses Set löschen?
builder_delete_it = Löschen
builder_keep_it = Behalten
builder_share = Teilen
builder_share_title = Dieses Set teilen
builder_link = Link
builder_copy_link = Link kopieren
builder_link_copied = Link kopiert.
builder_link_selected = Der Link ist markiert: Kopiere ihn.
builder_send_link = Link senden
builder_link_hint = Der Link enthält das ganze Set. Wer selbst ein Spiel hostet, kann ihn unter „Meine“ einfügen.
builder_show_qr = QR-Code zeigen
builder_scan = Zum Öffnen scannen
builder_qr = Der Link als QR-Code
builder_too_long_for_qr = Dieses Set ist zu lang für einen QR-Code. Kopiere den Link in eine Nachricht oder exportiere es als Datei.
builder_export = Als Datei exportieren
builder_import = Datei importieren
builder_not_imported = Nichts importiert
builder_wont_open = Dieses Set geht nicht auf
builder_try_again = Noch mal
builder_shared_with_you = Ein Set für dich
builder_host_it = Hosten
builder_save_here = Auf dem Gerät speichern
builder_link_damaged = Dieser Link ist unvollständig, beschädigt oder von einer neueren Version des Spiels. Lass dir den ganzen Link noch mal schicken, oder das Set als Datei.
builder_name_taken = Du hast schon ein Set namens { $name }. Ändere den Namen, um beide zu behalten.
builder_kept_for = Dieser Browser bewahrt sie nur für { $address } auf. Um eins dauerhaft zu behalten, öffne es, tippe auf „Teilen“ und exportiere eine Datei.
builder_no_match =
    { $edition ->
        [parlour] Keine Sonderkarte der Salon-Edition passt.
       *[standard] Keine Sonderkarte der Standard-Edition passt.
    }
builder_places_left =
    { $left ->
        [0] Deck für { $players } · kein Platz frei
        [one] Deck für { $players } · { $left } Platz frei
       *[other] Deck für { $players } · { $left } Plätze frei
    }
builder_players_range = · { $fewest }–{ $most } Spieler
builder_use_playset = { $name } nutzen
builder_add = { $name } hinzufügen
builder_remove = { $name } entfernen
builder_not_on_one_phone = Nicht mit nur einem Handy. { $reason }
builder_surprise = Überraschung: { $cards }.
builder_no_surprise = Überraschung: Zu so wenigen passen nur die Basiskarten.
builder_surprise_us = Überrasch uns <small>mit einem Zufallsdeck für { $players }</small>
builder_good_for = Gut für { $players } Spieler <small>{ $present } gerade da</small>
builder_copies =
    { $copies ->
        [1] Im Deck.
       *[other] { $copies }-mal im Deck.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = Mit dabei: { $cards }.
builder_length =
    { $unit ->
        [minutes] Runde { $round }, Minuten
       *[seconds] Runde { $round }, Sekunden
    }
builder_unit =
    { $unit ->
        [minutes] Min.
       *[seconds] Sek.
    }
builder_round = Runde { $round }
builder_set_aside =
    { $cards ->
        [0] Karten, die einer Edition fehlen, werden für später aufgehoben.
        [one] Beiseitegelegt, bis du zurückwechselst: { $cards } Karte.
       *[other] Beiseitegelegt, bis du zurückwechselst: { $cards } Karten.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] Beiseitegelegt, bis du zurückwechselst: das Vergraben.
        [one] Beiseitegelegt, bis du zurückwechselst: { $cards } Karte und das Vergraben.
       *[other] Beiseitegelegt, bis du zurückwechselst: { $cards } Karten und das Vergraben.
    }
