eyes_play = Mit Augen zu spielen
eyes_tap = Tippen
eyes_key_space = Leertaste
eyes_tap_meaning = Raum und Zeit hören
eyes_up = Hochwischen
eyes_up_meaning = Ja: annehmen, zeigen, wählen
eyes_down = Runterwischen
eyes_down_meaning = Nein: ablehnen, passen, nächster Name
eyes_hold = Halten
eyes_key_escape = Esc
eyes_hold_meaning = Beenden, um den Bildschirm zu sehen
eyes_sound_request = Eine Anfrage
eyes_sound_lead = Die Führung
eyes_sound_turn = Du bist dran
eyes_sound_hostages = Geiseln wählen
eyes_sound_move = Raum wechseln
eyes_sound_secret = Neues Geheimnis
eyes_sound_bell = Der Gong
eyes_sound_standing = { ROOM("B", "opening") }, noch 1:20
eyes_welcome = Augen zu. Tippe für die Zeit. Wisch hoch für Ja, runter für Nein. Halte zum Beenden. Probier es gleich aus.
eyes_one_control = Der ganze Bildschirm wird zu einer Taste.
eyes_has_voice = Das Handy sagt dir, was passiert, aber nie ein Geheimnis. Ein Ohrhörer hilft.
eyes_no_voice = Dieser Browser hat keine Stimme, also lern die Töne.
eyes_auto_lock = Schalte die automatische Sperre aus oder tippe ab und zu: Ein gesperrtes Handy schweigt.
eyes_hear_sounds = Töne anhören
eyes_notes_meaning = Beim Tippen kommt ein tiefer Ton für { ROOM("A") } oder zwei für { NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] B
    }, dann ein langer Ton pro Minute und ein Piep pro zehn Sekunden.
eyes_start = Augen zu
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = Kein Raum.
eyes_nobody_asks =
    { $yes ->
        [yes] Das heißt Ja. Gerade fragt niemand.
       *[no] Das heißt Nein. Gerade fragt niemand.
    }
eyes_answered =
    { $yes ->
        [yes] ja.
       *[no] nein.
    }
eyes_no_room = Kein Raum
eyes_reconnecting = Verbindet neu.
eyes_failed = Das hat nicht geklappt.
eyes_opened = Augen auf.
eyes_open_them = Öffne die Augen.
eyes_up_for_yes = Hochwischen für Ja
eyes_down_for_no = Runterwischen für Nein
eyes_idle = Tippe für die Zeit. Halte zum Beenden.
eyes_title = Augen zu
eyes_leave = Beenden
eyes_time_is_up = Die Zeit ist um.
eyes_ask_send = { $names } rüberschicken?
eyes_ask_pick = { $name } als Geisel wählen?
eyes_ask_arrived = Geh in { ROOM($room) }. Bist du da?
eyes_ask_lead = { $name } bietet dir die Führung an. Annehmen?
eyes_ask_share =
    { $what ->
        [colour] { $name } will Farben teilen. Annehmen?
       *[card] { $name } will Karten teilen. Annehmen?
    }
eyes_ask_back = Du bist als abwesend markiert. Bist du zurück?
eyes_ask_begin = Sind alle in ihrem Raum, sodass das Spiel beginnen kann?
eyes_ask_reveal = Du bist dran. Dem Raum deine Karte zeigen?
eyes_time_left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] Noch eine Sekunde.
               *[other] Noch { $seconds } Sekunden.
            }
        [one]
            { $seconds ->
                [0] Noch eine Minute.
                [one] Noch eine Minute und eine Sekunde.
               *[other] Noch eine Minute und { $seconds } Sekunden.
            }
       *[other]
            { $seconds ->
                [0] Noch { $minutes } Minuten.
                [one] Noch { $minutes } Minuten und eine Sekunde.
               *[other] Noch { $minutes } Minuten und { $seconds } Sekunden.
            }
    }
eyes_round = Runde { $round }.
eyes_no_clock = Ohne Uhr.
eyes_secret_changed = Eins deiner Geheimnisse hat sich geändert. Halte zum Beenden und lies es.
eyes_shared = Du hast geteilt.
eyes_shown = Jemand hat dir etwas gezeigt.
