refusals_host_only = Das kann nur der Host.
refusals_players_only = Das kann nur, wer mitspielt.

refusals_not_started = Das Spiel hat noch nicht begonnen.
refusals_leaders_first = Erst brauchen beide Räume einen neuen Boss.
refusals_in_opening = Während der Zeigerunde passiert nichts anderes.
refusals_in_round = Das geht nicht während einer Runde.
refusals_after_bell = Der Gong war schon.
refusals_after_last_exchange = Der letzte Austausch ist vorbei.
refusals_game_over = Das Spiel ist aus.
refusals_paused = Das Spiel ist pausiert.
refusals_too_late = Das kam zu spät: Das Spiel ist schon weiter.
refusals_no_such_player = Diese Person gibt es in diesem Spiel nicht.
refusals_in_no_room = Du bist in keinem Raum und kannst nur reden.
refusals_you_are_away = Du bist als abwesend markiert. Melde dich erst zurück.
refusals_hostages_final = Die Geiseln dieses Raums stehen fest.
refusals_yourself = Wähle jemand anderen.
refusals_repeated = Nenne jede Person nur einmal.
refusals_other_room = { $name } ist nicht in deinem Raum.
refusals_not_across = { $name } ist nicht im anderen Raum.
refusals_is_away = { $name } ist abwesend.

refusals_untimed = Dieses Spiel hat keine Uhr.
refusals_started = Das Spiel hat schon begonnen.
refusals_cannot_pause = Nur der Host oder ein Boss kann pausieren und fortsetzen.
refusals_already_paused = Das Spiel ist schon pausiert.
refusals_not_paused = Das Spiel ist nicht pausiert.

refusals_has_leader = Dieser Raum hat schon einen Boss.
refusals_self_appointed = Jemand anderes muss dich ernennen.
refusals_not_leader = Das kann nur der Boss des Raums.
refusals_no_offer = Niemand bietet dir die Führung an.
refusals_lead_seized = Es wurde geputscht, daher wird diese Runde nicht abgestimmt.
refusals_led_last = { $name } war in der vorigen Runde Boss.
refusals_hand_back = { $name } hat dir die Führung gegeben. Zurück geht sie diese Runde nicht.
refusals_already_leads = { $name } ist schon Boss.

refusals_before_bell = Geiseln werden nach dem Gong geschickt.
refusals_leader_stays = Der Boss kann nicht geschickt werden.
refusals_others_are_free = Festgehaltene gehen nur, wenn zu wenige andere frei sind.
refusals_held = { $name } wird diese Runde festgehalten.
refusals_hostage_count =
    { $count ->
        [one] Diese Runde schickt jeder Raum { $count } Person.
       *[other] Diese Runde schickt jeder Raum { $count } Personen.
    }

refusals_lapsed = Diese Anfrage lässt sich nicht mehr erfüllen.
refusals_secret_cards = In diesem Spiel bleiben die Karten geheim.
refusals_no_colours = In diesem Spiel werden nur ganze Karten gezeigt.
refusals_face_up = Deine Karte liegt schon offen.
refusals_not_asked = Diese Person bittet dich nicht ums Teilen.
refusals_request_changed =
    { $what ->
        [card] { $name } will jetzt Karten teilen, nicht Farben. Es wurde nichts gezeigt.
       *[colour] { $name } will jetzt Farben teilen, nicht Karten. Es wurde nichts gezeigt.
    }
refusals_not_asking = Du bittest gerade niemanden ums Teilen.
refusals_not_your_turn = Du bist nicht dran.
refusals_condition = Du bist { FORM($condition, "as") }. { $meaning }

refusals_no_power = Deine Karte hat keine Kraft.
refusals_power_spent = Du hast deine Kraft schon genutzt.
refusals_power_spent_this_round = Du hast deine Kraft in dieser Runde schon genutzt.
refusals_power_in_last_round = Deine Kraft geht nicht in der letzten Runde.
refusals_power_before_last_round = Deine Kraft geht nur in der letzten Runde.
refusals_cursed = Du bist verflucht, und deine Kraft braucht Worte.
refusals_nobody_can_move = Die Geiseln eines Raums stehen fest, also kann niemand sonst wechseln.
refusals_room_not_larger = Dein Raum muss der größere sein.
refusals_room_not_smaller = Dein Raum muss der kleinere sein.
refusals_room_not_even = Dein Raum muss eine gerade Personenzahl haben.
refusals_target_count =
    { $count ->
        [one] Deine Kraft zielt auf { $count } Person.
       *[other] Deine Kraft zielt auf { $count } Personen.
    }

refusals_not_time_to_call = Ansagen kommen zwischen dem letzten Austausch und dem Aufdecken.
refusals_no_call = Du hast keine Ansage zu machen.
refusals_call_comes_later = Vor deiner Ansage kommt eine andere.
refusals_bad_call = Diese Ansage ist nicht möglich.
refusals_possible_calls =
    { $count ->
        [1] Sag { $first } an.
        [2] Sag { $first } oder { $last } an.
       *[3] Sag { $first }, { $second } oder { $last } an.
    }

refusals_back_for_another = Für andere kann das nur der Host.
refusals_no_call_awaited = Es steht keine Ansage aus.
refusals_already_away = { $name } ist schon abwesend.
refusals_not_away = { $name } ist nicht abwesend.
refusals_no_draw_needed = Für { ROOM($room) } muss jetzt kein Boss ausgelost werden.
refusals_room_not_awaited = Das Spiel wartet nicht auf { ROOM($room) }.

refusals_nothing_to_take_back = Es gibt keine Antwort zum Zurücknehmen.
refusals_not_in_the_app = In diesem Spiel geschieht das am Tisch, nicht in der App.
refusals_not_an_answer = Das ist keine der Antworten.
refusals_no_sudden_end = Kein Teilen dieser Karte kann das Spiel jetzt beenden.
refusals_already_ready = { ROOM($room) } ist schon bereit.
refusals_name_count =
    { $count ->
        [one] Nenne { $count } Person.
       *[other] Nenne { $count } Personen.
    }
refusals_hostages_elsewhere = Die Geiseln müssen in { ROOM($room) } sein.
