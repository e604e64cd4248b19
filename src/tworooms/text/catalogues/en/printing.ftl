### The PDF. Text is made smaller until it fits its place. The rules themselves are in rules.ftl.

printing_players = A printed deck is for { $fewest } to { $most } players.
printing_title = Two Rooms and a Boom: cards for { $players } players
printing_advice = Print at actual size on both sides, flipping on the short edge. Cut from this side.
# On a card's place that is left over.
printing_spare = A spare. Leave it out of the deck.
# The band at the top of a card. It is printed in capitals.
printing_band =
    { $colour ->
        [blue] Blue
        [red] Red
        [grey] Grey
        [green] Green
        [black] Black
       *[unknown] Unknown
    }

## A leader card

printing_leader = LEADER
# A smaller line below "LEADER".
printing_leader_of = OF { ROOM($room, "capitals") }
printing_leader_duty = Hold this where all can see it.

## The chart of exchanges

printing_chart_round = Round
printing_chart_time = Time
printing_chart_hostages = Hostages, by number of players
# The heading of a column, where a group has its own numbers.
printing_chart_sent = Hostages
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+

## The rule sheet

# The game's name on three lines: large, small and very large.
printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Parlour edition
       *[standard] Standard edition
    }
printing_rules_for = Rules for { $players } players
printing_deck_heading = The deck: { $count } cards
# $copies is a list of printing_copies.
printing_deck = { $copies }.
printing_copies = { $count } { $card }
printing_credits = Two Rooms and a Boom was designed by Alan Gerding and Sean McCoy and is published by Tuesday Knight Games. These cards are unofficial. If you like the game, buy the box. Emblems, recoloured, by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.
