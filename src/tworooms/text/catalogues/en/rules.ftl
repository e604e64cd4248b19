### The rules in prose, for the screens, the rule sheet and the script that a host reads aloud.
### The client compiles this file too, so it has only variables and selectors.
### A rule that names cards of the deck is in decks.ftl.

## Every game

rules_teams = Everyone has a secret card. Blue and Red are teams, and a card on neither team says how it wins.
# In place of that, where every card is Blue or Red.
rules_two_teams = Everyone has a secret card, which puts them on the Blue team or the Red.
rules_rooms = The game is played in two rooms. Nobody may talk to the other room, or listen in.
rules_talk = You may say anything, true or not.
rules_share = For proof, ask to share: if the other player agrees, you show each other.
rules_leaders = The first player whom someone else appoints leads the room. When more than half of the room votes for another, that player takes over.
rules_exchange = As a round ends, each leader sends hostages to the other room, but never themselves.
# For someone who is in no party yet, and so has no deck.
rules_basic_victory = After the last exchange the Bomber blows up their room. If the President is in it, Red wins. If not, Blue wins.

rules_who_goes = Leaders choose who goes, but never themselves.
rules_principals =
    { $edition ->
        [parlour] Blue has a VIP to protect. Red has a Bomber.
       *[standard] Blue has a President to protect. Red has a Bomber.
    }
rules_your_card =
    { $mode ->
        [timer] Look at your card when nobody else can see it.
        [one_phone] The phone goes round, and shows each player their card and their room.
       *[phones] Your card is on your phone. Press and hold it to read it.
    }

## With a phone each

rules_tap_to_share = To ask, tap a name.
rules_tap_to_vote = To appoint or to vote, tap a name.
rules_tick_to_send = The leader ticks their names. If you are sent, your phone tells you where to go.

## Without an app to referee

rules_deal = Shuffle the deck, and give each player one card, face down.
rules_split = Split the players at random into two halves, one for { ROOM("A") } and one for { ROOM("B") }.
rules_leader_cards = Put a leader card in each room.
rules_pointing = To appoint or to vote, point.
rules_abdication = A leader may offer the lead to another, who cannot hand it back that round.
rules_crossing = Hostages are named for good. The leaders meet between the rooms, and the hostages cross together. Then the next round begins.
rules_audience = Show one player or the whole room.
rules_colour_band = To show just your colour, cover everything below the band.
rules_powers = To use a power, show your card. A forced share overrides shy, coy and the like.
rules_swaps = A swapped card starts afresh: no earlier share counts for it.
rules_reveal = After the last exchange, reveal all cards to see who won.
# The last words of the script.
rules_go = Now go to your rooms.

## What the settings and the deck put in force. A game has 1 to 9 $rounds, and mostly 3 or 5.

rules_rounds_untimed =
    { $rounds ->
        [1] One round with no clock: it ends when both leaders are ready.
        [3] Three rounds with no clock: each ends when both leaders are ready.
        [5] Five rounds with no clock: each ends when both leaders are ready.
       *[other] { $rounds } rounds with no clock: each ends when both leaders are ready.
    }
rules_rounds_equal_minutes =
    { $minutes ->
        [one]
            { $rounds ->
                [1] One round of { $minutes } minute.
                [3] Three rounds of { $minutes } minute each.
                [5] Five rounds of { $minutes } minute each.
               *[other] { $rounds } rounds of { $minutes } minute each.
            }
       *[other]
            { $rounds ->
                [1] One round of { $minutes } minutes.
                [3] Three rounds of { $minutes } minutes each.
                [5] Five rounds of { $minutes } minutes each.
               *[other] { $rounds } rounds of { $minutes } minutes each.
            }
    }
# $lengths is one number of seconds.
rules_rounds_equal_seconds =
    { $rounds ->
        [1] One round of { $lengths } seconds.
        [3] Three rounds of { $lengths } seconds each.
        [5] Five rounds of { $lengths } seconds each.
       *[other] { $rounds } rounds of { $lengths } seconds each.
    }
# $lengths is a list: "3, 2 and 1".
rules_rounds_minutes =
    { $rounds ->
        [3] Three rounds, of { $lengths } minutes.
        [5] Five rounds, of { $lengths } minutes.
       *[other] { $rounds } rounds, of { $lengths } minutes.
    }
rules_rounds_seconds =
    { $rounds ->
        [3] Three rounds, of { $lengths } seconds.
        [5] Five rounds, of { $lengths } seconds.
       *[other] { $rounds } rounds, of { $lengths } seconds.
    }
rules_one_hostage = After each round, each leader sends one hostage to the other room.
rules_hostages_once =
    { $count ->
        [1] After it, each leader sends one hostage to the other room.
       *[other] After it, each leader sends { $count } hostages to the other room.
    }
# $counts is a list: "2, 1 and 1".
rules_hostage_counts = Round by round, each leader sends { $counts } hostages across.
rules_pick_before_bell = Leaders must pick their hostages before the bell.
rules_showing =
    { $showing ->
        [none] Cards stay secret: say what you like, but show nothing.
        [card] You may show your whole card, but not its colour alone.
       *[colour] You may show your whole card, or just its colour.
    }
rules_variation_public_talk = No whispering: the whole room must be able to hear whatever you say.
rules_variation_new_leader = After each exchange, both rooms must choose a different leader.
rules_variation_opening_reveal = Before each round, everyone in turn shows the room their card, or passes.
rules_variation_premature_loss = Some grey cards can lose before the last round. Their holders then get to call the result, as the Gambler does.
rules_buried_card = One card of the deck is buried: nobody holds it, and nobody knows which it is.
rules_ambassadors = Ambassadors are known to all and belong to no room. They may talk in both.
rules_zombies_win =
    { $need ->
        [everyone] Zombies leave their teams, and win only if every player is a zombie.
       *[survivors] Zombies leave their teams, and win only if every survivor is a zombie.
    }
rules_love_and_hate = Players in love win only by ending together, and those in hate by ending apart.

## The titles of the lesson's pages

rules_page_teams = Two secret teams
rules_page_rooms = Two rooms
rules_page_talk =
    { $showing ->
        [none] Talk and bluff
       *[other] Talk, bluff, share
    }
rules_page_leaders = Choose a leader
rules_page_exchange = Swap hostages
rules_page_victory = Boom
rules_page_cards = Also in the deck
# For someone who missed the lesson.
rules_page_short = The game in short

## The headings of the rule sheet

rules_heading_aim = The aim
rules_heading_setting_up = Setting up
rules_heading_round = Each round
rules_heading_in_force = In this game
rules_heading_showing = Showing
rules_heading_end = The end
