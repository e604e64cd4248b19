room_screen_title = Raumanzeige
room_screen_directions = Ein Fernseher, Tablet oder Ersatzhandy kann für einen ganzen Raum die Uhr zeigen und den Gong schlagen. Geheimnisse sind dort nicht zu sehen. Öffne darauf diese Adresse:
room_screen_open_here = Hier in neuem Tab öffnen
room_screen_set_up = Anzeige einrichten
room_screen_full_screen = Vollbild
room_screen_leave = Anzeige verlassen
room_screen_scan_to_join = Scan & mitspielen
room_screen_players = Spieler
room_screen_keep_hidden = Haltet eure Karten verdeckt
room_screen_buried = Die vergrabene Karte: { $card }
room_screen_latecomers = Gerade gekommen? Mit { $code } bist du im nächsten Spiel.
room_screen_count = { $players } Spieler
room_screen_waiting =
    { $locked ->
        [yes] Gesperrt, warten aufs Austeilen
       *[no] Warten aufs Austeilen
    }
