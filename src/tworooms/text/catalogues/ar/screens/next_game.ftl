next_game_title = اللعبة التالية
next_game_same = الرزمة نفسها
next_game_step_up = خطوة أصعب
