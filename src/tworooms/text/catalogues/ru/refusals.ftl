refusals_host_only = Это может только ведущий.
refusals_players_only = Это может только игрок.

refusals_not_started = Игра ещё не началась.
refusals_leaders_first = Сначала обеим комнатам нужен новый лидер.
refusals_in_opening = Во время стартового показа больше ничего не происходит.
refusals_in_round = Во время раунда так нельзя.
refusals_after_bell = Звонок уже прозвенел.
refusals_after_last_exchange = Последний обмен уже прошёл.
refusals_game_over = Игра окончена.
refusals_paused = Игра на паузе.
refusals_too_late = Поздно: игра уже ушла вперёд.
refusals_no_such_player = В этой игре нет такого игрока.
refusals_in_no_room = Ты вне комнат, поэтому можешь только говорить.
refusals_you_are_away = У тебя отметка «отсутствует». Сначала сообщи, что ты снова здесь.
refusals_hostages_final = Заложники этой комнаты уже утверждены.
refusals_yourself = Выбери кого-нибудь другого.
refusals_repeated = Называй каждого игрока только раз.
refusals_other_room = { $name } не в твоей комнате.
refusals_not_across = { $name } не в другой комнате.
refusals_is_away = { $name } отсутствует.

refusals_untimed = В этой игре нет таймера.
refusals_started = Игра уже началась.
refusals_cannot_pause = Ставить и снимать паузу может только ведущий или лидер.
refusals_already_paused = Игра уже на паузе.
refusals_not_paused = Игра не на паузе.

refusals_has_leader = В этой комнате уже есть лидер.
refusals_self_appointed = Назначить тебя должен кто-то другой.
refusals_not_leader = Это может только лидер комнаты.
refusals_no_offer = Тебе никто не предлагает лидерство.
refusals_lead_seized = Лидерство захвачено, так что в этом раунде голосования нет.
refusals_led_last = { $name } — лидер прошлого раунда.
refusals_hand_back = { $name } — игрок, передавший тебе лидерство. В этом раунде вернуть его нельзя.
refusals_already_leads = { $name } уже лидер.

refusals_before_bell = Заложников отправляют после звонка.
refusals_leader_stays = Лидера отправить нельзя.
refusals_others_are_free = Задержанные идут, только если не хватает свободных.
refusals_held = { $name } в этом раунде под охраной.
refusals_hostage_count =
    { $count ->
        [one] В этом раунде каждая комната отправляет { $count } игрока.
        [few] В этом раунде каждая комната отправляет { $count } игроков.
        [many] В этом раунде каждая комната отправляет { $count } игроков.
       *[other] В этом раунде каждая комната отправляет { $count } игроков.
    }

refusals_lapsed = Этот запрос уже нельзя выполнить.
refusals_secret_cards = В этой игре карты тайные.
refusals_no_colours = В этой игре карты показывают только целиком.
refusals_face_up = Твоя карта уже открыта.
refusals_not_asked = Этот игрок не предлагает тебе сверку.
refusals_request_changed =
    { $what ->
        [card] { $name } теперь предлагает сверить карты, а не цвета. Ничего не показано.
       *[colour] { $name } теперь предлагает сверить цвета, а не карты. Ничего не показано.
    }
refusals_not_asking = Ты никому не предлагаешь сверку.
refusals_not_your_turn = Сейчас не твоя очередь.
refusals_condition = У тебя состояние { FORM($condition, "as") }. { $meaning }

refusals_no_power = У твоей карты нет умения.
refusals_power_spent = Твоё умение уже использовано.
refusals_power_spent_this_round = В этом раунде твоё умение уже использовано.
refusals_power_in_last_round = Твоё умение нельзя применять в последнем раунде.
refusals_power_before_last_round = Твоё умение можно применить только в последнем раунде.
refusals_cursed = На тебе проклятие, а для твоего умения нужны слова.
refusals_nobody_can_move = Заложники одной из комнат утверждены, так что больше никто перейти не может.
refusals_room_not_larger = В твоей комнате должно быть больше игроков, чем в другой.
refusals_room_not_smaller = В твоей комнате должно быть меньше игроков, чем в другой.
refusals_room_not_even = В твоей комнате должно быть чётное число игроков.
refusals_target_count =
    { $count ->
        [one] Твоё умение применяется к { $count } игроку.
        [few] Твоё умение применяется к { $count } игрокам.
        [many] Твоё умение применяется к { $count } игрокам.
       *[other] Твоё умение применяется к { $count } игрокам.
    }

refusals_not_time_to_call = Догадки называют после последнего обмена, до раскрытия карт.
refusals_no_call = Тебе не нужно ничего называть.
refusals_call_comes_later = Перед твоей догадкой идёт другая.
refusals_bad_call = Такого варианта нет.
refusals_possible_calls =
    { $count ->
        [1] Назови вариант: { $first }.
        [2] Назови вариант: { $first } или { $last }.
       *[3] Назови вариант: { $first }, { $second } или { $last }.
    }

refusals_back_for_another = За другого игрока это может сделать только ведущий.
refusals_no_call_awaited = Сейчас никаких догадок не ждут.
refusals_already_away = { $name } уже отсутствует.
refusals_not_away = { $name } и так на месте.
refusals_no_draw_needed = В { ROOM($room, "prep") } сейчас не нужно выбирать лидера жребием.
refusals_room_not_awaited = Игра не ждёт { ROOM($room, "acc") }.

refusals_nothing_to_take_back = Нет ответа, который можно отменить.
refusals_not_in_the_app = В этой игре это делают вживую, а не в приложении.
refusals_not_an_answer = Такого варианта ответа нет.
refusals_no_sudden_end = Сейчас сверка с этой картой не может закончить игру.
refusals_already_ready = В { ROOM($room, "prep") } уже всё готово.
refusals_name_count =
    { $count ->
        [one] Назови { $count } игрока.
        [few] Назови { $count } игроков.
        [many] Назови { $count } игроков.
       *[other] Назови { $count } игроков.
    }
refusals_hostages_elsewhere = Заложники должны быть в { ROOM($room, "prep") }.
