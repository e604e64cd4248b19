workshop_wins_with_team =
    { $team ->
        [blue] Du gewinnst, wenn Team Blau gewinnt.
        [red] Du gewinnst, wenn Team Rot gewinnt.
       *[either] Du gewinnst, wenn dein Team gewinnt.
    }
workshop_not_with_team = Du gehörst zu einem Team, gewinnst aber nicht schon deshalb, weil es gewinnt.
workshop_on_honour = Am Ende wirst du gefragt, ob du gewonnen hast. Sagst du auf Ehrenwort Ja, gewinnst du.
workshop_wins_if =
    { $needs ->
        [all] Du gewinnst, wenn am Ende alles davon zutrifft:
        [any] Du gewinnst, wenn am Ende mindestens eins davon zutrifft:
        [none] Du gewinnst, wenn am Ende nichts davon zutrifft:
        [not_all] Du gewinnst, wenn am Ende mindestens eins davon nicht zutrifft:
       *[this] Du gewinnst, wenn am Ende dies zutrifft:
    }
workshop_group =
    { $needs ->
        [any] Mindestens eins davon trifft zu:
        [none] Nichts davon trifft zu:
        [not_all] Mindestens eins davon trifft nicht zu:
       *[all] Alles davon trifft zu:
    }
workshop_with =
    { $so ->
        [yes] Du bist im selben Raum wie { FORM($card, "the") }.
       *[no] Du bist nicht im selben Raum wie { FORM($card, "the") }.
    }
workshop_together =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } und { FORM($other, "the") } sind im selben Raum.
       *[no] { CAPITAL(FORM($card, "the")) } und { FORM($other, "the") } sind in verschiedenen Räumen.
    }
workshop_shared =
    { $so ->
        [yes] Du hast mit { FORM($card, "dat") } Karten geteilt.
       *[no] Du hast nicht mit { FORM($card, "dat") } Karten geteilt.
    }
workshop_outcome =
    { $outcome ->
        [blue] Team Blau hat gewonnen.
        [red] Team Rot hat gewonnen.
       *[neither] Kein Team hat gewonnen.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] Team Blau hat nicht gewonnen.
        [red] Team Rot hat nicht gewonnen.
       *[neither] Eins der Teams hat gewonnen.
    }
workshop_alive =
    { $so ->
        [yes] Du lebst.
       *[no] Du bist tot.
    }
workshop_leader =
    { $so ->
        [yes] Du bist Boss eines Raums.
       *[no] Du bist nicht Boss eines Raums.
    }
workshop_stayed =
    { $so ->
        [yes] Du hast deinen ersten Raum nie verlassen.
       *[no] Du hast deinen ersten Raum mindestens einmal verlassen.
    }
workshop_hostage =
    { $count ->
        [1] Du warst mindestens einmal Geisel.
       *[other] Du warst mindestens { $count }-mal Geisel.
    }
workshop_not_hostage =
    { $count ->
        [1] Du warst nie Geisel.
       *[other] Du warst weniger als { $count }-mal Geisel.
    }
workshop_unheld = Hat am Ende niemand { FORM($cards, "acc") }, verlierst du, egal was sonst zutrifft.
workshop_starts = Zu Beginn bist du { FORM($condition, "as") }.
workshop_gives = Wer mit dir Karten teilt, wird { FORM($condition, "as") } und erfährt: „{ $meaning }“
workshop_absent = eine fehlende Karte
    .the = eine fehlende Karte
    .acc = eine fehlende Karte
    .dat = einer fehlenden Karte
workshop_cleanses = Wer mit dir Karten teilt, verliert alle Zustände.
workshop_power = Du hast eine Kraft:
workshop_power_uses =
    { $uses ->
        [once] Du kannst sie einmal nutzen.
        [once_a_round] Du kannst sie einmal pro Runde nutzen.
       *[unlimited] Du kannst sie immer wieder nutzen.
    }
workshop_power_not_last = In der letzten Runde kannst du sie nicht nutzen.
workshop_power_room =
    { $room ->
        [larger] Dein Raum muss der größere sein.
        [smaller] Dein Raum muss der kleinere sein.
       *[even] Dein Raum muss eine gerade Personenzahl haben.
    }

workshop_power_of =
    .agent = Teilen erzwingen, wie der Agent
    .bouncer = Rauswerfen, wie der Türsteher
    .cupid = Verkuppeln, wie Amor
    .enforcer = Zwei teilen lassen, wie der Vollstrecker
    .eris = Verfeinden, wie Eris
    .mayor = Doppelte Stimme, wie der Bürgermeister
    .security = Festhalten, wie die Wache
    .tentaclese = Herüberholen, wie der Tentaclese
    .usurper = Boss werden, wie der Putschist

workshop_never_wins = Diese Karte kann nie gewinnen.
workshop_never_loses = Diese Karte kann nie verlieren.
workshop_contradiction = Ihre Teile widersprechen sich.
workshop_tautology = Ihre Teile decken jeden Fall ab.
workshop_unless_converted = Nur ein neues Ziel durch Liebe, Feindschaft oder Zombiebiss kann das ändern.
workshop_unless_alone = Sie verliert aber, wenn eine andere Karte allein gewinnt.
workshop_fact_two_rooms = Es gibt nur zwei Räume.
workshop_fact_own_room = Eine Karte ist immer im selben Raum wie sie selbst.
workshop_fact_own_share = Niemand teilt Karten mit sich selbst.
workshop_fact_one_outcome = Ein Spiel hat nur einen Ausgang: Blau gewinnt, Rot gewinnt oder keins von beiden.
workshop_fact_a_team_wins = Mit diesem Deck gewinnt eins der Teams, außer eine Karte gewinnt allein.
workshop_fact_endings = Mit diesem Deck folgen der Ausgang und die Toten daraus, wo { FORM($cards, "the") } am Ende sind.
workshop_fact_hostages_move = Eine Geisel wechselt den Raum.
workshop_fact_only_hostages_move = Mit diesem Deck wechseln nur Geiseln den Raum.
workshop_fact_hostage_counts = Wer öfter Geisel war, hat auch jede kleinere Anzahl erreicht.
workshop_fact_rounds =
    { $count ->
        [one] Dieses Spiel hat eine Runde, also ist niemand öfter als einmal Geisel.
       *[other] Dieses Spiel hat { $count } Runden, also ist niemand öfter als { $count }-mal Geisel.
    }
workshop_fact_leaders_stay = Wer in jeder Runde Geisel ist, wird auch beim letzten Austausch geschickt und kann danach nicht Boss sein.
workshop_fact_cannot_share = { CAPITAL(FORM($card, "the")) } darf keine Karten teilen, und nichts in diesem Deck ändert das.
workshop_fact_shares_once = Wer paranoid ist, teilt nur einmal, und nichts in diesem Deck ändert das.
workshop_fact_swaps = Wer mit { FORM($card, "dat") } Karten teilt, gibt die eigene Karte ab.
workshop_fact_wins_at_once = Karten teilen mit { FORM($card, "dat") } beendet das Spiel, und diese Karte gewinnt allein.
workshop_fact_exchanged = Niemand hat am Ende { FORM($card, "acc") }, da diese Karte in der letzten Runde getauscht wird.
workshop_power_blocked = Solange sie { FORM($condition, "as") } ist, kann sie ihre Kraft nicht nutzen.
workshop_effect_blocked = Solange sie { FORM($condition, "as") } ist, kann sie nicht freiwillig Karten teilen. Ihr Effekt greift also selten.
workshop_power_one_round = Ihre Kraft geht nicht in der letzten Runde, und dieses Spiel hat keine andere.
workshop_names_absent = Ihr Ziel nennt eine Karte, die fehlt.
workshop_deck_needs = Ein Deck mit dieser Karte braucht auch { FORM($cards, "acc") }.

workshop_on_phones = Mit einem Handy pro Person wertet die App sie aus.
workshop_on_one_phone = Auf einem einzigen Handy teilt die App sie aus.
workshop_on_the_timer = Mit Timer und gedruckten Karten urteilt ihr selbst.

workshop_trial =
    { $games ->
        [one] Bot-Test: Sie gewann { $percent } % bei einem Spiel mit { $players } Bots (95-%-Intervall: { $low } % bis { $high } %).
       *[other] Bot-Test: Sie gewann { $percent } % von { $games } Spielen mit { $players } Bots (95-%-Intervall: { $low } % bis { $high } %).
    }
workshop_trial_on_honour =
    Eine Karte, die auf Ehrenwort gewinnt, kann der Bot-Test nicht bewerten, denn ein Bot wirft nur eine Münze. Sie war in { $games ->
        [one] einem Spiel
       *[other] { $games } Spielen
    } mit { $players } Bots dabei.
workshop_trial_of_one = { CAPITAL(FORM($card, "the")) } gewann { $percent } %.
workshop_trial_caveat = Menschen bluffen und feilschen, bei euch läuft es also anders.
workshop_trial_added = Das Deck der Bots enthielt auch { FORM($cards, "acc") }.
workshop_trial_small_deck = Dein Deck ließ sich damit nicht testen, also spielten die Bots ein kleines.
workshop_trial_short_rounds = Die Runden der Bots wurden auf { $minutes } Minuten gekürzt.
workshop_no_deck = Mit dieser Karte ließ sich kein Deck bauen. { $cause }
workshop_too_slow = Die Bots wurden mit dieser Karte nicht rechtzeitig fertig. Versuch es gleich noch mal.
workshop_too_many_checks = Das sind viele Änderungen auf einmal. Warte kurz.
workshop_too_many_trials = Das sind viele Bot-Spiele. Versuch es in einer Minute noch mal.
workshop_busy = Die Bots sind mit anderen Karten beschäftigt. Versuch es gleich noch mal.
