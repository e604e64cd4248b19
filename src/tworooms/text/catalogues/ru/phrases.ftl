phrases_what_about =
    { $own ->
        [yes] Какая у тебя карта?
       *[no] Что ты знаешь об игроке { $name }?
    }
phrases_not_of_this_game = Фраза должна быть об игроке и карте из текущей игры.
