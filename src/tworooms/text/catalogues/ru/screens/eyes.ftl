eyes_play = Играть вслепую
eyes_tap = Касание
eyes_key_space = Пробел
eyes_tap_meaning = Услышать комнату и время
eyes_up = Свайп вверх
eyes_up_meaning = Да: принять, показать, выбрать
eyes_down = Свайп вниз
eyes_down_meaning = Нет: отказ, пас, следующее имя
eyes_hold = Удержание
eyes_key_escape = Esc
eyes_hold_meaning = Выйти и увидеть экран
eyes_sound_request = Запрос
eyes_sound_lead = Лидерство
eyes_sound_turn = Твоя очередь
eyes_sound_hostages = Выбор заложников
eyes_sound_move = Смена комнаты
eyes_sound_secret = Секрет изменился
eyes_sound_bell = Звонок
eyes_sound_standing = { ROOM("B", "opening") }, ещё 1:20
eyes_welcome = Глаза закрыты. Коснись, чтобы узнать время. Свайп вверх — да, вниз — нет. Удерживай, чтобы выйти. Попробуй.
eyes_one_control = Весь экран становится одной кнопкой.
eyes_has_voice = Телефон говорит, что происходит, но секретов не выдаёт. С наушником удобнее.
eyes_no_voice = В этом браузере нет голоса, так что выучи звуки.
eyes_auto_lock = Отключи автоблокировку или иногда касайся экрана: заблокированный телефон молчит.
eyes_hear_sounds = Послушать звуки
eyes_notes_meaning =
    По касанию звучит одна низкая нота для { ROOM("A", "gen") } или две для { NAMED("B") ->
        [yes] { ROOM("B", "gen") }
       *[no] B
    }, затем длинная нота на каждую минуту и писк на каждые десять секунд.
eyes_start = Закрыть глаза
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = Вне комнат.
eyes_nobody_asks =
    { $yes ->
        [yes] Это значит «да». Сейчас никто не спрашивает.
       *[no] Это значит «нет». Сейчас никто не спрашивает.
    }
eyes_answered =
    { $yes ->
        [yes] да.
       *[no] нет.
    }
eyes_no_room = Вне комнат
eyes_reconnecting = Подключаемся.
eyes_failed = Не получилось.
eyes_opened = Глаза открыты.
eyes_open_them = Открой глаза.
eyes_up_for_yes = Свайп вверх — да
eyes_down_for_no = Свайп вниз — нет
eyes_idle = Коснись, чтобы узнать время. Удерживай, чтобы выйти.
eyes_title = Вслепую
eyes_leave = Выйти
eyes_time_is_up = Время вышло.
eyes_ask_send = В заложниках: { $names }. Отправить?
eyes_ask_pick = { $name }. Выбрать заложником?
eyes_ask_arrived = Иди в { ROOM($room, "acc") }. Ты на месте?
eyes_ask_lead = { $name } предлагает тебе лидерство. Принять?
eyes_ask_share =
    { $what ->
        [colour] { $name } предлагает сверить цвета. Принять?
       *[card] { $name } предлагает сверить карты. Принять?
    }
eyes_ask_back = У тебя отметка «отсутствует». Ты снова здесь?
eyes_ask_begin = Все в своих комнатах, можно начинать игру?
eyes_ask_reveal = Твоя очередь. Показать карту комнате?
eyes_time_left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] Ещё { $seconds } секунда.
                [few] Ещё { $seconds } секунды.
                [many] Ещё { $seconds } секунд.
               *[other] Ещё { $seconds } секунд.
            }
        [one]
            { $seconds ->
                [0] Ещё { $minutes } минута.
                [one] Ещё { $minutes } минута { $seconds } секунда.
                [few] Ещё { $minutes } минута { $seconds } секунды.
                [many] Ещё { $minutes } минута { $seconds } секунд.
               *[other] Ещё { $minutes } минута { $seconds } секунд.
            }
        [few]
            { $seconds ->
                [0] Ещё { $minutes } минуты.
                [one] Ещё { $minutes } минуты { $seconds } секунда.
                [few] Ещё { $minutes } минуты { $seconds } секунды.
                [many] Ещё { $minutes } минуты { $seconds } секунд.
               *[other] Ещё { $minutes } минуты { $seconds } секунд.
            }
        [many]
            { $seconds ->
                [0] Ещё { $minutes } минут.
                [one] Ещё { $minutes } минут { $seconds } секунда.
                [few] Ещё { $minutes } минут { $seconds } секунды.
                [many] Ещё { $minutes } минут { $seconds } секунд.
               *[other] Ещё { $minutes } минут { $seconds } секунд.
            }
       *[other]
            { $seconds ->
                [0] Ещё { $minutes } минут.
                [one] Ещё { $minutes } минут { $seconds } секунда.
                [few] Ещё { $minutes } минут { $seconds } секунды.
                [many] Ещё { $minutes } минут { $seconds } секунд.
               *[other] Ещё { $minutes } минут { $seconds } секунд.
            }
    }
eyes_round = Раунд { $round }.
eyes_no_clock = Без таймера.
eyes_secret_changed = Один из твоих секретов изменился. Удерживай, чтобы выйти, и прочти его.
eyes_shared = Сверка состоялась.
eyes_shown = Тебе что-то показали.
