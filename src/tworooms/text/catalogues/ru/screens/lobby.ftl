lobby_add_room_screen = Добавить экран комнаты
lobby_deal_when_ready = Раздавай, когда все войдут.
lobby_deal = Раздать
lobby_deck = Колода <small>на { $players } · нажми на карту и прочти</small>
lobby_rules =
    { $edition ->
        [parlour] Правила <small>салонная редакция</small>
       *[standard] Правила <small>стандартная редакция</small>
    }
lobby_waiting_for_deal = Ты в игре. Ждём, когда { $host } раздаст.
lobby_play_too = Тоже играть
lobby_rename = Сменить имя
lobby_only_host = Только вести, не играть
lobby_sit_out = Пропустить игру
lobby_make_host = Сделать ведущим
lobby_leave = Уйти с вечеринки
lobby_remove = Убрать с вечеринки
lobby_locked = (закрыто)
lobby_fill_with_bots = Добрать ботами
lobby_add_bot = Добавить бота
lobby_unlock = Открыть
lobby_lock = Закрыть
lobby_players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игроков
    }
lobby_more_needed = нужно ещё { $count }
lobby_sitting_out = Ты пропускаешь игру и карту не получишь.
lobby_deal_me_in = Я играю
lobby_your_badge = По этому значку тебя находят другие.
lobby_last_result = Итог прошлой игры
lobby_forgetful = Приложение не ведёт досье увиденного. Запоминай!
lobby_offline =
    { $count ->
        [one] { $count } игрок не в сети
        [few] { $count } игрока не в сети
        [many] { $count } игроков не в сети
       *[other] { $count } игроков не в сети
    }
lobby_offline_meaning = Телефон, который просто спит, получит карту, когда проснётся. Если раздать без отмеченных, они пропускают игры, пока не попросятся обратно.
lobby_tag_back = снова в сети
lobby_deal_anyway = Всё же раздать
lobby_deal_without =
    { $count ->
        [0] Раздать всем
        [one] Раздать без { $count } игрока
        [few] Раздать без { $count } игроков
        [many] Раздать без { $count } игроков
       *[other] Раздать без { $count } игроков
    }
lobby_keep_seen = Вести досье увиденного для каждого игрока
lobby_keep_seen_meaning = Отключи, если запоминать — часть игры.
