party_no_seat = Dieses Gerät hat keinen Platz im Spiel.
party_wrong_mode = Das gibt es in dieser Spielart nicht.
party_not_dealt = Es wurde noch nicht ausgeteilt.
party_not_in_game = Du spielst in diesem Spiel nicht mit.
party_no_such_member = Diese Person ist nicht mehr da.

party_unnamed_host = Host
party_full = Ein Spiel auf diesem Server fasst höchstens { $most } Personen.
party_locked = Der Host hat dieses Spiel gesperrt. Bitte um Einlass.
party_name_blank = Gib einen Namen ein, mit dem dich die anderen ansprechen können.
party_name_too_long = Ein Name kann höchstens { $most } Zeichen haben.
party_name_taken = { $name } ist schon da. Häng einen Buchstaben an, damit man euch unterscheiden kann.
party_name_maybe_yours = { $name } ist schon da. Bist du das, fordere deinen Platz zurück. Sonst häng einen Buchstaben an.
party_name_repeated = { $name } ist schon da. Häng einen Buchstaben an, damit man die beiden unterscheiden kann.
party_rename_in_lobby = Deinen Namen kannst du in der Lobby ändern.
party_host_cannot_leave = Der Host muss vor dem Gehen jemand anderen zum Host machen.
party_has_a_card =
    { $running ->
        [yes] { $name } hat in diesem Spiel eine Karte. Der Host kann die Person als abwesend markieren.
       *[no] { $name } hat in diesem Spiel eine Karte. Geh erst in die Lobby.
    }

party_too_few_bots = Füge mindestens einen Bot hinzu.
party_choose_in_lobby = Deck und Optionen lassen sich in der Lobby ändern.
party_too_many_cards = So viele Karten fasst hier kein Spiel.
party_nests_too_deep = Dieses JSON kann der Server nicht lesen: Es ist zu tief verschachtelt.
party_too_many_settings = So viele Runden oder Varianten gibt es nicht.
party_no_such_card = Es gibt keine Karte { $card }.
party_game_under_way = Es läuft gerade ein Spiel.
party_nothing_to_abandon = Es gibt kein Spiel zum Verlassen.

party_timer_closed = Dieser Timer nimmt keine Geräte mehr auf. Zusehen kannst du trotzdem.
party_count_before_game = Die Spielerzahl lässt sich vor einem Spiel ändern.
party_names_before_game = Die Namen lassen sich vor einem Spiel ändern.
party_no_card_to_look_at = Diese Person hat keine Karte zum Ansehen.

party_is_bot = { $name } ist ein Bot.
party_seated = Dieser Tab hat einen Platz. Tritt als jemand anderes bei, um einen weiteren anzufragen.
party_host_already = Du bist schon Host.
party_claim_answered = Diese Anfrage wurde schon beantwortet.
party_claim_not_yours = Diese Anfrage muss jemand anderes beantworten.
party_claim_needs_another = Dieses Gerät hat zugestimmt. Eine weitere Person muss es auch tun.
party_claim_wait = Die anderen haben noch { $seconds } Sekunden für die Antwort. Versuch es dann noch mal.
party_cannot_host = { $name } hat kein Handy, und ein Host braucht eins.

party_secret_digits = Eine PIN hat { $least } bis { $most } Ziffern.
party_host_needs_a_phone = Ein Host braucht ein Handy. Erst muss jemand anderes Host werden.
party_secret_on_another_phone = Um ohne dieses Handy weiterzuspielen, wähle deine PIN auf einem anderen.
party_no_approver = Jemand anderes mit Handy muss einer neuen PIN zustimmen, aber es ist niemand da.
party_needs_own_phone = Dafür brauchst du ein eigenes Handy.
party_has_a_phone = { $name } hat ein Handy.
party_borrow_in_room = { $name } ist in { ROOM($room) } und kann sich dort ein Handy leihen.
party_used_token = Dieser Versuch wurde schon gesendet. Gib die PIN noch mal ein.
party_wrong_secret =
    { $left ->
        [0] Falsche PIN, und das war der letzte Versuch auf diesem Handy. Nimm ein Handy, auf dem es schon geklappt hat, oder bitte um eine neue PIN.
        [one] Falsche PIN. Noch { $left } Versuch auf diesem Handy.
       *[other] Falsche PIN. Noch { $left } Versuche auf diesem Handy.
    }
party_no_tries_left = { $name } hat auf diesem Handy keine Versuche mehr. Nimm ein Handy, auf dem es schon geklappt hat, oder bitte um eine neue PIN.
party_last_loan =
    { $minutes ->
        [0] Dein Platz wurde zuletzt gerade eben genutzt, auf dem Handy von { $name }.
        [one] Dein Platz wurde zuletzt vor { $minutes } Minute genutzt, auf dem Handy von { $name }.
       *[other] Dein Platz wurde zuletzt vor { $minutes } Minuten genutzt, auf dem Handy von { $name }.
    }
party_wrong_guesses =
    { $count ->
        [one] Auf dem Handy von { $names } wurde für dich eine falsche PIN eingegeben.
       *[other]
            { $phones ->
                [one] Auf dem Handy von { $names } wurden für dich { $count } falsche PINs eingegeben.
               *[other] Auf den Handys von { $names } wurden für dich { $count } falsche PINs eingegeben.
            }
    }

party_is_back = { $name } ist zurück.
party_on_another_device = { $name } ist jetzt an einem anderen Gerät.
party_on_a_phone = { $name } hat jetzt ein Handy.
party_new_secret = { $name } spielt ohne Handy, mit einer neuen PIN, eingegeben auf dem Handy von { $asker }.
party_new_host = { $name } ist jetzt Host.
party_approved = Bestätigt von { $names }.
party_abandoned = Der Host hat das Spiel abgebrochen.
party_interrupted = Der Server war weg, daher ist das Spiel pausiert.
party_you_left = Du hast das Spiel verlassen.
party_you_were_removed = Der Host hat dich entfernt.
party_your_seat_moved = Dein Platz ist auf ein anderes Gerät umgezogen.
party_your_seat_has_a_secret = Dein Platz spielt jetzt ohne Handy, mit einer PIN, eingegeben auf dem Handy von { $asker }.
party_you_were_denied = Die Antwort war Nein.

party_no_chat = Dieses Spiel hat keinen Chat.
party_chat_after_game = Der Chat öffnet sich für dich, wenn dieses Spiel endet.
party_chat_opening_reveal = Während der Zeigerunde redet niemand.
party_whisper_in_game = Flüstern geht nur während eines Spiels.
party_whisper_public_talk = In diesem Spiel hört der ganze Raum alles mit.
party_chat_out_of_earshot = Das war für Leute gedacht, die dich nicht mehr hören können.
party_chat_blank = Schreib erst etwas.
party_chat_too_long = Eine Nachricht kann höchstens { $most } Zeichen haben.
party_chat_mute = Du musst stumm bleiben und kannst nur Emojis senden.
party_chat_too_large = Das ist zu viel für eine Nachricht.
party_changeover_between_games = Die Zeit für den Raumwechsel wird zwischen den Spielen eingestellt.
party_changeover_range = Die Zeit für den Raumwechsel kann 0 bis { $most } Sekunden betragen.
party_bad_lobby_link = Der Link der Lobby muss eine Webadresse sein, die mit https:// beginnt.
party_bad_link = Der Link für { ROOM($room) } muss eine Webadresse sein, die mit https:// beginnt.

party_list_no_names = Hier sind keine Namen zu finden. Setz einen Namen "in Anführungszeichen", damit er bleibt, wie er ist.
party_list_too_large =
    { $most ->
        [one] Eine Liste kann { $most } Wort haben. Füge nur die Namen ein.
       *[other] Eine Liste kann { $most } Wörter haben. Füge nur die Namen ein.
    }
party_list_name_too_long = { $text } ist zu lang. { $limit } Trenne Namen mit einem Komma oder einer neuen Zeile.
party_unclear_open_quote = Zeile { $line }, { $text }, öffnet ein Anführungszeichen, das nie schließt. Schließe oder lösche es.
party_unclear_no_name = Zeile { $line }, { $text }, hat nichts in der Namensspalte. Ergänze oder lösche sie.
party_unclear_stray_row = Zeile { $line }, { $text }, gehört nicht zur Tabelle. Ergänze oder lösche sie.
party_unclear_one_or_several = Zeile { $line }, { $text }, könnte eine Person sein oder mehrere. Setz eine Zeile mit „Name“ über die Namen oder gib jedem Namen eine eigene Zeile.
party_unclear_one_or_two = Zeile { $line }, { $text }, könnte eine Person sein oder zwei. Für eine setz die Zeile „Last name, First name“ oder „First name, Last name“ über die Namen. Für zwei gib jedem Namen eine eigene Zeile.
party_unclear_second_list = Zeile { $line }, { $text }, beginnt neben den Empfängern eine zweite Liste. Füge nur die Empfänger ein oder nur die Liste.
party_unclear_title_or_name = Zeile { $line }, { $text }, könnte ein Titel oder ein Name sein. Lösche sie, wenn es ein Titel ist, oder markiere sie wie die Zeilen darunter, wenn die Person mitspielt.
