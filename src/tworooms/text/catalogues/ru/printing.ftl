printing_players = Печатная колода рассчитана на число игроков от { $fewest } до { $most }.
printing_title =
    { $players ->
        [one] Two Rooms and a Boom: карты на { $players } игрока
        [few] Two Rooms and a Boom: карты на { $players } игроков
        [many] Two Rooms and a Boom: карты на { $players } игроков
       *[other] Two Rooms and a Boom: карты на { $players } игроков
    }
printing_advice = Печатай в реальном размере с двух сторон, с переворотом по короткому краю. Режь с этой стороны.
printing_spare = Запасная. В колоду не кладите.
printing_band =
    { $colour ->
        [blue] Синий
        [red] Красный
        [grey] Серый
        [green] Зелёный
        [black] Чёрный
       *[unknown] Неизвестно
    }

printing_leader = ЛИДЕР
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = Держи её у всех на виду.

printing_chart_round = Раунд
printing_chart_time = Время
printing_chart_hostages = Заложники по числу игроков
printing_chart_sent = Заложники
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+

printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Салонная редакция
       *[standard] Стандартная редакция
    }
printing_rules_for =
    { $players ->
        [one] Правила на { $players } игрока
        [few] Правила на { $players } игроков
        [many] Правила на { $players } игроков
       *[other] Правила на { $players } игроков
    }
printing_deck_heading =
    { $count ->
        [one] Колода: { $count } карта
        [few] Колода: { $count } карты
        [many] Колода: { $count } карт
       *[other] Колода: { $count } карт
    }
printing_deck = { $copies }.
printing_copies = { $card } × { $count }
printing_credits = Игру Two Rooms and a Boom придумали Алан Гердинг и Шон Маккой, издатель — Tuesday Knight Games. Эти карты неофициальные. Нравится игра — купите коробку. Эмблемы (перекрашены): Lorc, Delapouite и другие авторы game-icons.net, лицензия CC BY 3.0.
