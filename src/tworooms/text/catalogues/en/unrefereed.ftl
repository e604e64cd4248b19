### What a timer, or one phone, asks of players who referee themselves.

## Between rounds: a heading, and the steps under it

unrefereed_leader = Choose a new leader
    .stand_down = The leader stands down.
    .appoint = Appoint someone else, who has to accept.
unrefereed_opening = The opening reveal
    .line_up = Stand in a row, and be silent.
    .show = In turn, show the room your card, or pass.
unrefereed_send =
    { $count ->
        [one] Send { $count } player
       *[other] Send { $count } players
    }
unrefereed_talk_and_send =
    { $count ->
        [one] Talk, then send { $count } player
       *[other] Talk, then send { $count } players
    }
unrefereed_pick =
    { $count ->
        [one] The leader picks { $count } player, not themselves, and tells their own room.
       *[other] The leader picks { $count } players, not themselves, and tells their own room.
    }
unrefereed_pick_stands =
    { $count ->
        [one] The leader's pick of { $count } player stands, as it was at the bell.
       *[other] The leader's pick of { $count } players stands, as it was at the bell.
    }
unrefereed_leaders_meet = The leaders meet between the rooms, without their hostages.
unrefereed_change_rooms = When both are ready, the hostages change rooms together.

## Said to whoever holds the $card

unrefereed_take_card_aside = { $card }: swap your card for the one that was set aside.
# $cards is one card, or several with "or".
unrefereed_second_chance = { $cards }: if you can no longer win, you will call the outcome at the end instead.
unrefereed_step_forward_by_name = { $name } ({ $card }), step forward. { $question }
unrefereed_step_forward = { $card }, step forward. { $question }

## The questions that settle a game with printed cards, and the hints under them

unrefereed_ask_sudden_end = Keep your cards hidden. Did a share end the game before the last exchange?
    .hint = If so, answer the rest as things stood at that share.
unrefereed_ask_share_room = In which room was that share?
unrefereed_ask_call =
    { $about ->
        [buried_card] Keep your cards hidden. { $card }: step forward, and name the buried card.
        [player] Keep your cards hidden. { $card }: step forward, and name a player.
        [honour] Keep your cards hidden. { $card }: step forward, and say on your honour whether you met your goal.
        [second_chance] Keep your cards hidden. { $card }: if you had lost already when the last round began, step forward. Who do you say has won?
       *[outcome] Keep your cards hidden. { $card }: step forward. Who do you say has won?
    }
unrefereed_ask_buried = Which card was buried?
unrefereed_ask_room = Which room is { FORM($card, "the") } in?
# $other is one card, or several with "or".
unrefereed_ask_shared = Did { FORM($card, "the") } share cards with { FORM($other, "the") }?
unrefereed_since_dealt = Count only shares made since { FORM($card, "the") } last changed hands.
unrefereed_ask_set_aside = Is { FORM($card, "the") } still set aside for { FORM($taker, "the") }?
# $conditions is one, or several with "or".
unrefereed_ask_condition = Is { FORM($card, "the") } { FORM($conditions, "as") }?
unrefereed_ask_all_players = Is every player { FORM($condition, "as") }?
    .hint = The dead count too.
unrefereed_ask_all_survivors = Is every survivor { FORM($condition, "as") }?
unrefereed_skip_fallen = Do not count { FORM($card, "the") }, who died.
unrefereed_skip_roamers = Do not count those in no room.

## Their answers, on buttons

unrefereed_done = Done
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Nobody steps forward
unrefereed_no_holder = Nobody holds that card
unrefereed_another_card = Another card
unrefereed_sudden_share = { $card } shared cards with { FORM($other, "the") }
unrefereed_winning_share =
    { $what ->
        [card] { $card } shared cards
        [colour] { $card } shared colours
       *[either] { $card } shared cards or colours
    }
# $conditions is one, or several with "or".
unrefereed_winning_share_unless =
    { $what ->
        [card] { $card } shared cards, and was not already { FORM($conditions, "as") }
        [colour] { $card } shared colours, and was not already { FORM($conditions, "as") }
       *[either] { $card } shared cards or colours, and was not already { FORM($conditions, "as") }
    }
