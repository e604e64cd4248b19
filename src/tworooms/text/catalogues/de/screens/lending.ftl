lending_add_guest = Gast ohne Handy hinzufügen
lending_how_it_works = Der Gast wählt eine kurze PIN. Damit wird jedes Handy im selben Raum für einen Moment zum eigenen.
lending_from_next_deal = Der Gast ist ab dem nächsten Spiel dabei.
lending_their_name = Name des Gasts
lending_next = Weiter
lending_tag = kein Handy
lending_named = { $name } (kein Handy)

lending_choose = <b>{ $name }</b>, wähle eine PIN mit { $least } bis { $most } Ziffern. Lass niemanden zusehen.
lending_once_more = Gib sie noch einmal ein.
lending_differed = Die beiden waren verschieden. Wähle deine PIN neu.
lending_type_secret = <b>{ $name }</b>, gib deine PIN ein.
lending_too_short = Gib { $least } bis { $most } Ziffern ein.
lending_digits_typed =
    { $count ->
        [one] { $count } Ziffer eingegeben
       *[other] { $count } Ziffern eingegeben
    }
lending_erase = Löschen
lending_enter = OK
lending_forgotten = PIN vergessen

lending_lend = Verleihen
lending_hand_back = Zurückgeben
lending_to_whom = Wem leihen?
lending_hand_to = Gib dieses Handy an { $name }
lending_dead_battery = Jemandem mit leerem Akku
lending_whose_battery = Wessen Akku ist leer?
lending_not_the_host = Ist es der des Hosts, muss erst jemand anderes Host werden.
lending_borrowed = Geliehenes Handy
lending_about_to_return = Dieses Handy geht gleich zurück. Berühre es, um es zu behalten.
lending_give_back = Gib dieses Handy an { $name } zurück
lending_owner_is_sent = { $name } muss in { ROOM($room) } gehen.
lending_i_am = Ich bin { $name }
lending_i_am_still = Ich bin noch { $name }
lending_someone_guessed = Warst du das?
lending_carry_on = Weiter

lending_at_the_deal =
    { $count ->
        [one] Dieser Gast hat kein Handy und muss sich eins leihen, um die eigene Karte zu sehen.
       *[other] Diese Gäste haben kein Handy und müssen sich eins leihen, um ihre Karten zu sehen.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> ist in keinem Raum
       *[other] <b>{ $name }</b> geht in { ROOM($room) }
    }
lending_tell_to_walk = Sag <b>{ $names }</b> (kein Handy): ab in { ROOM($room) }.
lending_told = Gesagt
lending_bring = Nimm <b>{ $names }</b> (kein Handy) mit.
lending_answer_owed = <b>{ $name }</b> hat die Antwort noch nicht gesehen.
lending_calls = Letzte Ansagen. Wer kein Handy hat, sollte sich eins leihen und nachsehen.
