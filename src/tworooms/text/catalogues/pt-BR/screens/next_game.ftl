next_game_title = A próxima partida
next_game_same = Repetir
next_game_step_up = Subir um nível
