recap_screen_picture = Схема
recap_screen_steps = По шагам
recap_screen_see = Смотреть разбор
recap_screen_open_file = Открыть файл игры
recap_screen_title = Разбор
recap_screen_close = Закрыть
recap_screen_loading = Собираем картину…
recap_screen_try_again = Повторить
recap_screen_new_deal = Роздана новая игра.
recap_screen_new_game = Началась новая игра!
recap_screen_go_to_it = Перейти
recap_screen_download = Скачать эту игру
recap_screen_deal = Раздача
recap_screen_end = Финал
recap_screen_boom = Бум!
recap_screen_turning_point = Перелом
recap_screen_see_it_happen = Как это было
recap_screen_in_words = Схема словами
recap_screen_leader = лидер
recap_screen_rooms = Комнаты
recap_screen_timeline = Хроника
recap_screen_show = Показ
recap_screen_everything = Всё
recap_screen_highlights = Главное
recap_screen_one_player = Один игрок
recap_screen_list = Список
recap_screen_moment = Момент
recap_screen_back = Назад
recap_screen_next = Далее
recap_screen_score = Счёт вечера
# Neuter, for «место».
recap_screen_rank =
    { $form ->
        [ordinal_one] { $rank }-е
        [ordinal_two] { $rank }-е
        [ordinal_few] { $rank }-е
       *[ordinal_other] { $rank }-е
    }
recap_screen_round = Раунд { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = Перелом в раунде { $round }
recap_screen_place = { $step } из { $steps }
recap_screen_and_more = и ещё { $players }
recap_screen_more = ещё { $players }
recap_screen_wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    }
recap_screen_paths = Пути карт «{ $president }» и «{ $bomber }». Ниже они описаны словами.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }, в { ROOM($room, "prep") }.
recap_screen_not_held = { $heading }: никто.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, лидер)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, с укусом
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card } в роли «{ $role }», с укусом
       *[no] { $card } в роли «{ $role }»
    }
