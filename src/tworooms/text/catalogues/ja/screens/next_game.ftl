next_game_title = 次のゲーム
next_game_same = 同じデッキ
next_game_step_up = ステップアップ
