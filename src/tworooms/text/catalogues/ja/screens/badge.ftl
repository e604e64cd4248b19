badge_mine = 自分のバッジ：{ $number }
badge_meaning = 見せるか番号を言えば、すぐに見つけてもらえます。カードの内容はばれません。
