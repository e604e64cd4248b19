bots_i_am =
    { $kind ->
        [colour] Ich bin { $what }.
        [copy] Ich bin { $what }.
       *[card] Ich bin { FORM($what, "the") }.
    }
bots_they_are =
    { $kind ->
        [colour] { $name } ist { $what }.
        [copy] { $name } ist { $what }.
       *[card] { $name } ist { FORM($what, "the") }.
    }
bots_aside = Ganz im Vertrauen: { $claim }
bots_send =
    { $own ->
        [yes] Bitte schick mich.
       *[no] Bitte schick { $name }.
    }
bots_keep =
    { $own ->
        [yes] Schick mich nicht.
       *[no] Schick { $name } nicht.
    }
bots_vote =
    { $own ->
        [yes] Stimm für mich.
       *[no] Stimm für { $name }.
    }
bots_challenge =
    { $changed ->
        [yes] Trau { $name } nicht. Eben klang das noch anders.
       *[no] { $name } lügt. Das passt nicht zu dem, was ich gesehen habe.
    }
bots_clash = { $first } und { $second } wollen beide { FORM($card, "the") } sein. Das ist einmal zu viel.
bots_intention =
    { $you ->
        [alone] Unter uns: Ich will dich rüberschicken.
        [first] Unter uns: Ich will dich und { $names } rüberschicken.
        [last] Unter uns: Ich will { $names } und dich rüberschicken.
       *[absent] Unter uns: Ich will { $names } rüberschicken.
    }
bots_inquiry =
    { $number ->
       *[0] Weißt du, wer { FORM($card, "the") } ist?
        [1] Irgendeine Spur von { FORM($card, "dat") }?
        [2] Ist dir { FORM($card, "the") } schon begegnet?
    }
bots_remark_opening =
    { $number ->
       *[0] So. Wer guckt hier schuldig?
        [1] Hallo zusammen. Hübscher Raum. Schade, das mit der Bombe.
        [2] ’n Abend, { $name }. Trau niemandem.
        [3] Hört noch jemand so ein Ticken?
        [4] Alle ganz natürlich bleiben. Du auch, { $name }.
        [5] Keine Panik. Wir haben ganze Minuten.
    }
bots_remark_mingling =
    { $number ->
       *[0] Na, wer will Notizen vergleichen?
        [1] Ich habe nichts zu verbergen. Na gut, eine Karte.
        [2] Wir könnten einfach alle die Wahrheit sagen. Nein? Auch gut.
        [3] Du zuerst, { $name }. Ich trau mich nicht.
    }
bots_remark_welcome =
    { $number ->
       *[0] Willkommen, { $name }. Wofür bist du rausgeflogen?
        [1] Herein, { $name }. Gibt’s Klatsch?
        [2] Ein neues Gesicht! Hallo, { $name }.
        [3] Auf dich konnten sie also verzichten, { $name }. Interessant.
        [4] Schuhe abputzen, { $name }.
        [5] Schaut, wen sie uns geschickt haben. Hallo, { $name }.
    }
bots_remark_arrived =
    { $number ->
       *[0] Hallo! Was hab ich verpasst?
        [1] Das ist also der andere Raum. Schönere Vorhänge.
        [2] Ich komme in Frieden. Vermutlich.
        [3] Die haben mich rausgeworfen. Seid lieb.
        [4] Noch ein Plätzchen frei?
        [5] Nicht alle auf einmal starren.
    }
bots_remark_leaderless =
    { $number ->
       *[0] Wir brauchen noch einen Boss.
        [1] Ernennt doch mal jemanden.
        [2] Noch kein Boss. Vorschläge, { $name }?
        [3] Der Chefsessel füllt sich nicht von allein.
    }
bots_remark_leading =
    { $number ->
       *[0] Ich? Na, wenn ihr darauf besteht.
        [1] Jetzt habe ich das Sagen. Hinten anstellen.
        [2] Ich werde ein fairer Boss sein. Halbwegs.
        [3] Endlich Boss. Bestechungsgelder bitte links.
        [4] Danke. Ich habe gar keine Rede vorbereitet.
        [5] Meine Tür steht immer offen. Sie führt nach nebenan.
    }
bots_remark_led =
    { $number ->
       *[0] Dein Laden, { $name }. Kein Druck.
        [1] { $name } ist Boss. Sei gnädig.
        [2] Glückwunsch, { $name }. Ich mochte dich schon immer.
        [3] Du bist dran, { $name }. Wähle weise.
        [4] { $name } bestimmt also, wer geht. Benehmt euch.
    }
bots_remark_unseated =
    { $number ->
       *[0] Ein Umsturz! Das merke ich mir, { $name }.
        [1] Dabei hatte ich es mir gerade gemütlich gemacht.
        [2] Viel Spaß mit dem Sessel, { $name }. Er wackelt.
        [3] Gestürzt. Nach allem, was ich für euch getan habe.
    }
bots_remark_handed_on =
    { $number ->
       *[0] Du bist dran, { $name }. Ich muss mich setzen.
        [1] Pass gut auf sie auf, { $name }.
        [2] Das war genug Macht für mich. Viel Glück, { $name }.
        [3] Ich gehe in Rente. { $name } hat die Schlüssel.
    }
bots_remark_backing =
    { $number ->
       *[0] Ich bin für { $name }. Wer noch?
        [1] Hände hoch für { $name }!
        [2] { $name } wäre ein prima Boss.
        [3] Kommt, gebt { $name } eine Chance.
    }
bots_remark_standing =
    { $number ->
       *[0] Ich wäre ein prima Boss. Ich sag ja nur.
        [1] Hebt wer die Hand für mich?
        [2] Ich kandidiere als Boss. Wählt mich!
        [3] Lasst mich ran. Was soll schon schiefgehen?
    }
bots_remark_draft =
    { $number ->
       *[0] Nimm’s nicht persönlich, { $name }. Du stehst auf meiner Liste.
        [1] Pack deine Sachen, { $name }.
        [2] Ich habe { $name } vorgemerkt. Einwände?
        [3] Stand jetzt geht { $name } rüber.
        [4] Lust auf einen Spaziergang, { $name }?
        [5] Tut mir leid, { $name }. Irgendwer muss gehen.
    }
bots_remark_picked =
    { $number ->
       *[0] Ich? Was hab ich denn getan?
        [1] Schön. Ich hole meinen Mantel.
        [2] Gerade fing es an, mir hier zu gefallen.
        [3] Ich sehe meinen Namen auf der Liste.
        [4] Ihr werdet mich vermissen.
        [5] Hab ich was Falsches gesagt?
    }
bots_remark_hurry =
    { $number ->
       *[0] Nur noch Sekunden!
        [1] Gleich kommt der Gong.
        [2] Noch letzte Geständnisse?
        [3] Schnell, schnell. Die Zeit ist fast um.
        [4] Behaltet die Uhr im Auge.
    }
bots_remark_last_hurry =
    { $number ->
       *[0] Es ist so weit. Ohren zuhalten.
        [1] Es war mir eine Ehre. Größtenteils.
        [2] Die letzten Sekunden. Ich kann nicht hinsehen.
        [3] Danach kommt keine Runde mehr. Viel Glück allerseits.
    }
bots_remark_lull =
    { $number ->
       *[0] Du wirkst sehr ruhig, { $name }. Zu ruhig.
        [1] Hier weiß jemand mehr als zugegeben.
        [2] Was die nebenan wohl aushecken?
        [3] Ich habe eine Theorie. Jede Minute eine andere.
        [4] Lauter Unschuldsmienen. Das gefällt mir nicht.
        [5] Wem traust du bisher, { $name }?
    }
bots_remark_hint =
    { $number ->
       *[0] Ratlos, { $name }? Flüstere jemandem von uns „what do you know?“ zu.
        [1] Reiselust, { $name }? Flüstere dem Boss „send me“ zu.
        [2] Scharf auf den Chefsessel, { $name }? Versuch’s bei deinen Leuten mit „vote for me“.
        [3] Gefällt’s dir hier, { $name }? Sag dem Boss „keep me“ und hoffe.
    }
bots_remark_shared =
    { $number ->
       *[0] So, jetzt wissen wir’s beide.
        [1] Interessant. Sehr interessant.
        [2] Das bleibt unter uns.
        [3] Dankend notiert.
        [4] Aha. Jetzt Pokerface.
        [5] Immer gern, solche Geschäfte.
        [6] Das erklärt einiges.
        [7] Du hast mich nie gesehen.
    }
bots_remark_turned_down =
    { $number ->
       *[0] Wie du meinst.
        [1] Wir zieren uns wohl?
        [2] Dann ein andermal.
        [3] Uh, geheimnisvoll.
        [4] Nein? Ich versuche, es nicht persönlich zu nehmen.
        [5] Schon gut. Fragen kostet nichts.
    }
bots_remark_turning_down =
    { $number ->
       *[0] Gerade nicht, sorry.
        [1] Nichts gegen dich.
        [2] Wir kennen uns doch kaum!
        [3] Diesmal ohne mich.
        [4] Verlockend, aber nein.
        [5] Lass mich vorerst ein Rätsel bleiben.
    }
bots_remark_won =
    { $number ->
       *[0] Nie daran gezweifelt.
        [1] Ha! Genau wie geplant. Mehr oder weniger.
        [2] Nehm ich gern. Gutes Spiel!
        [3] Was für ein Finale. Noch mal?
    }
bots_remark_lost =
    { $number ->
       *[0] Tja, das ging daneben. Revanche?
        [1] Ich habe genau den Falschen vertraut.
        [2] So knapp. Gutes Spiel, Leute.
        [3] Nächstes Mal verdächtige ich alle.
    }
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
bots_remark_rebuff =
    { $number ->
       *[0] Netter Versuch.
        [1] Das wüsstest du wohl gern.
        [2] Ich schweige wie ein Grab.
        [3] Wohl kaum.
    }
bots_remark_agreed =
    { $number ->
       *[0] Alles klar.
        [1] Verstanden.
        [2] Notiert.
        [3] Ist angekommen.
    }
bots_remark_overture =
    { $number ->
       *[0] Ich glaube, wir sind auf derselben Seite. Zeig mir deine Karte, und ich sage dir, was ich weiß.
        [1] Du siehst aus, als gehörst du zu uns. Zeig mir deine Karte, dann können wir reden.
        [2] Freunde, hoffe ich? Deine Karte würde es klären.
    }
bots_remark_alliance =
    { $number ->
       *[0] Gut, wir gehören zusammen. Ich gebe weiter, was ich finde.
        [1] Schön, dass du zu uns gehörst. Frag mich alles.
        [2] Also du und ich. Ich sage dir, was sich ergibt.
    }
bots_remark_oust = { $name } muss raus aus dem Chefsessel. Wir brauchen die Stimmen.
bots_remark_puzzled = Ich verstehe englische Sätze wie „Ann is the Bomber“, „send me“ und „vote for Di“.
bots_remark_disbelief = Deine Geschichte passt nicht zusammen. Warum sollte ich zuhören?
bots_remark_keep_leader = Ich würde { $name } im Amt lassen.
bots_remark_no_comment = Kein Kommentar.
bots_remark_team_first = Sag mir erst dein Team.
bots_remark_card_first = Zeig mir erst deine Karte.
bots_remark_no_news = Dazu weiß ich noch nichts.
bots_remark_not_aloud = Nicht so laut.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
