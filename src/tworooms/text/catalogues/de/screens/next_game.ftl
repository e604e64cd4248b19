next_game_title = Das nächste Spiel
next_game_same = Noch mal so
next_game_step_up = Stufe höher
