### What the host chooses after the boom.

next_game_title = The next game
# A button: the same deck is dealt again.
next_game_same = Same again
# A button: the next game has a few new cards.
next_game_step_up = One step up
