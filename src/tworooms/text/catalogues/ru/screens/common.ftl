common_unreachable = Нет связи с игрой. Ты в той же сети Wi-Fi, что и ведущий?
common_cannot_save = Сервер сейчас не может сохранять. Нажатие засчитается, как только сможет.
common_downloaded = Ищи в загрузках.
common_downloaded_insecurely = Ищи в загрузках. Если браузер счёл файл небезопасным, выбери «Сохранить».
common_still_loading = Ещё загружается…
common_someone_who_left = Ушедший игрок
common_credits = Two Rooms and a Boom — игра Алана Гердинга и Шона Маккоя. Это приложение неофициальное. Эмблемы: { $source }.
common_warning = <b>Внимание:</b> { $text }
common_round = Раунд { $round }
common_round_hostages = обмен: { $hostages }
common_reconnecting = Подключаемся…
common_press_and_hold = Нажми и держи, чтобы увидеть.
common_colour =
    { $colour ->
        [blue] Синий
        [red] Красный
        [grey] Серый
        [green] Зелёный
        [black] Чёрный
       *[unknown] Неизвестно
    }
common_find_name = Найти имя
common_find_name_among = Найти имя среди { $count }
common_your_name = Твоё имя
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Закрыть
common_server_stalled = Игра ждёт свой сервер…
common_home = Домой
common_sound =
    { $on ->
        [yes] Звук включён
       *[no] Звук выключен
    }
common_menu = Меню
common_tag_you = ты
common_tag_host = ведёт
common_tag_bot = бот
common_tag_not_playing = не играет
common_tag_offline = не в сети
common_tag_wins = побед: { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = нет тут
common_tag_room = { ROOM($room) }
common_referees_reading = Как это понимает судья
