finding_plural_endings = e, n, en, s
finding_other_edition =
    { $edition ->
        [parlour] In der Salon-Edition
       *[standard] In der Standard-Edition
    }
finding_switch = Edition wechseln, { $name } dazu
finding_switch_hint = Ein Deck hat eine Edition. Karten, die der anderen fehlen, liegen beiseite, bis du zurückwechselst.
finding_paste = Oder Kartenliste oder Set-Link einfügen
finding_paste_example = Doktor, Ingenieur, Spione
finding_read = Einlesen
