### What the referee makes of a card that a group has made itself.

## Its reading, which speaks to the card's holder. A line that ends in a colon heads a list.

workshop_wins_with_team =
    { $team ->
        [blue] You win if the Blue team wins.
        [red] You win if the Red team wins.
       *[either] You win if your team wins.
    }
workshop_not_with_team = You belong to a team, but you do not win just because it does.
workshop_on_honour = At the end you are asked whether you won. You win if you say yes, on your honour.
workshop_wins_if =
    { $needs ->
        [all] You win if all of these are true at the end:
        [any] You win if at least one of these is true at the end:
        [none] You win if none of these is true at the end:
        [not_all] You win if at least one of these is false at the end:
       *[this] You win if this is true at the end:
    }
workshop_group =
    { $needs ->
        [any] At least one of these is true:
        [none] None of these is true:
        [not_all] At least one of these is false:
       *[all] All of these are true:
    }
workshop_with =
    { $so ->
        [yes] You are in the same room as { FORM($card, "the") }.
       *[no] You are not in the same room as { FORM($card, "the") }.
    }
workshop_together =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } and { FORM($other, "the") } are in the same room.
       *[no] { CAPITAL(FORM($card, "the")) } and { FORM($other, "the") } are in different rooms.
    }
workshop_shared =
    { $so ->
        [yes] You have shared cards with { FORM($card, "the") }.
       *[no] You have not shared cards with { FORM($card, "the") }.
    }
workshop_outcome =
    { $outcome ->
        [blue] The Blue team has won.
        [red] The Red team has won.
       *[neither] Neither team has won.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] The Blue team has not won.
        [red] The Red team has not won.
       *[neither] One of the teams has won.
    }
workshop_alive =
    { $so ->
        [yes] You are alive.
       *[no] You are dead.
    }
workshop_leader =
    { $so ->
        [yes] You lead a room.
       *[no] You do not lead a room.
    }
workshop_stayed =
    { $so ->
        [yes] You have never left your first room.
       *[no] You have left your first room at least once.
    }
workshop_hostage =
    { $count ->
        [1] You have been a hostage at least once.
       *[other] You have been a hostage at least { $count } times.
    }
workshop_not_hostage =
    { $count ->
        [1] You have never been a hostage.
       *[other] You have been a hostage fewer than { $count } times.
    }
# $cards is a list with "or".
workshop_unheld = If nobody holds { FORM($cards, "the") } at the end, you lose whatever else is true.
# A sentence on what the condition means follows this one.
workshop_starts = At the start, you are { FORM($condition, "as") }.
workshop_gives = Whoever shares cards with you becomes { FORM($condition, "as") }, and is told: "{ $meaning }"
# In the place of a card's name, after that card has been deleted.
workshop_absent = a card that is not here
    .the = a card that is not here
workshop_cleanses = Whoever shares cards with you loses all their conditions.
workshop_power = You have a power:
workshop_power_uses =
    { $uses ->
        [once] You can use it once.
        [once_a_round] You can use it once a round.
       *[unlimited] You can use it again and again.
    }
workshop_power_not_last = You cannot use it in the last round.
workshop_power_room =
    { $room ->
        [larger] Your room must be the larger one.
        [smaller] Your room must be the smaller one.
       *[even] Your room must have an even number of players.
    }

## The powers that it can have, each named for what it does.

workshop_power_of =
    .agent = Force a share, as the Agent
    .bouncer = Send away, as the Bouncer
    .cupid = Make lovers, as Cupid
    .enforcer = Make two share, as the Enforcer
    .eris = Make enemies, as Eris
    .mayor = Vote twice, as the Mayor
    .security = Hold a player, as Security
    .tentaclese = Bring over, as the Tentaclese
    .usurper = Seize the lead, as the Usurper

## Warnings, which speak to the card's maker.

# Sentences that say why follow these two.
workshop_never_wins = This card can never win.
workshop_never_loses = This card can never lose.
workshop_contradiction = Its parts contradict each other.
workshop_tautology = Its parts cover every case.
workshop_unless_converted = Only a new objective, from love, hate or a zombie's bite, can change that.
workshop_unless_alone = It does lose if another card wins alone.
workshop_fact_two_rooms = There are only two rooms.
workshop_fact_own_room = A card is always in the same room as itself.
workshop_fact_own_share = Nobody shares cards with themselves.
workshop_fact_one_outcome = A game has just one outcome: Blue wins, Red wins, or neither does.
workshop_fact_a_team_wins = With this deck, one of the teams wins, unless a card wins alone.
workshop_fact_endings = With this deck, the outcome and who dies follow from where { FORM($cards, "the") } end.
workshop_fact_hostages_move = A hostage changes rooms.
workshop_fact_only_hostages_move = With this deck, only hostages change rooms.
workshop_fact_hostage_counts = Being a hostage more often includes being one less often.
workshop_fact_rounds =
    { $count ->
        [one] This game has one round, so nobody is a hostage more than once.
       *[other] This game has { $count } rounds, so nobody is a hostage more than { $count } times.
    }
workshop_fact_leaders_stay = A hostage of every round is sent in the last exchange, and cannot lead after it.
workshop_fact_cannot_share = { CAPITAL(FORM($card, "the")) } may not share cards, and nothing in this deck changes that.
workshop_fact_shares_once = A paranoid player shares only once, and nothing in this deck changes that.
workshop_fact_swaps = Whoever shares cards with { FORM($card, "the") } gives their own card away.
workshop_fact_wins_at_once = A card share with { FORM($card, "the") } ends the game, and it wins alone.
workshop_fact_exchanged = Nobody holds { FORM($card, "the") } at the end, as it is exchanged in the last round.
workshop_power_blocked = It cannot use its power while it is { FORM($condition, "as") }.
workshop_effect_blocked = While it is { FORM($condition, "as") }, it cannot choose to share cards, so its effect will seldom work.
workshop_power_one_round = Its power cannot be used in the last round, and this game has no other.
workshop_names_absent = Its goal names a card that is not here.
workshop_deck_needs = A deck with this card also needs { FORM($cards, "the") }.

## Where it works.

workshop_on_phones = With a phone each, the app referees it.
workshop_on_one_phone = On one phone, the app deals it.
workshop_on_the_timer = With the timer and printed cards, the players judge it themselves.

## A trial by bots.

workshop_trial =
    Bot play: it won { $percent }% of { $games ->
        [one] one game
       *[other] { $games } games
    } between { $players } bots (95% interval: { $low }% to { $high }%).
workshop_trial_on_honour =
    Bot play cannot rate a card that wins on its holder's honour, as a bot only tosses a coin. It was held in { $games ->
        [one] one game
       *[other] { $games } games
    } between { $players } bots.
workshop_trial_of_one = { CAPITAL(FORM($card, "the")) } won { $percent }%.
workshop_trial_caveat = People bluff and bargain, so your table will differ.
workshop_trial_added = The bots' deck also had { FORM($cards, "the") }.
workshop_trial_small_deck = Your deck could not be tried with it, so the bots played a small one.
workshop_trial_short_rounds = The bots' rounds were cut to { $minutes } minutes.
workshop_no_deck = No deck could be made with this card. { $cause }
workshop_too_slow = The bots could not finish a game with this card in time. Try again in a moment.
workshop_too_many_checks = That is a lot of changes at once. Wait a moment.
workshop_too_many_trials = That is a lot of bot games. Try again in a minute.
workshop_busy = The bots are busy with other cards. Try again in a moment.
