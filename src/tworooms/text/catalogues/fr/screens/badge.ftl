badge_mine = Mon badge : { $number }
badge_meaning = Montre-le ou dis-le, et on te trouve aussitôt. Il ne dit rien de ta carte.
