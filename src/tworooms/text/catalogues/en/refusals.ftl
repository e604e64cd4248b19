### Why an action in a game is not possible. A $name is a player's, and a $room is A or B.

## Who may act

refusals_host_only = Only the host can do that.
refusals_players_only = Only a player can do that.

## Any action

refusals_not_started = The game has not started yet.
refusals_leaders_first = Both rooms need a new leader first.
refusals_in_opening = Nothing else happens during the opening reveal.
refusals_in_round = That has no place during a round.
refusals_after_bell = The bell has rung.
refusals_after_last_exchange = The last exchange is done.
refusals_game_over = The game is over.
refusals_paused = The game is paused.
refusals_too_late = That came too late: the game has moved on.
refusals_no_such_player = There is no such player in this game.
refusals_in_no_room = You are in no room, so you can only talk.
refusals_you_are_away = You are marked as away. Say that you are back first.
refusals_hostages_final = This room's hostages are final.
refusals_yourself = Choose someone else.
refusals_repeated = Name each player only once.
refusals_other_room = { $name } is not in your room.
refusals_not_across = { $name } is not in the other room.
refusals_is_away = { $name } is away.

## The clock

refusals_untimed = This game has no clock.
refusals_started = The game has already started.
refusals_cannot_pause = Only the host or a leader can pause and resume.
refusals_already_paused = The game is already paused.
refusals_not_paused = The game is not paused.

## Leaders

refusals_has_leader = This room already has a leader.
refusals_self_appointed = Someone else has to appoint you.
refusals_not_leader = Only the room's leader can do that.
refusals_no_offer = Nobody is offering you the lead.
refusals_lead_seized = The lead was seized, so there is no voting this round.
refusals_led_last = { $name } led the last round.
# The lead cannot be offered back to whoever handed it over.
refusals_hand_back = { $name } gave you the lead, so not back in this round.
refusals_already_leads = { $name } already leads.

## Hostages

refusals_before_bell = Hostages are sent after the bell.
refusals_leader_stays = The leader cannot be sent.
refusals_others_are_free = Held players go only when too few others are free.
refusals_held = { $name } is held this round.
refusals_hostage_count =
    { $count ->
        [one] This round sends { $count } player from each room.
       *[other] This round sends { $count } players from each room.
    }

## Showing

refusals_lapsed = This request can no longer be completed.
refusals_secret_cards = Cards stay secret in this game.
refusals_no_colours = Only whole cards are shown in this game.
refusals_face_up = Your card is already face up.
refusals_not_asked = That player is not asking you to share.
refusals_request_changed =
    { $what ->
        [card] { $name } now asks to share cards, not colours. Nothing was shown.
       *[colour] { $name } now asks to share colours, not cards. Nothing was shown.
    }
refusals_not_asking = You are not asking anyone to share.
refusals_not_your_turn = It is not your turn.
# $meaning is the condition's own sentence.
refusals_condition = You are { FORM($condition, "as") }. { $meaning }

## Powers

refusals_no_power = Your card has no power.
refusals_power_spent = You have used your power.
refusals_power_spent_this_round = You have used your power in this round.
refusals_power_in_last_round = Your power cannot be used in the last round.
refusals_power_before_last_round = Your power can be used only in the last round.
refusals_cursed = You are cursed, and your power needs words.
refusals_nobody_can_move = A room's hostages are final, so nobody else can move.
refusals_room_not_larger = Your room must be the larger one.
refusals_room_not_smaller = Your room must be the smaller one.
refusals_room_not_even = Your room must have an even number of players.
refusals_target_count =
    { $count ->
        [one] Your power is aimed at { $count } player.
       *[other] Your power is aimed at { $count } players.
    }

## Calls

refusals_not_time_to_call = Calls come between the last exchange and the reveal.
refusals_no_call = You have no call to make.
refusals_call_comes_later = Another call comes before yours.
refusals_bad_call = That is not a possible call.
refusals_possible_calls =
    { $count ->
        [1] Call { $first }.
        [2] Call { $first } or { $last }.
       *[3] Call { $first } or { $second } or { $last }.
    }

## The host's controls

refusals_back_for_another = Only the host can do that for someone else.
refusals_no_call_awaited = No call is awaited.
refusals_already_away = { $name } is already away.
refusals_not_away = { $name } is not away.
refusals_no_draw_needed = { ROOM($room, "opening") } needs no leader drawn now.
refusals_room_not_awaited = The game is not waiting for { ROOM($room) }.

## A timer, or one phone

refusals_nothing_to_take_back = There is no answer to take back.
refusals_not_in_the_app = In this game, that is done at the table and not in the app.
refusals_not_an_answer = That is not one of the answers.
refusals_no_sudden_end = No share of that card can end the game now.
refusals_already_ready = { ROOM($room, "opening") } is ready already.
refusals_name_count =
    { $count ->
        [one] Name { $count } player.
       *[other] Name { $count } players.
    }
refusals_hostages_elsewhere = The hostages must be in { ROOM($room) }.
