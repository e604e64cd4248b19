next_game_title = Partie suivante
next_game_same = On remet ça
next_game_step_up = Un cran de plus
