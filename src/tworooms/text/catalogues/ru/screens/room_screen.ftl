room_screen_title = Экран комнаты
room_screen_directions = Телевизор, планшет или запасной телефон могут показывать таймер и давать звонок для всей комнаты. Секретов они не покажут. Открой на устройстве этот адрес:
room_screen_open_here = Открыть здесь, в новой вкладке
room_screen_set_up = Настроить экран
room_screen_full_screen = Во весь экран
room_screen_leave = Закрыть этот экран
room_screen_scan_to_join = Сканируй и входи
room_screen_players = Игроки
room_screen_keep_hidden = Не показывайте карты
room_screen_buried = В сбросе: { $card }
room_screen_latecomers = Только пришли? Код { $code } — и вы в следующей игре.
room_screen_count =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игроков
    }
room_screen_waiting =
    { $locked ->
        [yes] Вход закрыт, ждём раздачи
       *[no] Ждём раздачи
    }
