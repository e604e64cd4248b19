passing_title = Один телефон
passing_hint = Раздай и пусти телефон по кругу.
passing_deal = Раздать
passing_too_long = Слишком много текста. Вставь только имена или их столбец.
passing_check_names = Проверь имена
passing_check_first = Сначала проверь имена.
passing_type_names = Введи имена всех, и своё тоже.
passing_keep_names = Оставить прежние имена
passing_new_list = Новый список
passing_cards_left_out = Игроки показывают карты с этого телефона, а он не знает, кто что видел. Поэтому карт, которые зависят от сверок, умений или лидеров, здесь нет.
passing_change_name = Изменить имя
passing_add_name = Добавить имя
passing_name = Имя
passing_save = Готово
passing_add = Добавить
passing_remove = Убрать
passing_look_away = Остальные, отвернитесь.
passing_someone_else = Кто-то другой
passing_see_card = Моя карта
passing_whose_card = Чья карта?
passing_only_your_own = Открывай только свою. Каждый просмотр считается, и это видно всем.
passing_putting_away = Карта убирается.
passing_my_card = Моя карта
passing_hold_card = Держи, чтобы увидеть комнату и карту
passing_both_rooms = Обе комнаты
passing_my_colour = Мой цвет
passing_hold_colour = Держи, чтобы показать только цвет
passing_hide = Готово, скрыть
passing_go_back = Назад
passing_who_moves = Кто переходит
passing_change_rooms = Меняйтесь комнатами
passing_moved = Все перешли
passing_who_plays = Кто играет? <small>Введи имена или вставь их из чата, письма или таблицы.</small>
passing_players =
    { $players ->
        [one] { $players } игрок <small>нажми на имя, чтобы изменить</small>
        [few] { $players } игрока <small>нажми на имя, чтобы изменить</small>
        [many] { $players } игроков <small>нажми на имя, чтобы изменить</small>
       *[other] { $players } игроков <small>нажми на имя, чтобы изменить</small>
    }
passing_deck = Колода <small>на { $players } · нажми на карту и прочти</small>
passing_pass_to = <small>Телефон берёт</small> { $name }
passing_for_the_eyes_of = <small>Смотрит только</small> { $name }
passing_i_am = Я { $name }
passing_have_looked = Посмотрели: { $looked } из { $players }
passing_opened =
    { $times ->
        [0] не открывали
        [1] открыта 1 раз
        [2] открыта дважды
        [one] открыта { $times } раз
        [few] открыта { $times } раза
        [many] открыта { $times } раз
       *[other] открыта { $times } раз
    }
passing_opened_before =
    { $times ->
        [0] Эту карту ещё никто не открывал.
        [1] Эту карту уже открывали один раз.
        [2] Эту карту уже открывали дважды.
        [one] Эту карту уже открывали { $times } раз.
        [few] Эту карту уже открывали { $times } раза.
        [many] Эту карту уже открывали { $times } раз.
       *[other] Эту карту уже открывали { $times } раз.
    }
