### Building a deck, and the rules that name its cards. $card is one card, and $cards a list.

## What makes a deck illegal

decks_no_such_card = There is no card { $typed }.
# $meant is an identifier, as it is typed in a file.
decks_did_you_mean = Did you mean "{ $meant }"?
decks_other_edition = { CAPITAL(FORM($card, "the")) } is in the { $home } edition, not the { $edition } one.
decks_more_unknown =
    { $count ->
        [one] This edition lacks { $count } more chosen card too.
       *[other] This edition lacks { $count } more chosen cards too.
    }
decks_only_once = { CAPITAL(FORM($card, "the")) } can be in the deck only once, not { $count } times.
decks_unequal_pair = The teams must be equal, but there are { $count } of { FORM($card, "the") } and { $fewer } of { FORM($twin, "the") }.
decks_needs_companions = { CAPITAL(FORM($card, "the")) } needs { FORM($cards, "the") } in the deck.
decks_clash = { CAPITAL(FORM($card, "the")) } cannot be in a deck with { FORM($other, "the") }.
decks_needs_burying = { CAPITAL(FORM($cards, "the")) } needs a buried card.
decks_edition_buries_none = The { $edition } edition has no buried card.
decks_burying_needs = Burying a card needs { FORM($cards, "the") }, who stand in if it is { FORM($principals, "the") }.
decks_secret_opening = The opening reveal cannot be played with secret cards.
decks_needs_showing = { CAPITAL(FORM($card, "the")) } cannot be played with secret cards.
decks_needs_colours = { CAPITAL(FORM($card, "the")) } can be played only where colours may be shown.
decks_round_length = A round lasts from { $shortest } to { $longest } seconds.
decks_round_count =
    { $rounds ->
        [one] There is { $rounds } round, but the list of round lengths has { $count }.
       *[other]
            { $count ->
                [one] There are { $rounds } rounds, but { $count } round length.
               *[other] There are { $rounds } rounds, but { $count } round lengths.
            }
    }
decks_hostage_rounds = A game has 1 to { $most } rounds, but the list of hostages has { $count }.
decks_no_hostage = Each room sends at least one hostage in every round.
decks_too_many_hostages = With { $players } players in the rooms, each room can send { $most } at most, as its leader stays.
decks_not_odd_card = { CAPITAL(FORM($card, "the")) } cannot take the place that is left over. That takes a grey card which needs no other card or setting.
decks_names_unknown = The objective of { FORM($card, "the") } names a card that is not known.
decks_too_few_for_cards =
    { $count ->
        [one] Needs { $count } more player: the smallest game with these cards has { $fewest }.
       *[other] Needs { $count } more players: the smallest game with these cards has { $fewest }.
    }
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Needs { $count } more player: a game takes { $fewest } or more, not counting Ambassadors.
               *[other] Needs { $count } more players: a game takes { $fewest } or more, not counting Ambassadors.
            }
       *[no]
            { $count ->
                [one] Needs { $count } more player: a game takes { $fewest } or more.
               *[other] Needs { $count } more players: a game takes { $fewest } or more.
            }
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Needs { $count } more player: five rounds take { $fewest } or more, not counting Ambassadors.
               *[other] Needs { $count } more players: five rounds take { $fewest } or more, not counting Ambassadors.
            }
       *[no]
            { $count ->
                [one] Needs { $count } more player: five rounds take { $fewest } or more.
               *[other] Needs { $count } more players: five rounds take { $fewest } or more.
            }
    }
decks_odd_place = One place is left over, and { FORM($card, "the") } is already in. Add or drop a grey card.

## What makes a deck poor

decks_no_colours = Colours are never shown alone here, which spoils { FORM($cards, "the") }.
decks_few_for_colours = With fewer than { $fewest } players, colours give the teams away quickly.
decks_hopeless_zombies = The zombies can never win: a swap leaves the holder of { FORM($cards, "the") } human, and they need every player.
decks_idle_stand_ins = With no buried card, { FORM($cards, "the") } will be ordinary team cards.
decks_idle_healers = Nobody in this deck needs curing by { FORM($cards, "the") }.
decks_hopeless_with_immune = The zombies can never win: they need every player, and nothing bites { FORM($cards, "the") }.
decks_one_round_powers = The only round is the last, so { FORM($cards, "the") } can never act.
decks_one_round_objective = With one round, { FORM($cards, "the") } can never win.
decks_too_few_exchanges = There are too few rounds for { FORM($cards, "the") } to be a hostage as often as the objective says.
decks_nobody_loses_early = Premature loss will change nothing, as no card in this game can lose early.
decks_namesakes = Two different cards are called "{ $name }", so players may take one for the other.
decks_equal_rooms = The rooms will be equal, so { FORM($cards, "the") } can never act.
# $size is the number of players in a room.
decks_odd_rooms = { CAPITAL(FORM($cards, "the")) } can never act, as both rooms will have { $size }.

## Buttons that mend a deck

decks_fix_add = Add { FORM($cards, "the") }
decks_fix_drop = Drop { FORM($cards, "the") }
decks_fix_drop_many = Drop those { $count } cards
# Cards that the edition does not have.
decks_fix_drop_unknown =
    { $several ->
        [yes] Drop them
       *[no] Drop it
    }
decks_fix_edition = Play the { $edition } edition
decks_fix_use = Use { FORM($card, "the") }
decks_fix_keep_one = Keep one
decks_fix_of_each = Use { $count } of each
decks_fix_bury = Bury a card
decks_fix_bury_and_add = Bury a card, and add { FORM($cards, "the") }
decks_fix_bury_none = Bury no card
decks_fix_allow_showing = Allow showing
decks_fix_allow_colours = Allow showing colours
decks_fix_whole_cards = Show whole cards only
decks_fix_whole_cards_without = Show whole cards only, and drop { FORM($cards, "the") }
decks_fix_skip_opening = Skip the opening reveal
# $lengths is a list: "10, 60, 60".
decks_fix_lengths = Use { $lengths } seconds
decks_fix_classic_times = Use the classic times
# $counts is a list: "2, 2, 1".
decks_fix_hostages = Send { $counts }
decks_fix_usual_hostages = Play the usual three rounds
decks_fix_odd_card = Give that place to { FORM($card, "the") }
decks_fix_no_premature_loss = Play without premature loss
decks_fix_three_rounds = Play three rounds
decks_fix_basic = Play with the basic cards
decks_fix_basic_three_rounds = Play with the basic cards and three rounds

## Rules that name cards. $protected is the President, or a list of those whom Blue must keep alive.

decks_victory_by_room = Red wins if { FORM($bomber, "the") } ends in the same room as { FORM($protected, "the") }. If not, Blue wins.
decks_victory_either = At the end { FORM($bomber, "the") } blows up their room. Blue wins if either { FORM($protected, "the") } lives. Red wins only if both die.
decks_victory_or_neither = At the end { FORM($bomber, "the") } blows up their room. Blue wins if { FORM($protected, "the") } lives. If not, Red wins if a bomb went off, and otherwise neither team wins.
decks_victory_by_life = At the end { FORM($bomber, "the") } blows up their room. Blue wins if { FORM($protected, "the") } lives, and Red wins if not.
# $pairs is a list of decks_stand_in.
decks_stand_ins = A buried card has a stand-in: { $pairs }.
decks_stand_in = { FORM($card, "the") } for { FORM($buried, "the") }
decks_sudden_win = { $side } wins at once if { FORM($card, "the") } shares cards with { FORM($other, "the") }.
decks_wins_alone = { CAPITAL(FORM($card, "the")) } wins alone by never sharing cards with { FORM($cards, "the") }.
decks_wins_at_once =
    { $on ->
        [card] { CAPITAL(FORM($card, "the")) } wins alone, at once, if anyone shares cards with them.
        [colour] { CAPITAL(FORM($card, "the")) } wins alone, at once, if anyone shares colours with them.
       *[either] { CAPITAL(FORM($card, "the")) } wins alone, at once, if anyone shares cards or colours with them.
    }
decks_own_objectives = Though on a team, { FORM($cards, "the") } can win only as the card says.
decks_only_envoys = Only { FORM($cards, "the") } may show their cards.
decks_dies_without = { CAPITAL(FORM($card, "the")) } dies without a card share with { FORM($helper, "the") }.
decks_second_life = Blue also wins if { FORM($card, "the") } lives.
decks_dud_without = The bomb is a dud unless { FORM($card, "the") } shares cards with { FORM($helper, "the") }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] If the bomb misses { FORM($quarry, "the") } or is a dud, { FORM($card, "the") } blows up their own room.
       *[no] If the bomb misses { FORM($quarry, "the") }, { FORM($card, "the") } blows up too.
    }
decks_sober_card = One card is set aside, and { FORM($card, "the") } gets it as the last round begins.
decks_odd_card = { CAPITAL(FORM($card, "the")) } takes the place that is left over.
decks_foolish_cancels = Being foolish cancels being { FORM($conditions, "as") }, and leaves neither.
decks_calls =
    { $count ->
        [1] Before any card is revealed, a call is made aloud by { FORM($cards, "the") }.
       *[other] Before any card is revealed, calls are made aloud in this order: { FORM($cards, "the") }.
    }
decks_second_chances = A holder of { FORM($cards, "the") } who had lost before the last round calls the result, just after any Gambler.
decks_honour_calls = Last of all, whoever holds { FORM($cards, "the") } says, on their honour, whether they have won.

## Dealing by hand

decks_bury = Shuffle, and bury one card unseen.
decks_bury_from_rest = Take out { FORM($cards, "the") }. Shuffle the rest, and bury one card unseen. Put back what you took out.
decks_set_aside = Take out { FORM($cards, "the") }. Shuffle the rest, and set one card aside unseen, for { FORM($card, "the") }. Put back what you took out.
# An ordinary playing card, as its corner shows it. $suit is a symbol.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Joker

## Notes beside a card in a list

decks_level =
    { $level ->
        [1] easy
        [2] medium
       *[3] hard
    }
# Both are colours: "blue, shows as red".
decks_disguise = { $team }, shows as { $colour }
decks_comes_with = Comes with { FORM($cards, "the") }.
decks_not_with = Not with { FORM($cards, "the") }.
decks_with_burying = Needs a buried card.
decks_with_colours = Needs colours to be shown.

## A deal that was written down, and could not have been dealt

decks_deal_headcount = It is for { $planned } players, not { $count }.
decks_deal_needs_one = The deck needs one { $card }, but has { $count }.
decks_deal_unequal_teams = The teams must be equal, but the deck has { $blues } { $blue } and { $reds } { $red }.
decks_deal_unequal_sides = The teams must be equal, but Blue has { $blues } cards and Red has { $reds }.
decks_deal_not_buriable = { CAPITAL(FORM($card, "the")) } cannot be buried here.
# "bury" and true are typed in the file as they stand.
decks_deal_buried_unasked = A card is buried, but the setting "bury" is not true.
decks_deal_none_buried = The setting "bury" is true, but no buried card is named.
decks_deal_needs_sober = { CAPITAL(FORM($cards, "the")) } needs a sober card.
decks_deal_no_drunk = There is a sober card, but no Drunk to get it.
decks_deal_not_sober = { CAPITAL(FORM($card, "the")) } cannot be the sober card.
decks_deal_room =
    { $roams ->
        [yes] { CAPITAL(FORM($card, "the")) } belongs to no room.
       *[no] { CAPITAL(FORM($card, "the")) } must be in room A or B.
    }
decks_deal_unequal_rooms = The rooms may differ by one, but A has { $a } and B has { $b }.

## Cards that one phone cannot play

decks_one_phone_shares = { CAPITAL(FORM($card, "the")) } needs the app to see each share, and one phone sees none.
decks_one_phone_powers = { CAPITAL(FORM($card, "the")) } has a power, which the app must see used.
decks_one_phone_leaders = { CAPITAL(FORM($card, "the")) } needs the app to follow the leaders, and one phone does not.
decks_one_phone_secrets = { CAPITAL(FORM($card, "the")) } has to be told of a new card in secret, in the middle of the game.
decks_fix_remove = Remove { FORM($cards, "the") }
decks_fix_remove_such = Remove such cards
