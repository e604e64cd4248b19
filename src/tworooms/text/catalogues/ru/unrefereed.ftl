unrefereed_leader = Выберите нового лидера
    .stand_down = Лидер слагает полномочия.
    .appoint = Назначьте кого-то другого: нужно его согласие.
unrefereed_opening = Стартовый показ
    .line_up = Встаньте в ряд и молчите.
    .show = По очереди показывайте комнате карту или пасуйте.
unrefereed_send =
    { $count ->
        [one] Отправьте { $count } игрока
        [few] Отправьте { $count } игроков
        [many] Отправьте { $count } игроков
       *[other] Отправьте { $count } игроков
    }
unrefereed_talk_and_send =
    { $count ->
        [one] Поговорите и отправьте { $count } игрока
        [few] Поговорите и отправьте { $count } игроков
        [many] Поговорите и отправьте { $count } игроков
       *[other] Поговорите и отправьте { $count } игроков
    }
unrefereed_pick =
    { $count ->
        [one] Лидер называет своей комнате { $count } игрока. Себя назвать нельзя.
        [few] Лидер называет своей комнате { $count } игроков. Себя назвать нельзя.
        [many] Лидер называет своей комнате { $count } игроков. Себя назвать нельзя.
       *[other] Лидер называет своей комнате { $count } игроков. Себя назвать нельзя.
    }
unrefereed_pick_stands =
    { $count ->
        [one] В силе выбор лидера на момент звонка: { $count } игрок.
        [few] В силе выбор лидера на момент звонка: { $count } игрока.
        [many] В силе выбор лидера на момент звонка: { $count } игроков.
       *[other] В силе выбор лидера на момент звонка: { $count } игроков.
    }
unrefereed_leaders_meet = Лидеры встречаются между комнатами, без заложников.
unrefereed_change_rooms = Когда оба готовы, заложники одновременно меняются комнатами.

unrefereed_take_card_aside = { $card }, поменяй свою карту на отложенную.
unrefereed_second_chance = { $cards }: если ты уже не можешь победить, в конце будешь угадывать исход.
unrefereed_step_forward_by_name = { $name } ({ $card }), шаг вперёд. { $question }
unrefereed_step_forward = { $card }, шаг вперёд. { $question }

unrefereed_ask_sudden_end = Не показывайте карты. Закончилась ли игра из-за сверки до последнего обмена?
    .hint = Если да, дальше отвечайте так, как всё было в момент той сверки.
unrefereed_ask_share_room = В какой комнате была эта сверка?
unrefereed_ask_call =
    { $about ->
        [buried_card] Не показывайте карты. { $card }, выйди вперёд и назови карту в сбросе.
        [player] Не показывайте карты. { $card }, выйди вперёд и назови игрока.
        [honour] Не показывайте карты. { $card }, выйди вперёд и под честное слово скажи, достигнута ли твоя цель.
        [second_chance] Не показывайте карты. { $card }, если к началу последнего раунда твоя цель уже была провалена, выйди вперёд. Кто, по-твоему, победил?
       *[outcome] Не показывайте карты. { $card }, выйди вперёд. Кто, по-твоему, победил?
    }
unrefereed_ask_buried = Какая карта была в сбросе?
unrefereed_ask_room = В какой комнате { $card }?
unrefereed_ask_shared = Была ли у { FORM($card, "gen") } сверка карт { FORM($other, "with") }?
unrefereed_since_dealt = Считайте только сверки с тех пор, как карта «{ $card }» в последний раз сменила владельца.
unrefereed_ask_set_aside = Карта «{ $card }» всё ещё отложена для { FORM($taker, "gen") }?
unrefereed_ask_condition = Есть ли у { FORM($card, "gen") } состояние { FORM($conditions, "as") }?
unrefereed_ask_all_players = Все игроки — { FORM($condition, "is") }?
    .hint = Погибшие тоже считаются.
unrefereed_ask_all_survivors = Все выжившие — { FORM($condition, "is") }?
unrefereed_skip_fallen = Не считайте { FORM($card, "acc") }: этот игрок погиб.
unrefereed_skip_roamers = Не считайте тех, кто вне комнат.

unrefereed_done = Готово
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Никто не выходит
unrefereed_no_holder = Этой карты ни у кого нет
unrefereed_another_card = Другая карта
unrefereed_sudden_share = { $card }: сверка карт { FORM($other, "with") }
unrefereed_winning_share =
    { $what ->
        [card] { $card }: сверка карт
        [colour] { $card }: сверка цветов
       *[either] { $card }: сверка карт или цветов
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { $card }: сверка карт, и до неё не было состояния { FORM($conditions, "as") }
        [colour] { $card }: сверка цветов, и до неё не было состояния { FORM($conditions, "as") }
       *[either] { $card }: сверка карт или цветов, и до неё не было состояния { FORM($conditions, "as") }
    }
