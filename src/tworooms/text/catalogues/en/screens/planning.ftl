### In the builder: a deck for guests who have yet to come, and what using a playset changes.

# Labels a number of players.
planning_players = Preview for
planning_one_fewer = Preview for one fewer
planning_one_more = Preview for one more
planning_back = Back to those who are here
planning_ready = Ready for { $players }.
planning_places_left =
    { $left ->
        [0] Preview for { $players } · no place left
        [one] Preview for { $players } · { $left } place left
       *[other] Preview for { $players } · { $left } places left
    }
# Above a list of the changes below.
planning_also_changes = It changes more than your cards:
# $now is the name of an option, such as "Equal rounds", or a list of times.
planning_change =
    { $setting ->
        [edition] The edition changes to: { $now }.
        [rounds] The rounds change to: { $now }.
        [timing] The clock changes to: { $now }.
       *[showing] Showing changes to: { $now }.
    }
planning_odd_card_changes = The odd card changes.
# The options are variations and house rules, by name.
planning_turned_on = Turned on: { $options }.
planning_turned_off = Turned off: { $options }.
planning_use_in_party = Use it in party { $code }
# Where parties have no codes.
planning_use_in_game = Use it in your open game
planning_party_is_playing = That party is in a game. Open this link again when it is back in the lobby.
planning_kept_by_server = The computer that runs the game keeps a copy, so they outlast a change of its address.
