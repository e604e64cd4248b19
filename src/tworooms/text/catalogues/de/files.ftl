files_fault = { $place }: { $cause }
files_line_and_column = Zeile { $line }, Spalte { $column }

files_too_large = Die Datei überschreitet die Grenze von { $bytes } Bytes.
files_playset_too_large = Eine Set-Datei hat höchstens { $kib } KiB. Ist das eine Spieldatei?
files_empty = Die Datei ist leer.
files_not_text = Das ist kein Text in UTF-8, UTF-16, UTF-32 oder Windows-1252.
files_too_many_digits = Eine Zahl in der Datei hat zu viele Ziffern.
files_too_many_containers = Die Datei überschreitet die Grenze von { $most } Listen und Objekten.
files_too_deep = Die Datei ist tiefer verschachtelt als die erlaubten { $most } Ebenen.
files_too_new = Diese Datei hat Version { $version }, und dieses tworooms liest bis { $newest }. Aktualisiere tworooms, um sie zu öffnen.
files_playset_not_game = Das ist ein Set, keine Spieldatei: Es hat keine Plätze.
files_game_not_playset = Das ist eine Spieldatei, kein Set. „tworooms replay“ liest sie.
files_not_json =
    { $fault ->
        [cut_short] Das ist kein gültiges JSON: Die Datei endet zu früh.
        [extra] Das ist kein gültiges JSON: Nach dem Ende der Daten folgt noch etwas.
        [comment] Das ist kein gültiges JSON: JSON kennt keine Kommentare.
        [quotes] Das ist kein gültiges JSON: JSON braucht gerade doppelte Anführungszeichen (").
        [last_comma] Das ist kein gültiges JSON: JSON erlaubt kein Komma vor einer schließenden Klammer.
        [invisible] Das ist kein gültiges JSON: Es enthält ein unsichtbares Zeichen oder ein geschütztes Leerzeichen.
        [constant] Das ist kein gültiges JSON: In JSON heißt es true, false und null.
        [no_comma] Das ist kein gültiges JSON: Trennzeichen ',' erwartet.
        [no_colon] Das ist kein gültiges JSON: Trennzeichen ':' erwartet.
        [no_key] Das ist kein gültiges JSON: Feldname in doppelten Anführungszeichen erwartet.
        [escape] Das ist kein gültiges JSON: ungültige \-Escape-Sequenz.
        [code_point] Das ist kein gültiges JSON: ungültige \uXXXX-Escape-Sequenz.
       *[no_value] Das ist kein gültiges JSON: Wert erwartet.
    }

files_expected =
    { $kind ->
        [object] Erwartet wurde ein Objekt in { "{ }" }, gefunden wurde { $found }.
        [list] Erwartet wurde eine Liste in [ ], gefunden wurde { $found }.
        [text] Erwartet wurde Text in Anführungszeichen, gefunden wurde { $found }.
        [integer] Erwartet wurde eine ganze Zahl, gefunden wurde { $found }.
       *[boolean] Erwartet wurde true oder false, gefunden wurde { $found }.
    }
files_found =
    { $kind ->
        [text] der Text { $value }
        [object] ein Objekt
        [list] eine Liste
        [fraction] die Zahl { $value }
        [integer] eine Zahl
       *[constant] { $value }
    }
files_too_many_fields = Dieses Objekt hat mehr als die erlaubten { $most } Felder.
files_repeated_field = Dieses Feld kommt mehrfach vor, mit verschiedenen Werten.
files_missing_field = Das Feld „{ $field }“ fehlt.
files_list_too_long = Diese Liste hat mehr als die erlaubten { $most } Einträge.
files_text_too_long = Dieser Text hat mehr als die erlaubten { $most } Zeichen.
files_half_character = Dieser Text enthält ein halbes Unicode-Zeichen.
files_number_too_small = Diese Zahl muss mindestens { $least } sein.
files_number_too_large = Diese Zahl ist zu groß.

files_no_such =
    { $noun ->
        [edition] Es gibt keine Edition { $text }.
        [timing] Es gibt keine Zeiteinstellung { $text }.
        [showing] Es gibt keine Art zu zeigen namens { $text }.
        [variation] Es gibt keine Variante { $text }.
        [setting] Es gibt keine Option { $text }.
        [room] Es gibt keinen Raum { $text }.
        [step] Es gibt keinen Schritt { $text }.
        [shown] { $text } ist nichts, was man zeigen kann.
        [player] Es gibt niemanden namens { $text }.
        [page_size] Es gibt kein Papierformat { $text }.
        [policy] Es gibt keine Spielweise { $text }.
        [colour] Eine eigene Karte kann nicht die Farbe { $text } haben.
        [condition] Eine eigene Karte kann den Zustand { $text } weder haben noch geben.
        [power] Es gibt keine Kraft { $text }.
        [objective] Es gibt kein Ziel { $text }.
        [outcome] Es gibt keinen Ausgang { $text }.
       *[field] Es gibt kein Feld { $text }.
    }
files_did_you_mean = Meintest du { $meant }?
files_use_one_of = Nimm { $words }.
files_the_settings = Die Optionen sind { $settings }.
files_the_card_fields = Die Felder einer eigenen Karte sind { $fields }.

files_blank_name = Ein Name darf nicht leer sein.
files_name_too_long = Dieser Name hat mehr als die erlaubten { $most } Zeichen.
files_name_taken = { $name } ist schon der Name von { $seat }.
files_name_unclear = { $name } könnte { $names } sein. Schreib den Namen wie beim Platz.
files_two_cards = Diese Liste nennt zwei Karten, nicht { $count }.
files_rounds = Ein Spiel hat 3 oder 5 Runden, nicht { $rounds }.
