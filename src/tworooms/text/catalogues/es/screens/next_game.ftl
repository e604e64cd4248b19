next_game_title = La próxima partida
next_game_same = Otra igual
next_game_step_up = Un paso más
