planning_players = Прикинуть на
planning_one_fewer = Прикинуть на одного меньше
planning_one_more = Прикинуть на одного больше
planning_back = Вернуться к тем, кто здесь
planning_ready = Готово на { $players } чел.
planning_places_left =
    { $left ->
        [0] Прикидка на { $players } · мест нет
        [one] Прикидка на { $players } · ещё { $left } место
        [few] Прикидка на { $players } · ещё { $left } места
        [many] Прикидка на { $players } · ещё { $left } мест
       *[other] Прикидка на { $players } · ещё { $left } мест
    }
planning_also_changes = Изменятся не только карты:
planning_change =
    { $setting ->
        [edition] Редакция теперь: { $now }.
        [rounds] Раунды теперь: { $now }.
        [timing] Таймер теперь: { $now }.
       *[showing] Показ теперь: { $now }.
    }
planning_odd_card_changes = Меняется лишняя карта.
planning_turned_on = Включается: { $options }.
planning_turned_off = Выключается: { $options }.
planning_use_in_party = Взять на вечеринку { $code }
planning_use_in_game = Взять в открытую игру
planning_party_is_playing = На этой вечеринке идёт игра. Открой ссылку снова, когда все вернутся в лобби.
planning_kept_by_server = Компьютер, на котором идёт игра, хранит копию, так что смена его адреса им не страшна.
