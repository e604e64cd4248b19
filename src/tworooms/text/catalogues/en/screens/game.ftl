### A game on a player's own phone.

game_no_clock = No clock
game_round_of = Round <b>{ $round } of { $rounds }</b>
game_you_asked =
    { $what ->
        [colour] You asked { $name } to share colours.
       *[card] You asked { $name } to share cards.
    }
game_majority =
    { $votes ->
        [one] { $votes } vote makes a new leader.
       *[other] { $votes } votes make a new leader.
    }
game_bell_soon = The bell is about to ring.
game_time_is_up = Time's up!
game_my_card = My card
game_hold_to_read = Hold to read your card
game_you_are_in_room = You're in { ROOM($room) }
game_go_to_room = Go to { ROOM($room) }
# A line under “Go to room A”.
game_with_others = with { $count } others
game_with = with { $names }
game_choose_answer = Choose an answer first.
# A call is what the Gambler, the Sniper or the Private Eye announces at the end.
game_make_call = Make the call
game_my_card_button = My card <small>hold to see</small>
# This and the next two are narrow buttons. Keep them short.
game_seen = Seen
game_show = Show
game_power = Power
game_cards_in_game = Cards in this game
game_mark =
    { $away ->
        [yes] Mark away
       *[no] Mark back
    }
game_add_time = Add 30 s
game_ring_bell = Ring the bell
game_make_host = Make host
game_remove = Remove
game_manage_players = Manage players
game_away_meaning = Someone marked away keeps their card and room, but nobody waits for them.
game_abandon_question = Abandon this game?
game_abandon_meaning = Everyone goes back to the lobby, and nobody wins.
game_keep_playing = Keep playing
game_abandon = Abandon
# Choose that room's leader by lot.
game_draw_leader = Draw for { ROOM($room) }
# Stop waiting for that room.
game_move_room_on = Move { ROOM($room) } on
game_move_on = Move on
game_unlock_party = Unlock the party
game_lock_party = Lock the party
game_rules_in_force = Rules in force
game_who_is_where = Who is where
game_pause = Pause
game_resume = Resume
game_abandon_game = Abandon game
game_read_without_holding = Read my card without holding
game_arrived = I'm in { ROOM($room) }
game_old_room_is_deaf = Your old room can no longer hear you in the chat. Leave its call, if it has one.
game_last_exchange = That was the last exchange. Hurry!
game_sent_across = You've been sent across.
game_ready_to_swap = ready to swap
game_roamer = { $name }, the { $card }, may talk in both rooms.
game_players = Players
game_has_votes = Has the vote of { $names }.
game_vote_for_them = Vote for them to lead
game_vote_for_myself = Vote for myself to lead
game_face_up = Their card is face up. Hold “Seen” to read it.
game_nothing_to_do = Nothing can be done right now.
game_appoint = Appoint as leader
# Small print under “Appoint as leader”, and under a vote.
game_leads_at_once = They lead at once
game_votes_needed =
    { $votes ->
        [one] It takes { $votes } vote
       *[other] It takes { $votes } votes
    }
game_offer_lead = Offer them the lead
game_take_back_vote = Take back my vote
game_show_my_card = Show my card
game_show_my_colour = Show my colour
game_nothing_back = You see nothing back
game_share_cards = Share cards
game_share_colours = Share colours
game_quicker =
    { $colours ->
        [yes] Quicker: hold a name, then slide up for cards or down for colours.
       *[no] Quicker: hold a name, then slide up to share cards.
    }
# Narrow pads that a finger slides to, from a player's name.
game_pad_vote = Vote
game_pad_unvote = Drop vote
game_pad_appoint = Appoint
game_pad_offer = Offer lead
game_rest_first = Hold the name for a moment, then slide.
game_stay_on_pad = Keep your finger there until it fills.
game_shared_already =
    { $what ->
        [colour] You have shared colours
       *[card] You have shared cards
    }
# In a narrow search field: a badge's number, or a name's first letter.
game_find_hint = 12 or A
game_jump_to = From number { $number }
game_your_badge = Your badge
game_calling_other_room = The other room is waiting for you
game_other_room_waits = <b>The other room is waiting.</b> Tick { $count } and send.
game_my_power = My power
game_power_used = You used your power.
game_use_power = Use my power
# How many players a power needs.
game_choose = Choose { $count }
game_choose_in_room = Choose { $count } in { ROOM($room) }
game_choose_more = Choose { $count } more.
# $more other players are waiting to ask.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> asks to share colours
               *[other] <b>{ $name }</b> asks to share colours (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> asks to share cards
               *[other] <b>{ $name }</b> asks to share cards (+{ $more })
            }
    }
game_send_across = Send <b>{ $names }</b> across?
game_tick_to_send = Tick { $count } to send across.
game_calling_lead = { $name } offers you the lead
game_offers_you_lead = <b>{ $name }</b> offers you the lead
game_calling_share = { $name } asks to share
game_waiting_to_accept = Waiting for <b>{ $name }</b> to accept.
game_decline = Decline
game_accept = Accept
# In small print under “Accept”: a finger that stays on the button sees the answer.
game_accept_hint = hold to see
game_keep_holding = Keep holding to see it.
game_eyes_only = For your eyes only
game_hold_to_see = Hold to see
game_you_are_away = You are marked as away.
game_i_am_back = I'm back
game_everyone_ready = Is everyone ready?
game_everyone_in_room = Is everyone in their room?
game_start = Start the game
game_calling_hostages = Your room is waiting for your hostages
game_refuse_lead = Refuse
game_take_lead = Take it
game_calling_call = Everyone is waiting for your call
game_your_call = Everyone is waiting for your call.
game_calling_turn = It is your turn
game_show_the_room = Show the room your card?
# Let the turn go by without showing a card.
game_pass = Pass
game_reveal = Reveal
game_paused = Paused.
game_who_can_resume = The host or a leader can resume.
game_withdraw = Withdraw
game_dismiss = Dismiss
# Names, for a screen reader, the panel with the next thing to do.
game_next = Next
game_tick_more = Tick { $count } more to send.
game_send = Send { $count }
game_send_some = Send { $ticked }/{ $count }
game_leads = <b>{ $name }</b> leads
# How many hostages leave this room at the end of the round.
game_will_be_sent = <b>{ $count }</b> will be sent
# Each tag stands in small print beside a player's name.
game_tag_votes = { $votes }/{ $majority } votes
# “Votes” is a verb here.
game_tag_votes_for = votes for { $name }
game_hostage_tick = Hostage: { $name }
game_no_leader = No leader yet
# They ask to share with the reader; the reader has asked them.
game_tag_asks = asks you
game_tag_asked = asked
game_tag_hostage = hostage
game_tag_turn = their turn
# Kept from leaving the room this round.
game_tag_held = held
game_tag_leader = leader
game_tag_face_up = face up
game_tag_double_vote = double vote
game_new_objective = <b>Your objective now.</b> { $objective }
# A condition's name and its meaning.
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Choose “Play with eyes shut” in the menu, and the phone guides you.
game_task =
    { $done ->
        [yes] <b>Done:</b> { $text }
       *[no] <b>To do:</b> { $text }
    }
# Two cards or colours that one player showed at different times.
game_seen_then = { $earlier } then { $later }
game_fetching_cards = Fetching the cards…
game_cards_stay_secret = Cards stay secret in this game, unless yours says otherwise.
game_what_i_have_seen = What I've seen
game_seen_nothing = Nothing yet. Whatever you are shown is kept here.
game_slide_for_more = Slide your finger up for more.
game_tag_elsewhere = not in this room
game_to_whole_room =
    { $remote ->
        [yes] To the whole room, on their screens
       *[no] To the whole room, on their phones
    }
game_turn_phone = Or turn your phone round
game_only_app_counts = Only a share through the app counts for powers.
game_hold_to_show_card = Hold to show card
game_my_colour = My colour
game_hold_to_show_colour = Hold to show colour
game_shown_only_in_round = Cards are shown only during a round.
game_card_is_known = Everyone knows your card already.
game_reveal_card = Reveal my card
game_reveal_colour = Reveal my colour
game_watching =
    { $waiting ->
        [yes] You're watching. You're in the next deal.
       *[no] You're watching.
    }
game_in_no_room =
    { $remote ->
        [yes] You are in no room: listen and talk in both.
       *[no] You are in no room: walk and talk in both.
    }
game_in_order =
    { $remote ->
        [yes] No talking. Take turns: you are number { $place }.
       *[no] No talking. Stand in order: you are number { $place }.
    }
game_lead_offered = { $by } offered the lead to { $to }.
game_room_ready = { ROOM($room, "opening") } is ready.
game_arrivals = New in this room: { $names }.
game_find_your_side =
    { $first ->
        [yes] Find out who is on your side: hold a name, and slide to share.
       *[no] Find out who is on your side.
    }
game_cards_secret_find = Cards stay secret. Find out who is on your side.
game_keep_card_hidden = Keep your card to yourself.
game_show_nothing_yet = Nobody show a card yet!
game_new_leaders_first = Each room chooses a new leader first.
game_hostages_final = Your room's hostages are final.
game_you_lead = You lead.
game_no_whispering = No whispering: the whole room must hear you.
game_turn_off_auto_lock = Turn off auto-lock, or you may miss the bell.
# The host ends a wait for someone who does not act.
game_step_in = Step in
game_many_offline = <b>Offline in { ROOM($room) }:</b> { $count } players
game_offline = <b>Offline in { ROOM($room) }:</b> { $names }
game_waiting_for_start = Waiting for { $name } to start the clock.
game_waiting_for_turn = Waiting for { $name } to reveal or pass.
game_waiting_for_lead = Waiting for { $name } to take the lead.
game_waiting_for_hostages = Waiting for { $name } to send hostages.
game_round_is_on = The round is on.
game_needs_leader = <b>Your room needs a leader.</b> Tap a name to appoint one.
game_tap_a_name =
    { $sharing ->
        [yes] Hold a name and slide to share or vote. Tap it for more.
       *[no] Tap a name to vote.
    }
