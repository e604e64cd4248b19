next_game_title = 다음 게임
next_game_same = 똑같이 한 판
next_game_step_up = 한 단계 위로
