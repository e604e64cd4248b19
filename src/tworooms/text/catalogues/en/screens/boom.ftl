### The countdown and the explosion at the end of a game.

boom_room = { ROOM($room, "opening") } blows up!
# Drawn on the explosion, which has room for about six letters.
boom_bang = BOOM!
boom_stop = Stop! The game ends here.
boom_won_at_once = One share has won it, and nothing blows up.
boom_suspense = Where is the Bomber?
boom_some_room = The room blows up!
boom_dud = It's a dud!
boom_both_rooms = Both rooms blow up!
boom_skip = Skip
boom_crossing = The last hostages are crossing
boom_do_not_wait = Don't wait
boom_moment_for = A moment for { $names }. Keep your card hidden.
