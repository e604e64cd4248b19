chat_panel_muted = { $players } stumm
chat_panel_mute_player = { $name } stummschalten
chat_panel_mute_heading = Stummschalten
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Raum
chat_panel_address_everyone = Alle
chat_panel_title = Chat
chat_panel_options = Chat-Optionen
chat_panel_open = Chat öffnen
chat_panel_fold = Chat einklappen
chat_panel_log = Verlauf
chat_panel_nothing_said = Noch hat niemand etwas gesagt.
chat_panel_first_unread = Neu
chat_panel_latest = Neueste
chat_panel_lobby = Lobby
chat_panel_names_that_fit = Passende Namen
chat_panel_who_hears = Wer es hört
chat_panel_whisper_hint = Zum Flüstern @ und Namen eingeben.
chat_panel_whisper = Flüstern
chat_panel_say = Sagen
chat_panel_emoji = Emoji
chat_panel_emoji_only = Nur Emojis
chat_panel_must_be_silent = Du musst stumm bleiben und kannst nur Emojis senden.
chat_panel_reconnecting = Noch nicht gesendet: Dieses Gerät verbindet sich neu.
chat_panel_mute = Stumm
chat_panel_unmute = Anzeigen
chat_panel_mute_hint = Blendet jemanden auf diesem Gerät aus. Die Person erfährt es nicht.
chat_panel_bots_hint = Bots verstehen kurze englische Sätze wie „Ann is the Bomber“, „send me“ und „vote for Di“.
chat_panel_voice_calls = Anrufe
chat_panel_voice_hint = Starte Anrufe, etwa in Discord, Meet oder Jitsi, und füge ihre Links ein. Alle bekommen den Link des Raums, in dem sie sind, und vor und nach dem Spiel den der Lobby.
chat_panel_save_links = Links sichern
chat_panel_shortcuts = Tastenkürzel
chat_panel_use_keys = Diese Tasten nutzen
chat_panel_key_talk = Reden: Cursor in den Chat setzen
chat_panel_key_whisper = Flüstern: dann einen Namen oder „Raum“ eingeben
chat_panel_escape = Esc
chat_panel_key_leave = Chat verlassen, damit diese Tasten wirken
chat_panel_key_card = Halten: meine Karte sehen
chat_panel_key_seen = Halten: Gesehenes ansehen
chat_panel_key_secret = Halten: neues Geheimnis sehen
chat_panel_key_accept = Anfrage annehmen
chat_panel_key_decline = Anfrage ablehnen
chat_panel_key_list = Diese Liste zeigen
chat_panel_keys_outside = <kbd>T</kbd> reden <kbd>@</kbd> flüstern <kbd>?</kbd> alle Tasten
chat_panel_keys_inside = <kbd>Enter</kbd> senden <kbd>Esc</kbd> zurück zu den Spieltasten
chat_panel_remote_play = Online-Spiel <small>mit einem Chat pro Raum</small>
chat_panel_join_call = Zum Anruf: { ROOM($room, "opening") }
chat_panel_join_lobby_call = Zum Anruf der Lobby
chat_panel_lobby_link = Link der Lobby
chat_panel_lobby_has_link = Die Lobby hat einen Link.
chat_panel_room_link = Link für { ROOM($room) }
chat_panel_links =
    { $links ->
        [0] Optional: ein Link pro Raum
        [1] { ROOM($room, "opening") } hat einen Link.
       *[other] { ROOM("A", "opening") } hat einen Link. { ROOM("B", "opening") } hat einen Link.
    }
chat_panel_unread = { $lines } neu
chat_panel_whisper_to = { $name } zuflüstern
chat_panel_say_to_room = An { ROOM($room) }
chat_panel_say_to_everyone = An alle
chat_panel_to_room = An { ROOM($room) }
chat_panel_to_everyone = An alle
chat_panel_hearer =
    { $gone ->
        [yes] { $name } ist nicht mehr in deinem Raum.
       *[no] Nur { $name } hört es.
    }
chat_panel_not_sent = { $reason } Es wurde nichts gesendet.
chat_panel_no_such_name = Hier heißt niemand so.
chat_panel_several_names = Dieser Name passt auf mehrere.
chat_panel_own_name = Das ist dein eigener Name.
chat_panel_out_of_reach = { $name } ist nicht in deinem Raum.
chat_panel_strayed = Das hast du für andere Ohren geschrieben.
chat_panel_discard = Verwerfen
chat_panel_keep_for_room = Für { ROOM($room) } behalten
chat_panel_keep_for_player = Für { $name } behalten
chat_panel_keep_for_everyone = Für alle behalten
chat_panel_too_long =
    { $over ->
        [one] Das ist { $over } Zeichen zu viel.
       *[other] Das sind { $over } Zeichen zu viel.
    }
chat_panel_too_large = Das ist zu viel für eine Nachricht.
chat_panel_whisper_back = { $name } zurückflüstern
chat_panel_speaker =
    { $mine ->
        [yes] Du
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] Du in { ROOM($room) }
       *[no] { $name } in { ROOM($room) }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] Du flüsterst { $hearer } zu
       *[no] { $name } flüstert dir zu
    }
chat_panel_round = Runde { $round }
chat_panel_dealt = Spiel { $game } ist ausgeteilt
chat_panel_after = Nach Spiel { $game }
chat_panel_moved = { $heading } · Du bist in { ROOM($room) } gewechselt
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
