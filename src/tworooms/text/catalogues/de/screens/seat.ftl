seat_ask_to_host = Host werden
seat_hand_back = Zurück an { $name }
seat_help_in = Jemandem reinhelfen
seat_dead_battery = Akku leer? Die Person scannt das mit einem Ersatzhandy und fordert ihren Platz an. Gibt es keins, wähle im Menü „Handy verleihen“.
seat_lend_phone = Handy verleihen
seat_join_as_another = In diesem Tab als jemand anderes beitreten
seat_take_over = Host-Rolle anfragen
seat_too_few_online = Zu wenige sind online. Weck ihre Handys auf oder stimme in zwei Minuten noch mal zu.
seat_waiting = Warten auf Zustimmung
seat_host_offline = Der Host ist offline. Falls der Host gegangen ist, kann jemand die Rolle anfragen.
seat_approve = Zustimmen
seat_never_mind = Doch nicht
seat_give_up = Deinen Platz aufgeben?
seat_removed_earlier = Das Gerät dieser Person wurde zuvor entfernt.
seat_deny = Ablehnen
seat_approved_by =
    { $count ->
       *[other] Bestätigt von { $names }.
    }
seat_still_connected =
    { $kind ->
        [hosting] Das Gerät von { $name } gilt noch als verbunden, also muss { $name } dieser Nummer dort zustimmen. Ist es leer oder weg, warte hier: Binnen einer halben Minute werden andere gefragt.
       *[seat] Das Gerät von { $name } ist noch verbunden, also stimme dieser Nummer dort zu. Ist es leer, warte hier: Binnen einer halben Minute wird jemand anderes gefragt.
    }
seat_not_now = Später
seat_make_host_question = { $name } zum Host machen?
seat_make_host_meaning = Diese Person bekommt die Host-Steuerung, und du verlierst sie. Nur sie kann sie dir zurückgeben.
seat_make_host = Ja, übergeben
seat_stay_host = Host bleiben
seat_show_to =
    { $host ->
        [yes] Zeig diese Nummer dem Host, { $name }.
       *[no] Zeig { $name } diese Nummer.
    }
seat_show_to_any =
    { $whom ->
        [pair] Zeig diese Nummer zwei Mitspielenden.
        [another] Zeig diese Nummer noch einer Person im Spiel.
       *[anyone] Zeig diese Nummer einer Person im Spiel.
    }
seat_show_to_some =
    { $whom ->
        [pair] Zeig diese Nummer zwei dieser Personen: { $names }.
        [another] Zeig diese Nummer noch einer dieser Personen: { $names }.
       *[anyone] Zeig diese Nummer einer dieser Personen: { $names }.
    }
seat_request =
    { $kind ->
        [hosting] { $name } will Host werden
        [return] { $name } will zurückkommen
       *[seat] Ist das { $name }?
    }
seat_asked_for =
    { $mine ->
        [yes] Ein anderes Gerät fordert deinen Platz und deine Karte an.
       *[no] Ein anderes Gerät fordert Platz und Karte von { $name } an.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] Jemand am Handy von { $asker } will mit deinem Platz und deiner Karte spielen, mit einer selbst gewählten PIN.
       *[no] Jemand am Handy von { $asker } hat eine neue PIN gewählt, um ohne Handy als { $name } zu spielen.
    }
seat_approve_only_if =
    { $mine ->
        [yes] Stimme nur zu, wenn es deins ist und diese Nummer zeigt.
       *[no] Stimme nur zu, wenn { $name } dir diese Nummer zeigt.
    }
