game_no_clock = Ohne Uhr
game_round_of = Runde <b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] Du willst mit { $name } Farben teilen.
       *[card] Du willst mit { $name } Karten teilen.
    }
game_majority =
    { $votes ->
        [one] { $votes } Stimme macht einen neuen Boss.
       *[other] { $votes } Stimmen machen einen neuen Boss.
    }
game_bell_soon = Gleich kommt der Gong.
game_time_is_up = Zeit ist um!
game_my_card = Meine Karte
game_hold_to_read = Halten, um die Karte zu lesen
game_you_are_in_room = Du bist in { ROOM($room) }
game_go_to_room = Geh in { ROOM($room) }
game_with_others = mit { $count } anderen
game_with = mit { $names }
game_choose_answer = Wähle erst eine Antwort.
game_make_call = Ansagen
game_my_card_button = Karte <small>gedrückt halten</small>
game_seen = Infos
game_show = Zeigen
game_power = Kraft
game_cards_in_game = Karten im Spiel
game_mark =
    { $away ->
        [yes] Ist abwesend
       *[no] Ist zurück
    }
game_add_time = 30 s mehr
game_ring_bell = Gong schlagen
game_make_host = Wird Host
game_remove = Entfernen
game_manage_players = Spieler verwalten
game_away_meaning = Abwesende behalten Karte und Raum, aber niemand wartet auf sie.
game_abandon_question = Dieses Spiel abbrechen?
game_abandon_meaning = Alle kommen zurück in die Lobby, und niemand gewinnt.
game_keep_playing = Weiterspielen
game_abandon = Abbrechen
game_draw_leader = { ROOM($room, "opening") }: auslosen
game_move_room_on = { ROOM($room, "opening") }: weiter
game_move_on = Weiter
game_unlock_party = Party öffnen
game_lock_party = Party sperren
game_rules_in_force = Geltende Regeln
game_who_is_where = Wer ist wo
game_pause = Pause
game_resume = Weiter
game_abandon_game = Spiel abbrechen
game_read_without_holding = Meine Karte ohne Halten lesen
game_arrived = Bin in { ROOM($room) }
game_old_room_is_deaf = Dein alter Raum hört dich im Chat nicht mehr. Verlass seinen Anruf, falls er einen hat.
game_last_exchange = Das war der letzte Austausch. Schnell!
game_sent_across = Du wurdest rübergeschickt.
game_ready_to_swap = bereit zum Austausch
game_roamer = { $name } ({ $card }) darf in beiden Räumen reden.
game_players = Spieler
game_has_votes = Hat die Stimme von { $names }.
game_vote_for_them = Zum Boss wählen
game_vote_for_myself = Mich zum Boss wählen
game_face_up = Diese Karte liegt offen. Halte „Infos“, um sie zu lesen.
game_nothing_to_do = Gerade lässt sich nichts tun.
game_appoint = Zum Boss ernennen
game_leads_at_once = Ist sofort Boss
game_votes_needed =
    { $votes ->
        [one] { $votes } Stimme nötig
       *[other] { $votes } Stimmen nötig
    }
game_offer_lead = Führung anbieten
game_take_back_vote = Stimme zurücknehmen
game_show_my_card = Karte zeigen
game_show_my_colour = Farbe zeigen
game_nothing_back = Du selbst siehst nichts
game_share_cards = Karten teilen
game_share_colours = Farben teilen
game_quicker =
    { $colours ->
        [yes] Schneller: Namen halten, dann hochziehen für Karten oder runter für Farben.
       *[no] Schneller: Namen halten, dann hochziehen, um Karten zu teilen.
    }
game_pad_vote = Wählen
game_pad_unvote = Stimme weg
game_pad_appoint = Ernennen
game_pad_offer = Übergeben
game_rest_first = Halte den Namen kurz, dann zieh.
game_stay_on_pad = Lass den Finger dort, bis es voll ist.
game_shared_already =
    { $what ->
        [colour] Ihr habt Farben geteilt
       *[card] Ihr habt Karten geteilt
    }
game_find_hint = 12 / A
game_jump_to = Ab Nummer { $number }
game_your_badge = Deine Marke
game_calling_other_room = Der andere Raum wartet auf dich
game_other_room_waits = <b>Der andere Raum wartet.</b> Hake { $count } an und schick los.
game_my_power = Meine Kraft
game_power_used = Du hast deine Kraft genutzt.
game_use_power = Kraft nutzen
game_choose = Wähle { $count }
game_choose_in_room = Wähle { $count } in { ROOM($room) }
game_choose_more = Wähle noch { $count }.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> will Farben teilen
               *[other] <b>{ $name }</b> will Farben teilen (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> will Karten teilen
               *[other] <b>{ $name }</b> will Karten teilen (+{ $more })
            }
    }
game_send_across = <b>{ $names }</b> rüberschicken?
game_tick_to_send = Hake { $count } zum Schicken an.
game_calling_lead = { $name } bietet dir die Führung an
game_offers_you_lead = <b>{ $name }</b> bietet dir die Führung an
game_calling_share = { $name } will teilen
game_waiting_to_accept = Warten, bis <b>{ $name }</b> annimmt.
game_decline = Ablehnen
game_accept = Annehmen
game_accept_hint = halten: sehen
game_keep_holding = Zum Ansehen weiter halten.
game_eyes_only = Nur für deine Augen
game_hold_to_see = Halten & sehen
game_you_are_away = Du bist als abwesend markiert.
game_i_am_back = Bin zurück
game_everyone_ready = Sind alle bereit?
game_everyone_in_room = Sind alle in ihrem Raum?
game_start = Spiel starten
game_calling_hostages = Dein Raum wartet auf deine Geiseln
game_refuse_lead = Ablehnen
game_take_lead = Annehmen
game_calling_call = Alle warten auf deine Ansage
game_your_call = Alle warten auf deine Ansage.
game_calling_turn = Du bist dran
game_show_the_room = Dem Raum deine Karte zeigen?
game_pass = Passen
game_reveal = Zeigen
game_paused = Pause.
game_who_can_resume = Der Host oder ein Boss kann fortsetzen.
game_withdraw = Doch nicht
game_dismiss = Schließen
game_next = Als Nächstes
game_tick_more = Hake noch { $count } an.
game_send = Schick { $count }
game_send_some = Schick { $ticked }/{ $count }
game_leads = <b>{ $name }</b> ist Boss
game_will_be_sent = <b>{ $count }</b> zu schicken
game_tag_votes = { $votes }/{ $majority } Stimmen
game_tag_votes_for = wählt { $name }
game_hostage_tick = Geisel: { $name }
game_no_leader = Noch kein Boss
game_tag_asks = fragt dich
game_tag_asked = gefragt
game_tag_hostage = Geisel
game_tag_turn = ist dran
game_tag_held = sitzt fest
game_tag_leader = Boss
game_tag_face_up = offen
game_tag_double_vote = Doppelstimme
game_new_objective = <b>Dein neues Ziel.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Wähle im Menü „Mit Augen zu spielen“, dann leitet dich das Handy.
game_task =
    { $done ->
        [yes] <b>Erledigt:</b> { $text }
       *[no] <b>Zu tun:</b> { $text }
    }
game_seen_then = { $earlier } dann { $later }
game_fetching_cards = Karten werden geholt…
game_cards_stay_secret = In diesem Spiel bleiben die Karten geheim, außer auf deiner steht etwas anderes.
game_what_i_have_seen = Was ich gesehen habe
game_seen_nothing = Noch nichts. Alles, was dir gezeigt wird, landet hier.
game_slide_for_more = Für mehr zieh den Finger hoch.
game_tag_elsewhere = nicht im Raum
game_to_whole_room =
    { $remote ->
        [yes] Dem ganzen Raum, auf den Bildschirmen
       *[no] Dem ganzen Raum, auf den Handys
    }
game_turn_phone = Oder dreh dein Handy um
game_only_app_counts = Für Kräfte zählt nur das Teilen über die App.
game_hold_to_show_card = Halten: Karte zeigen
game_my_colour = Meine Farbe
game_hold_to_show_colour = Halten: Farbe zeigen
game_shown_only_in_round = Karten werden nur während einer Runde gezeigt.
game_card_is_known = Alle kennen deine Karte schon.
game_reveal_card = Karte zeigen
game_reveal_colour = Farbe zeigen
game_watching =
    { $waiting ->
        [yes] Du siehst zu. Nächstes Spiel bist du dabei.
       *[no] Du siehst zu.
    }
game_in_no_room =
    { $remote ->
        [yes] Du bist in keinem Raum: Hör zu und rede in beiden.
       *[no] Du bist in keinem Raum: Geh umher und rede in beiden.
    }
game_in_order =
    { $remote ->
        [yes] Nicht reden. Der Reihe nach: Du bist Nummer { $place }.
       *[no] Nicht reden. Stellt euch auf: Du bist Nummer { $place }.
    }
game_lead_offered = { $by } bietet { $to } die Führung an.
game_room_ready = { ROOM($room, "opening") } ist bereit.
game_arrivals = Neu im Raum: { $names }.
game_find_your_side =
    { $first ->
        [yes] Finde dein Team: Halte einen Namen und zieh zum Teilen.
       *[no] Finde heraus, wer auf deiner Seite ist.
    }
game_cards_secret_find = Karten bleiben geheim. Finde heraus, wer auf deiner Seite ist.
game_keep_card_hidden = Behalte deine Karte für dich.
game_show_nothing_yet = Noch keine Karten zeigen!
game_new_leaders_first = Erst wählt jeder Raum einen neuen Boss.
game_hostages_final = Die Geiseln deines Raums stehen fest.
game_you_lead = Du bist Boss.
game_no_whispering = Kein Flüstern: Der ganze Raum muss dich hören.
game_turn_off_auto_lock = Schalte die Autosperre aus, sonst verpasst du den Gong.
game_step_in = Eingreifen
game_many_offline = <b>Offline in { ROOM($room) }:</b> { $count } Spieler
game_offline = <b>Offline in { ROOM($room) }:</b> { $names }
game_waiting_for_start = Warten, bis { $name } die Uhr startet.
game_waiting_for_turn = Warten, bis { $name } zeigt oder passt.
game_waiting_for_lead = Warten, bis { $name } die Führung übernimmt.
game_waiting_for_hostages = Warten, bis { $name } Geiseln schickt.
game_round_is_on = Die Runde läuft.
game_needs_leader = <b>Dein Raum braucht einen Boss.</b> Tippe zum Ernennen auf einen Namen.
game_tap_a_name =
    { $sharing ->
        [yes] Namen halten und ziehen: teilen oder wählen. Tippen: mehr.
       *[no] Tippe zum Abstimmen auf einen Namen.
    }
