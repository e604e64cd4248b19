next_game_title = 下一局
next_game_same = 照旧再来
next_game_step_up = 进阶一步
