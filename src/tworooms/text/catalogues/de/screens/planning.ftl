planning_players = Vorschau für
planning_one_fewer = Vorschau für eine Person weniger
planning_one_more = Vorschau für eine Person mehr
planning_back = Zurück zu den Anwesenden
planning_ready = Bereit für { $players }.
planning_places_left =
    { $left ->
        [0] Vorschau für { $players } · kein Platz frei
        [one] Vorschau für { $players } · { $left } Platz frei
       *[other] Vorschau für { $players } · { $left } Plätze frei
    }
planning_also_changes = Es ändert mehr als deine Karten:
planning_change =
    { $setting ->
        [edition] Neue Edition: { $now }.
        [rounds] Neue Runden: { $now }.
        [timing] Neue Zeiten: { $now }.
       *[showing] Neu beim Zeigen: { $now }.
    }
planning_odd_card_changes = Die Füllkarte ändert sich.
planning_turned_on = Eingeschaltet: { $options }.
planning_turned_off = Ausgeschaltet: { $options }.
planning_use_in_party = In Party { $code } nutzen
planning_use_in_game = Im offenen Spiel nutzen
planning_party_is_playing = Diese Party spielt gerade. Öffne den Link noch mal, wenn sie wieder in der Lobby ist.
planning_kept_by_server = Der Computer, auf dem das Spiel läuft, behält eine Kopie. So überstehen sie einen Wechsel seiner Adresse.
