editor_make = Karte erfinden
editor_make_like = Karte wie { $name } erfinden
editor_carry_on = Weiter mit { $name }
editor_carry_on_unnamed = Weiter mit deiner namenlosen Karte
editor_own_card = Eigene Karte
editor_edit = Ändern
editor_keep_card = Kopie behalten
editor_unfit = <b>{ $name }</b> lässt sich so nicht spielen. { $why }
editor_differs = Das ist die Fassung im Deck. Deine gespeicherte, { $name }, ist anders.
editor_use_saved = Meine Fassung nutzen
editor_delete_question = Diese Karte löschen?
editor_delete_warning = { $name } verschwindet von diesem Gerät und aus diesem Deck. Gespeicherte Sets und ausgeteilte Spiele behalten ihre Kopien.
editor_named_by = Sie kommt im Ziel von { $cards } vor, das du dann ändern musst.
editor_keep_cards =
    { $count ->
        [one] Eigene Karte behalten
       *[other] { $count } eigene Karten behalten
    }
editor_cards_are_kept =
    { $count ->
        [one] Seine eigene Karte ist auf diesem Gerät. Du kannst sie unter „Karten“ ändern.
       *[other] Seine eigenen Karten sind auf diesem Gerät. Du kannst sie unter „Karten“ ändern.
    }

editor_title = Karteneditor
editor_face = Optik
editor_winning = Ziel
editor_abilities = Fähigkeiten
editor_preview = Deine Karte
editor_unnamed = Neue Karte
editor_reading = Die App versteht
editor_nothing_to_read = Wähle ein Ziel, dann erscheinen hier die Regeln.
editor_fate =
    { $fate ->
        [never_wins] Sie kann nie gewinnen.
       *[never_loses] Sie kann nie verlieren.
    }
editor_saved_and_added = Auf diesem Gerät gespeichert und ins Deck gelegt.
editor_kept_unfinished = Noch nicht gespeichert. Unter „Karten“ kannst du daran weitermachen.
editor_not_saved = Karte nicht gespeichert
editor_deck_keeps_it = Spielen lässt sie sich trotzdem: Die Party behält sie, solange sie im Deck ist.
editor_use_unsaved = Trotzdem ins Deck legen
editor_discard =
    { $isNew ->
        [yes] Diese Karte verwerfen
       *[no] Änderungen verwerfen
    }
editor_discard_question =
    { $isNew ->
        [yes] Diese Karte verwerfen?
       *[no] Deine Änderungen verwerfen?
    }
editor_discard_it = Ja, verwerfen
editor_go_on = Weiter

editor_name = Name
editor_text = Was auf der Karte steht
editor_length = { $used } von { $most } Zeichen
editor_emblem = Symbol
editor_choose_emblem = Symbol wählen
editor_colour = Farbe
editor_both_colours = Beide
editor_colour_meaning =
    { $colour ->
        [blue] In Team Blau, anstelle einer einfachen blauen Karte.
        [red] In Team Rot, anstelle einer einfachen roten Karte.
        [both] Ein Paar, eine pro Team, das mehrfach im Deck sein kann.
       *[other] In keinem Team, braucht also ein eigenes Ziel.
    }
editor_start_from = Vorhandene Karte als Vorlage
editor_start_from_title = Welche Karte als Vorlage?

editor_how_it_wins = Wie sie gewinnt
editor_with_team = Mit ihrem Team
editor_with_team_hint = Sie gewinnt, wenn ihr Team gewinnt.
editor_by_goal = Mit eigenem Ziel
editor_by_goal_hint = Bau es aus Sätzen, und die App wertet es aus.
editor_honour = Auf Ehrenwort
editor_honour_hint = Für alles, was die App nicht sieht. Wer die Karte hat, sagt am Ende, ob es geklappt hat.
editor_wins_if = Du gewinnst, wenn gilt…
editor_not = Nicht: das Gegenteil
editor_which_card = Welche Karte?
editor_which_other_card = Und welche andere Karte?
editor_how_often = Wie oft?
editor_in_deck = Im Deck
editor_no_such_card = Hier passt keine Karte.
editor_join =
    { $join ->
        [all] und
       *[any] oder
    }
editor_add_part =
    { $join ->
        [all] Und…
       *[any] Oder…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] Nicht alles davon
               *[any] Nichts davon
            }
       *[no]
            { $join ->
                [all] Alles davon
               *[any] Mindestens eins davon
            }
    }
editor_not_this = Das Gegenteil davon
editor_rejoin =
    { $join ->
        [all] „und“ zu „oder“ ändern
       *[any] „oder“ zu „und“ ändern
    }
editor_replace_part = Anderen Satz wählen
editor_turn_round = Ins Gegenteil kehren
editor_remove_part = Entfernen
editor_extend_part = Nur diesen Teil ergänzen:

editor_some_card = eine andere Karte…
editor_missing_card = eine fehlende Karte
editor_with =
    { $not ->
        [yes] Du bist am Ende nicht im selben Raum wie { $card }
       *[no] Du bist am Ende im selben Raum wie { $card }
    }
editor_some_together =
    { $not ->
        [yes] Zwei andere Karten sind am Ende in verschiedenen Räumen…
       *[no] Zwei andere Karten sind am Ende im selben Raum…
    }
editor_together =
    { $not ->
        [yes] Am Ende sind { $one } und { $other } in verschiedenen Räumen
       *[no] Am Ende sind { $one } und { $other } im selben Raum
    }
editor_shared =
    { $not ->
        [yes] Ihr teilt nie Karten, du und { $card }
       *[no] Ihr teilt Karten, du und { $card }
    }
editor_alive =
    { $not ->
        [yes] Du bist am Ende tot
       *[no] Du lebst am Ende
    }
editor_leader =
    { $not ->
        [yes] Du bist am Ende nicht Boss
       *[no] Du bist am Ende Boss
    }
editor_stayed =
    { $not ->
        [yes] Du verlässt deinen ersten Raum
       *[no] Du verlässt nie deinen ersten Raum
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] Du bist nie Geisel
               *[other] Du bist weniger als { $times }-mal Geisel
            }
       *[no]
            { $times ->
                [1] Du bist mindestens einmal Geisel
               *[other] Du bist mindestens { $times }-mal Geisel
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] Team Blau gewinnt nicht
                [red] Team Rot gewinnt nicht
               *[neither] Eins der Teams gewinnt
            }
       *[no]
            { $outcome ->
                [blue] Team Blau gewinnt
                [red] Team Rot gewinnt
               *[neither] Kein Team gewinnt
            }
    }

editor_none = Keine
editor_starts = Zustände zu Beginn
editor_starts_hint = Wer die Karte hat, beginnt so. Wähle beliebig viele oder keinen.
editor_effect = Effekt beim Kartenteilen
editor_effect_hint = Was mit denen passiert, die mit dieser Karte Karten teilen. Die Sätze richten sich an sie.
editor_cleanses = Geheilt
editor_cleanses_hint = Du verlierst alle deine Zustände.
editor_gives_none = Kein neuer Zustand
editor_gives_none_hint = Du fängst dir nichts ein.
editor_power = Kraft
editor_power_hint = Etwas, das man während einer Runde tun kann, indem man die Karte zeigt.
editor_no_power = Keine Kraft
editor_no_power_hint = Die meisten Karten haben keine.

editor_try = Testen
editor_trial_title = Bot-Test
editor_trial_running = Bots spielen gerade mit deiner Karte…
editor_trial_rate = { $rate } <small>Siege im Bot-Test</small>
