### What a viewer can do in a game, what it waits for, and what a player is to achieve.

## How a leader picks hostages

offers_pick = Tick who goes to the other room.
offers_pick_by_bell = Tick who goes: the bell sends your pick.
offers_pick_and_send = Tick who goes, and send when ready. That is final.

## Why a power will not do what it says. "They" are the player beside whose name it stands.

offers_hitch =
    { $hitch ->
        [face_up] Their card is face up, so there would be no share.
        [seized] The lead was seized already. You would turn face up, and not lead.
        [no_voting] The lead was seized, so there is no vote to double while that lasts.
        [cancelled] The other team has used this power here. No vote would count twice this round, neither theirs nor yours.
        [doubled_already] Your vote counts twice already.
        [held] They are held already.
        [leads] They lead, and a leader cannot be sent anyway.
       *[too_few] Too few others are free, so they could still be sent.
    }

## What one of the host's buttons does

offers_draw_leader = Draws a leader by lot, if the room has none.
offers_skip_call = Goes on without the call that is awaited.
offers_move_on =
    { $phase ->
        [leaders] Draws the room's new leader by lot.
        [opening] Passes for the player whose turn it is.
       *[other] Sends the leader's draft, and fills it up by lot. If the room has no leader, one is drawn.
    }

## Waits. A $room is A, B or both.

offers_wait_for_start = Waiting for the host to start.
offers_wait_for_leader =
    { $room ->
        [both] Waiting for a new leader in both rooms.
       *[other] Waiting for a new leader in { ROOM($room) }.
    }
offers_wait_for_opening =
    { $room ->
        [both] Waiting for the opening reveal in both rooms.
       *[other] Waiting for the opening reveal in { ROOM($room) }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] Waiting for hostages from both rooms.
       *[other] Waiting for hostages from { ROOM($room) }.
    }
offers_wait_for_calls = Waiting for the final calls.

## Items of a checklist

offers_task = Share cards with { FORM($card, "the") }
offers_task_if_buried = Share cards with { FORM($card, "the") }, if { FORM($buried, "the") } is buried
# A share that the goal is against. $done: whether it has been made.
offers_task_shun =
    { $done ->
        [yes] Share cards with { FORM($card, "the") }, which counts against you
       *[no] Avoid sharing cards with { FORM($card, "the") }
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] Share cards with { FORM($card, "the") }, which counts against you if { FORM($buried, "the") } is buried
       *[no] Avoid sharing cards with { FORM($card, "the") }, if { FORM($buried, "the") } is buried
    }
offers_task_named = Name a hostage of the last exchange: { $name }

## What a caller is asked

offers_ask_outcome = Which team has won?
offers_ask_honour = On your honour: have you met the goal on your card?

## An objective that has replaced the card's own

offers_aim_love = You win only if you end in the same room as { $name }.
offers_aim_hate = You win only if you end in the other room from { $name }.
offers_aim_call = You win only if you call the outcome after the last exchange, and are right.
offers_aim_contagion =
    { $among ->
        [everyone] You win only if every player is { FORM($condition, "as") } at the end.
       *[survivors] You win only if every survivor is { FORM($condition, "as") } at the end.
    }
