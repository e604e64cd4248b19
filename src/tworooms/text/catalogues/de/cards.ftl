### .the, .acc and .dat are the name with its article, in the nominative, accusative and dative.

# These two are in the dative.
cards_team =
    { $team ->
        [blue] Team Blau
        [either] einem Team
       *[red] Team Rot
    }
cards_other_team =
    { $team ->
        [blue] Team Rot
        [either] dem anderen Team
       *[red] Team Blau
    }

cards_power =
    .force_share =
        { $targets ->
            [1] Zwing eine Person, mit dir Karten zu teilen.
           *[2] Zeig zwei Personen deine Karte und zwing sie, miteinander Karten zu teilen.
        }
    .hate = Zeig zwei Personen deine Karte und verfeinde sie miteinander.
    .love = Zeig zwei Personen deine Karte, und sie verlieben sich ineinander.
    .bounce = Zeig einer Person deine Karte und schick sie sofort in den anderen Raum.
    .pull = Zeig einer Person im anderen Raum deine Karte und hol sie sofort in deinen.
    .foresee = Zeig dem Raum deine Karte und nenne eine Person im anderen Raum, die deiner Meinung nach geschickt wird.
    .double_vote = Zeig dem Raum deine Karte, damit deine Stimme diese Runde doppelt zählt.
    .hold = Leg deine Karte für immer offen und verhindere, dass eine Person diese Runde geschickt wird.
    .usurp = Leg deine Karte für immer offen und übernimm die Führung dieses Raums.

cards_president = Präsident
    .the = der Präsident
    .acc = den Präsidenten
    .dat = dem Präsidenten
    .text = Blau gewinnt, wenn du überlebst. Sei am Ende nicht im Raum des Bombers.
    .advice = Such dir ein paar Blaue, denen du traust, und lass sie führen.
cards_bomber = Bomber
    .the = der Bomber
    .acc = den Bomber
    .dat = dem Bomber
    .text = Am Spielende sprengst du deinen Raum. Sei dann im Raum des Präsidenten.
    .advice = Ein roter Boss kann dich noch beim allerletzten Austausch rüberschicken.
cards_blue_team = Team Blau
    .the = Team Blau
    .acc = Team Blau
    .dat = Team Blau
    .text = Du gewinnst, wenn der Präsident überlebt. Halte den Bomber vom Raum des Präsidenten fern.
    .advice = Der Boss bestimmt, wer geht. Also bring Blau an die Macht.
cards_red_team = Team Rot
    .the = Team Rot
    .acc = Team Rot
    .dat = Team Rot
    .text = Du gewinnst, wenn der Präsident in die Luft fliegt. Bring den Bomber in den Raum des Präsidenten.
    .advice = Such erst euren Bomber und finde dann heraus, wen die Blauen abschirmen.
cards_gambler = Zocker
    .the = der Zocker
    .acc = den Zocker
    .dat = dem Zocker
    .text = Du bist in keinem Team. Sag nach dem letzten Austausch Blau, Rot oder keins von beiden an: Geht es so aus, gewinnst du.
    .advice = Du bedrohst niemanden. Zeig also deine Karte und frag, wer was weiß.
    .question = Welches Team hat gewonnen?
cards_doctor = Doktor
    .the = der Doktor
    .acc = den Doktor
    .dat = dem Doktor
    .text = Du bist in Team Blau. Der Präsident ist krank und stirbt am Ende, wenn ihr nicht miteinander Karten teilt.
    .advice = Weih verlässliche Blaue ein, damit sie euch zusammenbringen.
cards_engineer = Ingenieur
    .the = der Ingenieur
    .acc = den Ingenieur
    .dat = dem Ingenieur
    .text = Du bist in Team Rot. Die Bombe ist kaputt und bleibt ein Blindgänger, wenn du nicht mit dem Bomber Karten teilst.
    .advice = Repariere sie früh: Die letzte Runde braucht der Bomber, um in Stellung zu gehen.
cards_daughter = Tochter
    .the = die Tochter
    .acc = die Tochter
    .dat = der Tochter
    .text = Du bist in Team Blau. Ist der Präsident die vergrabene Karte, trittst du an seine Stelle.
    .advice = Solange niemand den Präsidenten gesehen hat, meide den Bomber.
cards_martyr = Märtyrer
    .the = der Märtyrer
    .acc = den Märtyrer
    .dat = dem Märtyrer
    .text = Du bist in Team Rot. Ist der Bomber die vergrabene Karte, trägst du die Bombe.
    .advice = Solange niemand den Bomber gesehen hat, spiel, als wärst du es.
cards_nurse = Pflegerin
    .the = die Pflegerin
    .acc = die Pflegerin
    .dat = der Pflegerin
    .text = Du bist in Team Blau. Ist der Doktor die vergrabene Karte, muss der Präsident stattdessen mit dir Karten teilen.
    .advice = Besuch den Präsidenten auf jeden Fall: Einmal Teilen kann das Spiel retten.
cards_tinkerer = Tüftler
    .the = der Tüftler
    .acc = den Tüftler
    .dat = dem Tüftler
    .text = Du bist in Team Rot. Ist der Ingenieur die vergrabene Karte, muss der Bomber stattdessen mit dir Karten teilen.
    .advice = Warte nicht, bis der Ingenieur auftaucht. Such den Bomber selbst.
cards_tuesday_knight = Tuesday Knight
    .the = der Tuesday Knight
    .acc = den Tuesday Knight
    .dat = dem Tuesday Knight
    .text = Du bist in Team Blau. Teilst du Karten mit dem Bomber, gewinnt Blau sofort. Alle in deinem Raum sterben, außer dem Präsidenten.
    .advice = Sollen die Roten dich ruhig für den Ingenieur halten, oder für harmlos und grau.
cards_dr_boom = Dr. Boom
    .the = Dr. Boom
    .acc = Dr. Boom
    .dat = Dr. Boom
    .text = Du bist in Team Rot. Teilst du Karten mit dem Präsidenten, gewinnt Rot sofort. Alle in deinem Raum sterben.
    .advice = Ein Präsident, der den Doktor sucht, ist ein Präsident in Eile.
cards_eris = Eris
    .the = Eris
    .acc = Eris
    .dat = Eris
    .text = Du bist in Team Blau. Einmal kannst du zwei andere verfeinden: Deren neues Ziel ist, am Ende in verschiedenen Räumen zu sein.
    .advice = Nimm den Präsidenten und den Bomber, dann läuft sogar der Bomber davon.
cards_cupid = Amor
    .the = Amor
    .acc = Amor
    .dat = Amor
    .text = Du bist in Team Rot. Einmal kannst du zwei andere ineinander verliebt machen: Deren neues Ziel ist, am Ende im selben Raum zu sein.
    .advice = Ein Präsident, der den Bomber liebt, nimmt dir die Arbeit ab.
cards_invincible = Unbesiegbarer
    .the = der Unbesiegbare
    .acc = den Unbesiegbaren
    .dat = dem Unbesiegbaren
    .text = Du bist in Team Blau und immun: Keine Kraft, kein Zustand und kein Kartentausch wirkt auf dich.
    .advice = Koste für dein Team vor und teile mit allen, vor denen es Angst hat.
cards_immunologist = Immunologe
    .the = der Immunologe
    .acc = den Immunologen
    .dat = dem Immunologen
    .text = Du bist in Team Rot und immun: Keine Kraft, kein Zustand und kein Kartentausch wirkt auf dich.
    .advice = Prüf Fremde auf Fallen, bevor euer Bomber ihnen nahekommt.
cards_angel =
    { $team ->
        [blue] Blauer Engel
        [either] Engel
       *[red] Roter Engel
    }
    .kind = Engel
    .the =
        { $team ->
            [blue] der Blaue Engel
           *[red] der Rote Engel
        }
    .acc =
        { $team ->
            [blue] den Blauen Engel
           *[red] den Roten Engel
        }
    .dat =
        { $team ->
            [blue] dem Blauen Engel
           *[red] dem Roten Engel
        }
    .text = Du bist in { cards_team } und ehrlich: Alles, was du sagst, muss wahr sein.
    .advice = Lügen darfst du nicht, aber antworten musst du auch nicht.
cards_demon =
    { $team ->
        [blue] Blauer Dämon
        [either] Dämon
       *[red] Roter Dämon
    }
    .kind = Dämon
    .the =
        { $team ->
            [blue] der Blaue Dämon
           *[red] der Rote Dämon
        }
    .acc =
        { $team ->
            [blue] den Blauen Dämon
           *[red] den Roten Dämon
        }
    .dat =
        { $team ->
            [blue] dem Blauen Dämon
           *[red] dem Roten Dämon
        }
    .text = Du bist in { cards_team } und verlogen: Alles, was du sagst, muss falsch sein.
    .advice = Kennt dein Team erst deine Karte, dreht es einfach alles um.
cards_clown =
    { $team ->
        [blue] Blauer Clown
        [either] Clown
       *[red] Roter Clown
    }
    .kind = Clown
    .the =
        { $team ->
            [blue] der Blaue Clown
           *[red] der Rote Clown
        }
    .acc =
        { $team ->
            [blue] den Blauen Clown
           *[red] den Roten Clown
        }
    .dat =
        { $team ->
            [blue] dem Blauen Clown
           *[red] dem Roten Clown
        }
    .text = Du bist in { cards_team }. Lächle das ganze Spiel über.
    .advice = Bring andere zum Grinsen, dann weiß niemand, wer von euch muss.
cards_mime =
    { $team ->
        [blue] Blauer Pantomime
        [either] Pantomime
       *[red] Roter Pantomime
    }
    .kind = Pantomime
    .the =
        { $team ->
            [blue] der Blaue Pantomime
           *[red] der Rote Pantomime
        }
    .acc =
        { $team ->
            [blue] den Blauen Pantomimen
           *[red] den Roten Pantomimen
        }
    .dat =
        { $team ->
            [blue] dem Blauen Pantomimen
           *[red] dem Roten Pantomimen
        }
    .text = Du bist in { cards_team } und darfst keinen Laut von dir geben. Gesten müssen reichen.
    .advice = Deine Karte spricht für dich. Teile sie mit denen, die du brauchst.
cards_paparazzo =
    { $team ->
        [blue] Blauer Paparazzo
        [either] Paparazzo
       *[red] Roter Paparazzo
    }
    .kind = Paparazzo
    .the =
        { $team ->
            [blue] der Blaue Paparazzo
           *[red] der Rote Paparazzo
        }
    .acc =
        { $team ->
            [blue] den Blauen Paparazzo
           *[red] den Roten Paparazzo
        }
    .dat =
        { $team ->
            [blue] dem Blauen Paparazzo
           *[red] dem Roten Paparazzo
        }
    .text = Du bist in { cards_team }. Dräng dich in jedes private Gespräch, das du findest.
    .advice = Achte darauf, wer verstummt, wenn du kommst.
cards_blind =
    { $team ->
        [blue] Blauer Blinder
        [either] Blinder
       *[red] Roter Blinder
    }
    .kind = Blinder
    .the =
        { $team ->
            [blue] der Blaue Blinde
           *[red] der Rote Blinde
        }
    .acc =
        { $team ->
            [blue] den Blauen Blinden
           *[red] den Roten Blinden
        }
    .dat =
        { $team ->
            [blue] dem Blauen Blinden
           *[red] dem Roten Blinden
        }
    .text = Du bist in { cards_team } und spielst mit geschlossenen Augen. Bis zum Ende siehst du keine Karte und keine Farbe, kannst deine aber zeigen.
    .advice = Merk dir die Stimmen und achte darauf, wessen Geschichte sich ändert.
cards_spy =
    { $team ->
        [blue] Blauer Spion
        [either] Spion
       *[red] Roter Spion
    }
    .kind = Spion
    .the =
        { $team ->
            [blue] der Blaue Spion
           *[red] der Rote Spion
        }
    .acc =
        { $team ->
            [blue] den Blauen Spion
           *[red] den Roten Spion
        }
    .dat =
        { $team ->
            [blue] dem Blauen Spion
           *[red] dem Roten Spion
        }
    .text = Du bist in { cards_team }, trägst aber die Farbe von { cards_other_team }. Nur deine ganze Karte verrät dich.
    .advice = Teile Farben mit der Gegenseite und halte eine Ausrede bereit, warum deine Karte geheim bleibt.
cards_shy_guy =
    { $team ->
        [blue] Blauer Angsthase
        [either] Angsthase
       *[red] Roter Angsthase
    }
    .kind = Angsthase
    .the =
        { $team ->
            [blue] der Blaue Angsthase
           *[red] der Rote Angsthase
        }
    .acc =
        { $team ->
            [blue] den Blauen Angsthasen
           *[red] den Roten Angsthasen
        }
    .dat =
        { $team ->
            [blue] dem Blauen Angsthasen
           *[red] dem Roten Angsthasen
        }
    .text = Du bist in { cards_team } und schüchtern: Du darfst weder Karte noch Farbe zeigen oder teilen.
    .advice = Man wird dich für wichtig halten. Zieh die Blicke auf dich.
cards_coy_boy =
    { $team ->
        [blue] Blauer Charmeur
        [either] Charmeur
       *[red] Roter Charmeur
    }
    .kind = Charmeur
    .the =
        { $team ->
            [blue] der Blaue Charmeur
           *[red] der Rote Charmeur
        }
    .acc =
        { $team ->
            [blue] den Blauen Charmeur
           *[red] den Roten Charmeur
        }
    .dat =
        { $team ->
            [blue] dem Blauen Charmeur
           *[red] dem Roten Charmeur
        }
    .text = Du bist in { cards_team } und kokett: Du darfst Farben teilen und sonst nichts zeigen.
    .advice = Du wirkst wie ein Spion. Beweise dich also beim Abstimmen.
cards_negotiator =
    { $team ->
        [blue] Blauer Unterhändler
        [either] Unterhändler
       *[red] Roter Unterhändler
    }
    .kind = Unterhändler
    .the =
        { $team ->
            [blue] der Blaue Unterhändler
           *[red] der Rote Unterhändler
        }
    .acc =
        { $team ->
            [blue] den Blauen Unterhändler
           *[red] den Roten Unterhändler
        }
    .dat =
        { $team ->
            [blue] dem Blauen Unterhändler
           *[red] dem Roten Unterhändler
        }
    .text = Du bist in { cards_team } und gewieft: Du darfst ganze Karten teilen und sonst nichts zeigen.
    .advice = Deine Karte gibt es nicht umsonst. Frag die, die am meisten zu erzählen haben.
cards_paranoid =
    { $team ->
        [blue] Blauer Paranoiker
        [either] Paranoiker
       *[red] Roter Paranoiker
    }
    .kind = Paranoiker
    .the =
        { $team ->
            [blue] der Blaue Paranoiker
           *[red] der Rote Paranoiker
        }
    .acc =
        { $team ->
            [blue] den Blauen Paranoiker
           *[red] den Roten Paranoiker
        }
    .dat =
        { $team ->
            [blue] dem Blauen Paranoiker
           *[red] dem Roten Paranoiker
        }
    .text = Du bist in { cards_team } und paranoid: Du darfst einmal im Spiel Karten teilen und sonst nichts zeigen.
    .advice = Hör eine Runde lang zu, bevor du dein einziges Mal teilst.
cards_ambassador =
    { $team ->
        [blue] Blauer Botschafter
        [either] Botschafter
       *[red] Roter Botschafter
    }
    .kind = Botschafter
    .the =
        { $team ->
            [blue] der Blaue Botschafter
           *[red] der Rote Botschafter
        }
    .acc =
        { $team ->
            [blue] den Blauen Botschafter
           *[red] den Roten Botschafter
        }
    .dat =
        { $team ->
            [blue] dem Blauen Botschafter
           *[red] dem Roten Botschafter
        }
    .text = Alle wissen, dass du in { cards_team } bist. Du gehörst zu keinem Raum und darfst in beiden umhergehen und reden, tust aber sonst nichts und bekommst keine Karten gezeigt.
    .advice = Trag Pläne zwischen den Hälften deines Teams hin und her, ohne dass der andere Botschafter mithört.
cards_criminal =
    { $team ->
        [blue] Blauer Verbrecher
        [either] Verbrecher
       *[red] Roter Verbrecher
    }
    .kind = Verbrecher
    .the =
        { $team ->
            [blue] der Blaue Verbrecher
           *[red] der Rote Verbrecher
        }
    .acc =
        { $team ->
            [blue] den Blauen Verbrecher
           *[red] den Roten Verbrecher
        }
    .dat =
        { $team ->
            [blue] dem Blauen Verbrecher
           *[red] dem Roten Verbrecher
        }
    .text = Du bist in { cards_team }. Wer mit dir Karten teilt, wird schüchtern und darf nichts mehr zeigen oder teilen.
    .advice = Erwisch die Schlüsselfiguren der Gegenseite, bevor sie miteinander teilen.
cards_thug =
    { $team ->
        [blue] Blauer Schläger
        [either] Schläger
       *[red] Roter Schläger
    }
    .kind = Schläger
    .the =
        { $team ->
            [blue] der Blaue Schläger
           *[red] der Rote Schläger
        }
    .acc =
        { $team ->
            [blue] den Blauen Schläger
           *[red] den Roten Schläger
        }
    .dat =
        { $team ->
            [blue] dem Blauen Schläger
           *[red] dem Roten Schläger
        }
    .text = Du bist in { cards_team }. Wer mit dir Karten teilt, wird kokett und darf nur noch Farben teilen.
    .advice = Prüf erst die Farbe, sonst vermöbelst du die eigenen Leute.
cards_dealer =
    { $team ->
        [blue] Blauer Dealer
        [either] Dealer
       *[red] Roter Dealer
    }
    .kind = Dealer
    .the =
        { $team ->
            [blue] der Blaue Dealer
           *[red] der Rote Dealer
        }
    .acc =
        { $team ->
            [blue] den Blauen Dealer
           *[red] den Roten Dealer
        }
    .dat =
        { $team ->
            [blue] dem Blauen Dealer
           *[red] dem Roten Dealer
        }
    .text = Du bist in { cards_team }. Wer mit dir Karten teilt, wird naiv und nimmt jedes Teilen an, soweit möglich.
    .advice = Sag deinem Team, wer nicht mehr Nein sagen kann.
cards_mummy =
    { $team ->
        [blue] Blaue Mumie
        [either] Mumie
       *[red] Rote Mumie
    }
    .kind = Mumie
    .the =
        { $team ->
            [blue] die Blaue Mumie
           *[red] die Rote Mumie
        }
    .acc =
        { $team ->
            [blue] die Blaue Mumie
           *[red] die Rote Mumie
        }
    .dat =
        { $team ->
            [blue] der Blauen Mumie
           *[red] der Roten Mumie
        }
    .text = Du bist in { cards_team }. Wer mit dir Karten teilt, ist verflucht, muss stumm bleiben und kann keine Kraft nutzen, die Worte braucht.
    .advice = Schnapp dir das größte Redetalent der Gegenseite.
cards_medic =
    { $team ->
        [blue] Blauer Sanitäter
        [either] Sanitäter
       *[red] Roter Sanitäter
    }
    .kind = Sanitäter
    .the =
        { $team ->
            [blue] der Blaue Sanitäter
           *[red] der Rote Sanitäter
        }
    .acc =
        { $team ->
            [blue] den Blauen Sanitäter
           *[red] den Roten Sanitäter
        }
    .dat =
        { $team ->
            [blue] dem Blauen Sanitäter
           *[red] dem Roten Sanitäter
        }
    .text = Du bist in { cards_team }. Wer mit dir Karten teilt, verliert alle Zustände, auch die vom Spielbeginn.
    .advice = Du heilst Freund und Feind. Wähl also gut, wen du behandelst.
cards_psychologist =
    { $team ->
        [blue] Blauer Psychologe
        [either] Psychologe
       *[red] Roter Psychologe
    }
    .kind = Psychologe
    .the =
        { $team ->
            [blue] der Blaue Psychologe
           *[red] der Rote Psychologe
        }
    .acc =
        { $team ->
            [blue] den Blauen Psychologen
           *[red] den Roten Psychologen
        }
    .dat =
        { $team ->
            [blue] dem Blauen Psychologen
           *[red] dem Roten Psychologen
        }
    .text = Du bist in { cards_team }. Zeig deine Karte privat einer Person, die schüchtern, kokett oder paranoid ist: In dieser Runde darf sie mit dir Karten teilen, was sie heilt.
    .advice = Such die, die allen einen Korb geben.
cards_conman =
    { $team ->
        [blue] Blauer Betrüger
        [either] Betrüger
       *[red] Roter Betrüger
    }
    .kind = Betrüger
    .the =
        { $team ->
            [blue] der Blaue Betrüger
           *[red] der Rote Betrüger
        }
    .acc =
        { $team ->
            [blue] den Blauen Betrüger
           *[red] den Roten Betrüger
        }
    .dat =
        { $team ->
            [blue] dem Blauen Betrüger
           *[red] dem Roten Betrüger
        }
    .text = Du bist in { cards_team }. Teilt jemand Farben mit dir, seht ihr beide stattdessen die ganzen Karten.
    .advice = Frag die Vorsichtigen. Sie halten eine Farbe für harmlos.
cards_agent =
    { $team ->
        [blue] Blauer Agent
        [either] Agent
       *[red] Roter Agent
    }
    .kind = Agent
    .the =
        { $team ->
            [blue] der Blaue Agent
           *[red] der Rote Agent
        }
    .acc =
        { $team ->
            [blue] den Blauen Agenten
           *[red] den Roten Agenten
        }
    .dat =
        { $team ->
            [blue] dem Blauen Agenten
           *[red] dem Roten Agenten
        }
    .text = Du bist in { cards_team }. Einmal pro Runde kannst du eine Person zwingen, mit dir Karten zu teilen.
    .advice = Heb dir das für die auf, die mit niemandem teilen wollen.
cards_enforcer =
    { $team ->
        [blue] Blauer Vollstrecker
        [either] Vollstrecker
       *[red] Roter Vollstrecker
    }
    .kind = Vollstrecker
    .the =
        { $team ->
            [blue] der Blaue Vollstrecker
           *[red] der Rote Vollstrecker
        }
    .acc =
        { $team ->
            [blue] den Blauen Vollstrecker
           *[red] den Roten Vollstrecker
        }
    .dat =
        { $team ->
            [blue] dem Blauen Vollstrecker
           *[red] dem Roten Vollstrecker
        }
    .text = Du bist in { cards_team }. Einmal pro Runde kannst du zwei andere zwingen, miteinander Karten zu teilen.
    .advice = Bring Verdächtige mit jemandem aus deinem Team zusammen und lass dir berichten.
cards_bouncer =
    { $team ->
        [blue] Blauer Türsteher
        [either] Türsteher
       *[red] Roter Türsteher
    }
    .kind = Türsteher
    .the =
        { $team ->
            [blue] der Blaue Türsteher
           *[red] der Rote Türsteher
        }
    .acc =
        { $team ->
            [blue] den Blauen Türsteher
           *[red] den Roten Türsteher
        }
    .dat =
        { $team ->
            [blue] dem Blauen Türsteher
           *[red] dem Roten Türsteher
        }
    .text = Du bist in { cards_team }. Solange dein Raum der größere ist, kannst du eine Person in den anderen werfen, außer in der letzten Runde.
    .advice = Ein einziger Rauswurf kann die Bosswahl kippen.
cards_mayor =
    { $team ->
        [blue] Blauer Bürgermeister
        [either] Bürgermeister
       *[red] Roter Bürgermeister
    }
    .kind = Bürgermeister
    .the =
        { $team ->
            [blue] der Blaue Bürgermeister
           *[red] der Rote Bürgermeister
        }
    .acc =
        { $team ->
            [blue] den Blauen Bürgermeister
           *[red] den Roten Bürgermeister
        }
    .dat =
        { $team ->
            [blue] dem Blauen Bürgermeister
           *[red] dem Roten Bürgermeister
        }
    .text = Du bist in { cards_team }. Zeig einem Raum mit gerader Personenzahl deine Karte, und deine Stimme zählt in dieser Runde doppelt, außer ein Bürgermeister aus { cards_other_team } tut es dort auch.
    .advice = Warte, bis der Raum genau in der Mitte gespalten ist.
cards_security =
    { $team ->
        [blue] Blaue Wache
        [either] Wache
       *[red] Rote Wache
    }
    .kind = Wache
    .the =
        { $team ->
            [blue] die Blaue Wache
           *[red] die Rote Wache
        }
    .acc =
        { $team ->
            [blue] die Blaue Wache
           *[red] die Rote Wache
        }
    .dat =
        { $team ->
            [blue] der Blauen Wache
           *[red] der Roten Wache
        }
    .text = Du bist in { cards_team }. Einmal kannst du deine Karte für immer offenlegen und eine Person festhalten: Sie kann in dieser Runde nicht geschickt werden.
    .advice = Am meisten bringt es in der letzten Runde, wenn ein Wechsel alles entscheidet.
cards_usurper =
    { $team ->
        [blue] Blauer Putschist
        [either] Putschist
       *[red] Roter Putschist
    }
    .kind = Putschist
    .the =
        { $team ->
            [blue] der Blaue Putschist
           *[red] der Rote Putschist
        }
    .acc =
        { $team ->
            [blue] den Blauen Putschisten
           *[red] den Roten Putschisten
        }
    .dat =
        { $team ->
            [blue] dem Blauen Putschisten
           *[red] dem Roten Putschisten
        }
    .text = Du bist in { cards_team }. Einmal, außer in der letzten Runde, kannst du deine Karte für immer offenlegen und Boss werden. Bis Rundenende kann dich niemand abwählen.
    .advice = Teile vorher: Eine offene Karte teilt nicht mehr.
cards_intern = Praktikant
    .the = der Praktikant
    .acc = den Praktikanten
    .dat = dem Praktikanten
    .text = Du gewinnst, wenn du am Ende im Raum des Präsidenten bist.
    .advice = Mach dich bei Blau nützlich, vielleicht verrät man dir, wo du hinmusst.
cards_rival = Rivale
    .the = der Rivale
    .acc = den Rivalen
    .dat = dem Rivalen
    .text = Du gewinnst, wenn du am Ende nicht im Raum des Präsidenten bist.
    .advice = Sobald du weißt, wo der Präsident ist, lass dich wegschicken.
cards_victim = Opfer
    .the = das Opfer
    .acc = das Opfer
    .dat = dem Opfer
    .text = Du gewinnst, wenn du am Ende im Raum des Bombers bist.
    .advice = Rot verliert nichts, wenn du mitkommst. Sag ihnen das.
cards_survivor = Überlebender
    .the = der Überlebende
    .acc = den Überlebenden
    .dat = dem Überlebenden
    .text = Du gewinnst, wenn du am Ende nicht im Raum des Bombers bist.
    .advice = Rechne damit, dass der Bomber beim letzten Austausch wechselt.
cards_bomb_bot = Bomben-Bot
    .the = der Bomben-Bot
    .acc = den Bomben-Bot
    .dat = dem Bomben-Bot
    .text = Du gewinnst, wenn du am Ende beim Bomber bist und der Präsident im anderen Raum ist.
    .advice = Hilf Blau bei der Flucht und bleib mit der Bombe zurück.
cards_queen = Königin
    .the = die Königin
    .acc = die Königin
    .dat = der Königin
    .text = Du gewinnst, wenn am Ende weder der Präsident noch der Bomber in deinem Raum ist.
    .advice = Die zwei müssen zusammen sein. Hilf also Rot, aus sicherer Entfernung.
cards_butler = Butler
    .the = der Butler
    .acc = den Butler
    .dat = dem Butler
    .text = Du gewinnst, wenn du, die Zofe und der Präsident am Ende im selben Raum seid.
    .advice = Finde die Zofe früh: Es wechseln nur wenige Geiseln, und ihr braucht vielleicht zwei Plätze.
cards_maid = Zofe
    .the = die Zofe
    .acc = die Zofe
    .dat = der Zofe
    .text = Du gewinnst, wenn du, der Butler und der Präsident am Ende im selben Raum seid.
    .advice = Du und der Butler seid zwei Stimmen. Bietet sie Blau an.
cards_romeo = Romeo
    .the = Romeo
    .acc = Romeo
    .dat = Romeo
    .text = Du gewinnst, wenn du, Julia und der Bomber am Ende im selben Raum seid.
    .advice = Finde Julia und frag dann Rot, wohin die Bombe geht.
cards_juliet = Julia
    .the = Julia
    .acc = Julia
    .dat = Julia
    .text = Du gewinnst, wenn du, Romeo und der Bomber am Ende im selben Raum seid.
    .advice = Den Bomber zu euch zu holen ist leichter, als ihm zu folgen.
cards_wife = Ehefrau
    .the = die Ehefrau
    .acc = die Ehefrau
    .dat = der Ehefrau
    .text = Du gewinnst, wenn du am Ende beim Präsidenten bist und die Geliebte im anderen Raum ist.
    .advice = Finde heraus, wer die Geliebte ist, bevor sie weiß, wer du bist.
cards_mistress = Geliebte
    .the = die Geliebte
    .acc = die Geliebte
    .dat = der Geliebten
    .text = Du gewinnst, wenn du am Ende beim Präsidenten bist und die Ehefrau im anderen Raum ist.
    .advice = Sprich diskret mit dem Boss darüber, wer gehen sollte.
cards_ahab = Ahab
    .the = Ahab
    .acc = Ahab
    .dat = Ahab
    .text = Du gewinnst, wenn Moby am Ende beim Bomber ist und du im anderen Raum bist.
    .advice = Tisch Moby Seemannsgarn darüber auf, wo die Bombe ist.
cards_moby = Moby
    .the = Moby
    .acc = Moby
    .dat = Moby
    .text = Du gewinnst, wenn Ahab am Ende beim Bomber ist und du im anderen Raum bist.
    .advice = Wohin Ahab dich auch haben will: Überleg es dir zweimal.
cards_private_eye = Detektiv
    .the = der Detektiv
    .acc = den Detektiv
    .dat = dem Detektiv
    .text = Nenne nach dem letzten Austausch die vergrabene Karte. Liegst du richtig, gewinnst du.
    .advice = Hak die Karten im Deck ab und frag, wer wen vergeblich sucht.
    .question = Welche Karte ist vergraben?
cards_sniper = Scharfschütze
    .the = der Scharfschütze
    .acc = den Scharfschützen
    .dat = dem Scharfschützen
    .text = Wähle nach dem letzten Austausch eine andere Person, auf die du schießt. Ist es die Zielperson, gewinnst du.
    .advice = Wer leicht zu finden ist, könnte der Lockvogel sein.
    .question = Wer ist die Zielperson?
cards_target = Zielperson
    .the = die Zielperson
    .acc = die Zielperson
    .dat = der Zielperson
    .text = Der Scharfschütze schießt am Ende auf eine Person. Du gewinnst, wenn nicht du es bist.
    .advice = Benimm dich wie ein Lockvogel, der es übertreibt.
cards_decoy = Lockvogel
    .the = der Lockvogel
    .acc = den Lockvogel
    .dat = dem Lockvogel
    .text = Der Scharfschütze schießt am Ende auf eine Person. Du gewinnst, wenn du es bist.
    .advice = Tu so, als hättest du etwas zu verbergen, und lass ein Gerücht kreisen.
cards_agoraphobe = Stubenhocker
    .the = der Stubenhocker
    .acc = den Stubenhocker
    .dat = dem Stubenhocker
    .text = Du gewinnst, wenn du den Raum, in dem du beginnst, nie verlässt.
    .advice = Ein Boss ist nie Geisel. Werde Boss oder stell dich gut mit dem Boss.
cards_traveler = Reisender
    .the = der Reisende
    .acc = den Reisenden
    .dat = dem Reisenden
    .text = Du gewinnst, wenn du in mehr als der Hälfte der Runden als Geisel geschickt wirst.
    .advice = Bosse mögen harmlose Freiwillige. Biete an, Nachrichten zu überbringen.
cards_mastermind = Drahtzieher
    .the = der Drahtzieher
    .acc = den Drahtzieher
    .dat = dem Drahtzieher
    .text = Du gewinnst, wenn du am Ende Boss eines Raums bist und auch schon Boss des anderen warst.
    .advice = Werde früh Boss, übergib die Führung und lass dich dann rüberschicken.
cards_anarchist = Anarchist
    .the = der Anarchist
    .acc = den Anarchisten
    .dat = dem Anarchisten
    .text = Du gewinnst, wenn deine Stimme in mehr als der Hälfte der Runden hilft, einen Boss zu stürzen.
    .advice = Erzähl jedem Team, der Boss gehöre zum anderen.
cards_minion = Lakai
    .the = der Lakai
    .acc = den Lakaien
    .dat = dem Lakaien
    .text = Du gewinnst, wenn in keinem Raum ein Boss abgewählt oder weggeputscht wird, während du dort bist.
    .advice = Droht ein Aufstand, überrede den Boss, die Führung zu übergeben.
cards_mi6 = MI6
    .the = der MI6
    .acc = den MI6
    .dat = dem MI6
    .text = Du gewinnst, wenn du sowohl mit dem Präsidenten als auch mit dem Bomber Karten teilst.
    .advice = Erwirb dir den Ruf, dichtzuhalten, sonst meiden dich beide.
cards_nuclear_tyrant = Atomtyrann
    .the = der Atomtyrann
    .acc = den Atomtyrannen
    .dat = dem Atomtyrannen
    .text = Du bist naiv und nimmst jedes Teilen an. Teilt weder der Präsident noch der Bomber Karten mit dir, gewinnst du, und alle anderen verlieren.
    .advice = Sei langweilig. Niemand Wichtiges soll auf die Idee kommen, dich zu fragen.
cards_clone = Klon
    .the = der Klon
    .acc = den Klon
    .dat = dem Klon
    .text = Du gewinnst, wenn die erste Person, mit der du Karten oder Farben teilst, gewinnt. Teilst du nie, verlierst du.
    .advice = Finde heraus, was dein erstes Gegenüber will, und wünsch dir dasselbe.
cards_robot = Roboter
    .the = der Roboter
    .acc = den Roboter
    .dat = dem Roboter
    .text = Du gewinnst, wenn die erste Person, mit der du Karten oder Farben teilst, verliert. Teilst du nie, verlierst du.
    .advice = Trag alles, was dein erstes Gegenüber verrät, sofort zur Gegenseite.
cards_hot_potato = Heiße Kartoffel
    .the = die Heiße Kartoffel
    .acc = die Heiße Kartoffel
    .dat = der Heißen Kartoffel
    .text = Wer diese Karte am Ende hat, verliert. Teilst du mit jemandem Karten oder Farben, tauscht ihr eure Karten.
    .advice = Gib sie spät weiter, wenn zum Zurückgeben keine Zeit bleibt.
cards_leprechaun = Kobold
    .the = der Kobold
    .acc = den Kobold
    .dat = dem Kobold
    .text = Wer diese Karte am Ende hat, gewinnt. Du nimmst jedes Teilen an, und dabei tauscht ihr eure Karten, außer dein Gegenüber hatte diese schon einmal.
    .advice = Behalte dein Glück für dich und halte dich abseits.
cards_zombie = Zombie
    .the = der Zombie
    .acc = den Zombie
    .dat = dem Zombie
    .text = Wer mit einem Zombie Karten oder Farben teilt, wird selbst einer. Die Zombies gewinnen, wenn alle Überlebenden Zombies sind.
    .advice = Die Bombe erledigt die halbe Arbeit: Übernimm den Raum, der überlebt.
cards_drunk = Trunkenbold
    .the = der Trunkenbold
    .acc = den Trunkenbold
    .dat = dem Trunkenbold
    .text = Du hast vergessen, wer du bist. Zu Beginn der letzten Runde tauschst du diese Karte gegen eine beiseitegelegte. Als Trunkenbold gewinnt niemand.
    .advice = Such dir Freunde auf beiden Seiten: Wer weiß, als wer du aufwachst.

cards_illuminati = Illuminat
    .the = der Illuminat
    .acc = den Illuminaten
    .dat = dem Illuminaten
    .text = Teilst du mit irgendwem Karten, endet das Spiel sofort, und nur du gewinnst. Sonst verlierst du.
    .advice = Gib dich als harmlose graue Karte aus, die etwas beweisen will.
cards_the_black = Die Schwärze
    .the = die Schwärze
    .acc = die Schwärze
    .dat = der Schwärze
    .text = Teilst du mit irgendwem Farben, endet das Spiel sofort, und nur du gewinnst. Sonst verlierst du.
    .advice = Niemand sonst hat deine Farbe. Verbirg sie, bis jemand teilen will.
cards_yog_sothoth = Yog-Sothoth
    .the = Yog-Sothoth
    .acc = Yog-Sothoth
    .dat = Yog-Sothoth
    .text = Teilst du mit irgendwem Karten oder Farben, endet das Spiel sofort, und nur du gewinnst. Sonst verlierst du.
    .advice = Alle werden auf der Hut sein. Wer muss so dringend teilen, dass die Angst vor dir egal ist?
cards_tentaclese =
    { $team ->
        [blue] Blauer Tentaclese
        [either] Tentaclese
       *[red] Roter Tentaclese
    }
    .kind = Tentaclese
    .the =
        { $team ->
            [blue] der Blaue Tentaclese
           *[red] der Rote Tentaclese
        }
    .acc =
        { $team ->
            [blue] den Blauen Tentaclese
           *[red] den Roten Tentaclese
        }
    .dat =
        { $team ->
            [blue] dem Blauen Tentaclese
           *[red] dem Roten Tentaclese
        }
    .text = Du bist in { cards_team }. Einmal pro Runde kannst du, solange dein Raum der kleinere ist, eine Person aus dem anderen herüberziehen, außer in der letzten Runde.
    .advice = Frag jede Geisel, wer drüben wichtig ist, und greif dann zu.
cards_telepath = Telepath
    .the = der Telepath
    .acc = den Telepathen
    .dat = dem Telepathen
    .text = Zeig in der letzten Runde dem Raum deine Karte und nenne eine Person im anderen Raum. Ist sie beim letzten Austausch Geisel, gewinnst du.
    .advice = Finde heraus, wer drüben Boss ist und wen man dort loswerden will.

cards_parlour_president = VIP
    .the = der VIP
    .acc = den VIP
    .dat = dem VIP
    .text = { cards_president.text }
    .advice = { cards_president.advice }
cards_parlour_bomber = Bomber
    .the = der Bomber
    .acc = den Bomber
    .dat = dem Bomber
    .text = Am Spielende sprengst du deinen Raum. Sei dann im Raum des VIPs.
    .advice = { cards_bomber.advice }
cards_parlour_blue_team = Team Blau
    .the = Team Blau
    .acc = Team Blau
    .dat = Team Blau
    .text = Du gewinnst mit Blau, indem ihr den VIP am Leben haltet. Halte den Bomber vom Raum des VIPs fern.
    .advice = { cards_blue_team.advice }
cards_parlour_red_team = Team Rot
    .the = Team Rot
    .acc = Team Rot
    .dat = Team Rot
    .text = Du gewinnst mit Rot, indem ihr den VIP in die Luft jagt. Bring den Bomber in den Raum des VIPs.
    .advice = { cards_red_team.advice }
cards_parlour_gambler = Zocker
    .the = der Zocker
    .acc = den Zocker
    .dat = dem Zocker
    .text = Du bist in keinem Team. Sag nach dem letzten Austausch Blau oder Rot an: Gewinnt dieses Team, gewinnst du.
    .advice = Achte darauf, wen die Bosse schicken und wer sich darüber freut.
    .question = { cards_gambler.question }
cards_spouse = Ehepartner
    .the = der Ehepartner
    .acc = den Ehepartner
    .dat = dem Ehepartner
    .text = Blau gewinnt, wenn du überlebst oder der VIP überlebt. Eine Explosion in deinem Raum tötet dich.
    .advice = Sei am Ende nicht im Raum des VIPs, damit eine Explosion nicht euch beide erwischt.
cards_parlour_martyr = Märtyrer
    .the = der Märtyrer
    .acc = den Märtyrer
    .dat = dem Märtyrer
    .text = Du bist in Team Rot. Verfehlt die Explosion des Bombers den VIP, sprengst du deinen eigenen Raum.
    .advice = Übernimm den Raum, in dem der Bomber nicht ist.
cards_parlour_doctor = Doktor
    .the = der Doktor
    .acc = den Doktor
    .dat = dem Doktor
    .text = Du bist in Team Blau. Der VIP ist krank und stirbt am Ende, wenn ihr nicht miteinander Karten teilt.
    .advice = { cards_doctor.advice }
cards_parlour_negotiator =
    { $team ->
        [blue] Blauer Unterhändler
        [either] Unterhändler
       *[red] Roter Unterhändler
    }
    .kind = Unterhändler
    .the =
        { $team ->
            [blue] der Blaue Unterhändler
           *[red] der Rote Unterhändler
        }
    .acc =
        { $team ->
            [blue] den Blauen Unterhändler
           *[red] den Roten Unterhändler
        }
    .dat =
        { $team ->
            [blue] dem Blauen Unterhändler
           *[red] dem Roten Unterhändler
        }
    .text = Du bist in { cards_team }. Auch wenn Karten geheim sind, darfst du deine ganze Karte zeigen oder sie mit dem anderen Unterhändler teilen.
    .advice = Anders als die anderen kannst du dein Team beweisen. Biete dich als Boss an.
cards_parlour_hot_potato = Heiße Kartoffel
    .the = die Heiße Kartoffel
    .acc = die Heiße Kartoffel
    .dat = der Heißen Kartoffel
    .text = Wer diese Karte am Ende hat, verliert. Teilst du mit jemandem Karten, tauscht ihr sie.
    .advice = { cards_hot_potato.advice }
cards_parlour_zombie = Zombie
    .the = der Zombie
    .acc = den Zombie
    .dat = dem Zombie
    .text = Wer mit einem Zombie Karten teilt, wird selbst einer und verlässt das eigene Team. Die Zombies gewinnen nur, wenn alle zu Zombies werden.
    .advice = Bring früh einen Zombie in den anderen Raum, damit es beide erwischt.
