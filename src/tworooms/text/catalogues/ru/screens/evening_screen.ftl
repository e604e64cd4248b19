evening_screen_open = Итоги вечера
evening_screen_title = Наш вечер
evening_screen_games = Игры
evening_screen_moments = Лучшие моменты
evening_screen_game = Игра { $number }
evening_screen_record = За весь вечер
evening_screen_save = Сохранить картинкой
evening_screen_picture = Вечер на одной картинке
evening_screen_keep_it = Если ничего не скачалось, нажми на картинку и держи, чтобы сохранить.
evening_screen_no_picture = Браузер не смог нарисовать картинку. Подойдёт и снимок этой страницы.
evening_screen_played =
    { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игр
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игр
    }, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игроков
    }
evening_screen_part =
    { $left ->
        [yes] игр: { $games }, уже не здесь
       *[no] игр: { $games }
    }
evening_screen_top = Больше всех побед: { $names }.
evening_screen_crowded_top = Игроков на первом месте: { $people }.
evening_screen_teams = Синие { $blue }, красные { $red }
evening_screen_earlier_games =
    { $games ->
        [one] После { $games } прошлой игры:
        [few] После { $games } прошлых игр:
        [many] После { $games } прошлых игр:
       *[other] После { $games } прошлых игр:
    }
evening_screen_no_names = Таймер не знает имён, поэтому счёт есть только у команд.
evening_screen_running = Сейчас идёт игра.
evening_screen_time_left = Осталось
