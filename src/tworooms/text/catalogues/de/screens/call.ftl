call_join = Mitreden
call_leave = Auflegen
call_title = Sprachchat
call_open =
    { $others ->
        [0] Sprachchat-Optionen, sonst ist niemand da
        [one] Sprachchat-Optionen, { $others } weitere Person ist da
       *[other] Sprachchat-Optionen, { $others } weitere Personen sind da
    }
call_mute = Mein Mikrofon ausschalten
call_unmute = Mein Mikrofon einschalten
call_use_microphone = Mein Mikrofon nutzen
call_hold_to_talk = Zum Reden halten
call_key = Mikrofon aus- oder einschalten, oder zum Reden halten
call_push_to_talk = Push-to-Talk
call_push_to_talk_hint = Man hört dich nur, solange du den Mikrofonknopf oder die Taste M hältst.
call_reach =
    { $reach ->
        [connected] Im Anruf
        [connecting] Verbindet…
        [unreachable] Nicht erreichbar
       *[absent] Nicht im Sprachchat
    }
call_volume_of = Lautstärke von { $name }
call_microphone = Mikrofon
call_only_listen = Keins, ich höre nur zu

call_sound_check = Tontest
call_level = Wie laut dein Mikrofon ist
call_hear_yourself = Dich anhören
call_stop_check = Stopp
call_play_sound = Ton abspielen
call_check_stage =
    { $stage ->
        [recording] Sag etwas. Niemand sonst hört es.
        [playing] So klingst du.
       *[idle] Kopfhörer verhindern ein Echo im Anruf.
    }
call_check_failed = Dieser Browser spielt die Aufnahme nicht ab. Bewegt sich der Balken beim Sprechen, hört man dich.

call_step_aside = Zu zweit
call_step_back = Zurück zum Raum
call_decline = Nicht jetzt
call_take_back = Doch nicht
call_asked_aside = { $name } will zu zweit mit dir reden.
call_asking_aside = Du hast { $name } um ein Wort zu zweit gebeten.
call_you_aside = Nur { $name } hört dich.
call_pair_aside = { $one } und { $two } reden zu zweit.

call_visiting = Du hörst und redest in { ROOM($room) }.
call_visit = In { ROOM($room) } gehen
call_stay_silent = Du darfst keinen Laut von dir geben. Die App lässt dein Mikrofon an, denn das Abschalten würde dich verraten.
call_blocked = Dein Browser spielt den Anruf erst ab, wenn du tippst.
call_unblock = Anruf abspielen
call_put_away = Ausblenden
call_refused = Das Mikrofon ist blockiert, du hörst nur zu. Zum Reden erlaube es in den Browser-Einstellungen für diese Seite und tippe dann aufs Mikrofon.
call_insecure = Unter dieser Adresse erlauben Browser kein Mikrofon, du hörst nur zu. Zum Reden bitte den Host um einen sicheren Link oder nutze den Chat.
call_no_microphone = Kein Mikrofon gefunden, du hörst nur zu. Zum Reden schließ eins an und tippe dann aufs Mikrofon.
call_microphone_busy = Das Mikrofon startet nicht. Beende andere Anrufe, die es nutzen, und tippe dann aufs Mikrofon.
call_unreachable = Zu { $names } dringt kein Ton durch. Probier ein anderes Netz oder nutze den Chat. Wer den Server betreibt, kann das mit einem Relay beheben.
call_no_webrtc = In diesem Browser sind Anrufe abgeschaltet. Öffne den Link in einem anderen oder nutze den Chat.
call_in_another_tab = Der Anruf ist in deinen anderen Tab gewechselt.
