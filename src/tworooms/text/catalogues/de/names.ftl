names_card_blue_team = Blaue, Blaues Team, Einfaches Blau
names_card_red_team = Rote, Rotes Team, Einfaches Rot
names_card_daughter = Tochter des Präsidenten, Präsidententochter
names_card_dr_boom = Doktor Boom
names_card_traveler = Reisende, Weltenbummler
names_card_ahab = Kapitän Ahab, Käpt'n Ahab
names_card_moby = Moby Dick
names_card_nuclear_tyrant = Tyrann
names_card_security = Wachmann, Wachdienst, Sicherheitsdienst
names_card_yog_sothoth = Yog
names_card_doctor = Arzt, Ärztin
names_card_nurse = Krankenschwester, Pfleger
names_card_cupid = Cupido
names_card_maid = Dienstmädchen
names_card_private_eye = Privatdetektiv
names_card_drunk = Betrunkener, Betrunkene
names_card_survivor = Überlebende
names_card_invincible = Unbesiegbare
names_card_the_black = Schwärze
names_card_spy =
    .plural = Spione
names_card_mummy =
    .plural = Mumien
names_card_conman =
    .plural = Trickbetrüger
names_card_paparazzo =
    .plural = Paparazzi
names_card_blind =
    .plural = Blinde
names_plural_endings = e, n, en, s
names_articles = der, die, das, den, dem, ein, eine, einen

names_team_blue = blau, blaue, blauer, blaues, blauen, 🔵, 🟦
names_team_red = rot, rote, roter, rotes, roten, 🔴, 🟥
names_team_grey = grau, graue, grauer, graues, grauen, neutral, neutrale
names_team_green = grün, grüne, grüner, grünes, grünen
names_pairs = Paar, Paare, je, jeweils
names_joints = und, vs, gegen, plus, mit, sowie
names_fillers = beide, beiden, Team, Teams, Karte, Karten, Farbe, Farben, von, in, optional, Anzahl, Name, Rolle, Rollen, Menge, Stück
names_people = Spieler, Spielern, Spielerinnen, Spielende, Personen, Leute
names_left_out = kein, keine, keinen, nicht, nie, ohne, außer, minus, raus, weg, entfernen, entfernt, streichen, gestrichen, weglassen, verboten, ausgeschlossen, ungenutzt
names_numbers = eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn

names_burying = vergraben, vergrabene, begraben

names_untitled = Karten aus Liste
names_line = Zeile { $line }
names_no_such_card = Es gibt keine Karte { $typed }.
names_nearest = Am nächsten kommt: { $card }.
names_more_unknown =
    { $count ->
        [one] Ein weiterer Eintrag ist unklar.
       *[other] { $count } weitere Einträge sind unklar.
    }
names_which_colour = { $typed } gibt es in beiden Farben. Schreib „{ $blue }“ oder „{ $red }“.
names_wrong_colour = { CAPITAL(FORM($card, "acc")) } gibt es nicht in der Farbe, die { $typed } angibt.
names_odd_count = { $typed } kann nicht halb blau und halb rot sein. Gib für jede Farbe eine eigene Anzahl an.
names_stray_count = Unklar, welche Karte { $typed } zählt. Schreib die Zahl neben den Namen, etwa „2x Spion“.
names_leaves_out = { $typed } scheint Karten auszuschließen. Nenne nur die, die dabei sind.
names_two_editions = { CAPITAL(FORM($card, "acc")) } gibt es nur in der { $home }-Edition, { FORM($other, "acc") } dort aber nicht. Ein Deck hat nur eine Edition.
names_no_cards = Hier steht keine Karte. Trenne sie mit Zeilen oder Kommas, etwa „Doktor, Ingenieur, Spione“.
names_too_many = Eine Liste kann höchstens { $most } Karten haben.
names_too_long = Eine Liste kann höchstens { $most } Zeichen haben.
