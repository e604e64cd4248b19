next_game_title = Следующая игра
next_game_same = Повторить
next_game_step_up = Шаг дальше
