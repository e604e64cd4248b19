### What players are told as a game goes on. A $name is a player's, and a $room is A or B.

## Showing

news_shown_card =
    { $how ->
        [share] { $name } shared: { FORM($face, "the") }.
        [private] { $name } showed you: { FORM($face, "the") }.
        [public] { $name } showed the room: { FORM($face, "the") }.
        [power] { $name } used a power: { FORM($face, "the") }.
       *[face_up] { $name } is face up: { FORM($face, "the") }.
    }
news_shown_colour =
    { $how ->
        [share] { $name } shared: { $face }.
        [private] { $name } showed you: { $face }.
       *[public] { $name } showed the room: { $face }.
    }
news_shared_blind = You shared with { $name }, and saw nothing.
news_shown_blind = { $name } showed something that you cannot see.
# The reader's request to share was turned down.
news_declined = { $name } declined.
# They let their turn in the opening reveal go by.
news_passed = { $name } passed.

## The reader's own card and conditions

news_swapped = Your cards swapped: you are now { FORM($card, "the") }.
news_took_card_aside = You sobered up: you are now { FORM($card, "the") }.
news_other_took_card_aside = Someone sobered up. Your card is the same.
# The premature loss variation. Every player gets one of these two, as the last round begins.
news_lost_early = Your card's goal is out of reach, so it has a new one: call the outcome after the last exchange.
news_not_lost_early = Some goals that are out of reach are replaced now. Yours stays as it was.
news_gained =
    { $id ->
        [zombie] You were bitten!
       *[other] You are now { FORM($condition, "as") }.
    }
news_lost = You are no longer { FORM($condition, "as") }.
news_love = You are now in love with { $name }.
news_hate = You are now in hate with { $name }.

## Leaders and powers

news_leader =
    { $how ->
        [voted] { $name } was voted leader.
        [handed] { $name } took over as leader.
        [usurped] { $name } seized the lead.
        [drawn] { $name } was drawn by lot to lead.
       *[appointed] { $name } leads the room.
    }
news_unseated = { $name } unseated { $unseated }, and leads.
news_no_leader = The room has lost its leader.
news_lead_refused = { $name } refused the lead.
# What came of the reader's own power. Each is true even if its target was immune.
news_hitch =
    { $hitch ->
        [face_up] You showed your card, but nobody shared: a face-up card takes no part in a share.
        [seized] You turned face up, but do not lead: the lead was seized already.
        [no_voting] You used your power, but nobody can vote while the lead stays seized.
        [cancelled] Both teams have used this power here, so no vote counts twice this round.
        [doubled_already] You used your power, but your vote counted twice already.
        [held] You turned face up, but that player was held already.
        [leads] You turned face up, but a leader cannot be sent anyway.
       *[too_few] You turned face up, but too few others are free, so that player can still be sent.
    }
news_held = { $name } is held, and cannot be sent this round.
news_named = { $name } foresees that { $named } will be sent in the last exchange.
news_bounced = { $name } goes to { ROOM($room) } at once.

## The host

news_time_added = The host added { $seconds } seconds.
news_early_bell = The host rang the bell early.
news_away = The host marked { $name } as away.
news_back = { $name } is back.
# True whether or not the room had a leader already, which the host must not learn.
news_leader_ensured = The host made sure that { ROOM($room) } has a leader.
news_moved_on =
    { $room ->
        [none] The host stepped in to end the wait for a call.
       *[other] The host stepped in for { ROOM($room) }.
    }
