page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = Deck, Uhr und Schiedsrichter für ein Partyspiel.
page_not_loaded = Das Spiel wurde nicht geladen
page_needs_script = Es braucht JavaScript. Bitte schalte es ein.
page_needs_browser = Es braucht Chrome { $chrome }, Firefox { $firefox }, Safari oder iOS { $safari } oder neuer. Ist dieser Browser älter, aktualisiere ihn oder nimm ein anderes Gerät.
page_slow_network = Ist er neu genug, ist vielleicht das Netz langsam. Warte kurz oder lade die Seite neu.
