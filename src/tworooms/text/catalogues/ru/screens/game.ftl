game_no_clock = Без таймера
game_round_of = Раунд <b>{ $round } из { $rounds }</b>
game_you_asked =
    { $what ->
        [colour] Ты предлагаешь сверить цвета. Отвечает { $name }.
       *[card] Ты предлагаешь сверить карты. Отвечает { $name }.
    }
game_majority =
    { $votes ->
        [one] Для смены лидера нужен { $votes } голос.
        [few] Для смены лидера нужно { $votes } голоса.
        [many] Для смены лидера нужно { $votes } голосов.
       *[other] Для смены лидера нужно { $votes } голосов.
    }
game_bell_soon = Скоро звонок.
game_time_is_up = Время вышло!
game_my_card = Моя карта
game_hold_to_read = Держи, чтобы прочесть карту
game_you_are_in_room = Ты в { ROOM($room, "prep") }
game_go_to_room = Иди в { ROOM($room, "acc") }
game_with_others = с тобой ещё { $count }
game_with = с тобой: { $names }
game_choose_answer = Сначала выбери ответ.
game_make_call = Назвать
game_my_card_button = Моя карта <small>нажми и держи</small>
game_seen = Досье
game_show = Показ
game_power = Умение
game_cards_in_game = Карты в этой игре
game_mark =
    { $away ->
        [yes] Отсутствует
       *[no] Снова здесь
    }
game_add_time = Ещё 30 с
game_ring_bell = Дать звонок
game_make_host = В ведущие
game_remove = Убрать
game_manage_players = Список игроков
game_away_meaning = У отсутствующего остаются карта и комната, но его никто не ждёт.
game_abandon_question = Прервать эту игру?
game_abandon_meaning = Все вернутся в лобби, и никто не победит.
game_keep_playing = Играть дальше
game_abandon = Прервать
game_draw_leader = Жребий: { ROOM($room) }
game_move_room_on = Не ждать: { ROOM($room) }
game_move_on = Не ждать
game_unlock_party = Открыть вход
game_lock_party = Закрыть вход
game_rules_in_force = Правила этой игры
game_who_is_where = Кто где
game_pause = Пауза
game_resume = Дальше
game_abandon_game = Прервать игру
game_read_without_holding = Читать карту без удержания
game_arrived = Я в { ROOM($room, "prep") }
game_old_room_is_deaf = Прежняя комната больше не слышит тебя в чате. Выйди из её созвона, если он есть.
game_last_exchange = Это был последний обмен. Скорее!
game_sent_across = Тебя отправили в другую комнату.
game_ready_to_swap = готовы к обмену
game_roamer = { $name } ({ $card }) может говорить в обеих комнатах.
game_players = Игроки
game_has_votes = Голоса за: { $names }.
game_vote_for_them = Голосовать за этого игрока
game_vote_for_myself = Голосовать за себя
game_face_up = Карта этого игрока открыта. Зажми «Досье», чтобы прочесть.
game_nothing_to_do = Сейчас ничего сделать нельзя.
game_appoint = Назначить лидером
game_leads_at_once = Сразу станет лидером
game_votes_needed =
    { $votes ->
        [one] Нужен { $votes } голос
        [few] Нужно { $votes } голоса
        [many] Нужно { $votes } голосов
       *[other] Нужно { $votes } голосов
    }
game_offer_lead = Предложить лидерство
game_take_back_vote = Отозвать голос
game_show_my_card = Показать карту
game_show_my_colour = Показать цвет
game_nothing_back = В ответ не покажут
game_share_cards = Сверить карты
game_share_colours = Сверить цвета
game_quicker =
    { $colours ->
        [yes] Быстрее: зажми имя и сдвинь вверх для карт или вниз для цветов.
       *[no] Быстрее: зажми имя и сдвинь вверх, чтобы сверить карты.
    }
game_pad_vote = Голос
game_pad_unvote = Снять голос
game_pad_appoint = Назначить
game_pad_offer = Отдать пост
game_rest_first = Подержи палец на имени, потом сдвигай.
game_stay_on_pad = Держи палец, пока не заполнится.
game_shared_already =
    { $what ->
        [colour] Цвета уже сверены
       *[card] Карты уже сверены
    }
game_find_hint = 12 или А
game_jump_to = С номера { $number }
game_your_badge = Твой значок
game_calling_other_room = Другая комната ждёт тебя
game_other_room_waits = <b>Другая комната ждёт.</b> Отметь { $count } и отправь.
game_my_power = Моё умение
game_power_used = Умение применено.
game_use_power = Применить умение
game_choose = Выбери { $count }
game_choose_in_room = Выбери { $count } в { ROOM($room, "prep") }
game_choose_more = Выбери ещё { $count }.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> хочет сверить цвета
               *[other] <b>{ $name }</b> хочет сверить цвета (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> хочет сверить карты
               *[other] <b>{ $name }</b> хочет сверить карты (+{ $more })
            }
    }
game_send_across = <b>{ $names }</b> — отправить?
game_tick_to_send = Отметь заложников: { $count }.
game_calling_lead = { $name } предлагает тебе лидерство
game_offers_you_lead = <b>{ $name }</b> предлагает лидерство
game_calling_share = { $name } предлагает сверку
game_waiting_to_accept = Ждём, согласится ли <b>{ $name }</b>.
game_decline = Отказать
game_accept = Принять
game_accept_hint = держи и смотри
game_keep_holding = Не отпускай, чтобы увидеть.
game_eyes_only = Только для тебя
game_hold_to_see = Держи и смотри
game_you_are_away = У тебя отметка «отсутствует».
game_i_am_back = Я здесь
game_everyone_ready = Все готовы?
game_everyone_in_room = Все в своих комнатах?
game_start = Начать игру
game_calling_hostages = Комната ждёт, кого ты отправишь
game_refuse_lead = Не хочу
game_take_lead = Принять
game_calling_call = Все ждут твоей догадки
game_your_call = Все ждут твоей догадки.
game_calling_turn = Твоя очередь
game_show_the_room = Показать карту комнате?
game_pass = Пас
game_reveal = Показать
game_paused = Пауза.
game_who_can_resume = Снять её может ведущий или лидер.
game_withdraw = Отозвать
game_dismiss = Скрыть
game_next = Далее
game_tick_more = Для отправки отметь ещё { $count }.
game_send = Отправить { $count }
game_send_some = Выбрано { $ticked }/{ $count }
game_leads = Лидер: <b>{ $name }</b>
game_will_be_sent = Заложников: <b>{ $count }</b>
game_tag_votes = за: { $votes }/{ $majority }
game_tag_votes_for = голос: { $name }
game_hostage_tick = Заложник: { $name }
game_no_leader = Лидера пока нет
game_tag_asks = ждёт тебя
game_tag_asked = думает
game_tag_hostage = заложник
game_tag_turn = сейчас ходит
game_tag_held = под охраной
game_tag_leader = лидер
game_tag_face_up = в открытую
game_tag_double_vote = двойной голос
game_new_objective = <b>Твоя новая цель.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Выбери в меню «Играть вслепую», и телефон будет подсказывать.
game_task =
    { $done ->
        [yes] <b>Сделано:</b> { $text }
       *[no] <b>Задача:</b> { $text }
    }
game_seen_then = { $earlier }, потом { $later }
game_fetching_cards = Загружаем карты…
game_cards_stay_secret = В этой игре карты тайные, если на твоей не сказано иное.
game_what_i_have_seen = Моё досье
game_seen_nothing = Пока пусто. Здесь будет всё, что тебе покажут.
game_slide_for_more = Веди палец вверх, чтобы листать.
game_tag_elsewhere = не в этой комнате
game_to_whole_room =
    { $remote ->
        [yes] Всей комнате, на их экраны
       *[no] Всей комнате, на их телефоны
    }
game_turn_phone = Или разверни телефон
game_only_app_counts = Для умений в счёт идёт только сверка через приложение.
game_hold_to_show_card = Держи: показ карты
game_my_colour = Мой цвет
game_hold_to_show_colour = Держи: показ цвета
game_shown_only_in_round = Карты показывают только во время раунда.
game_card_is_known = Твою карту и так все знают.
game_reveal_card = Показать карту
game_reveal_colour = Показать цвет
game_watching =
    { $waiting ->
        [yes] Ты наблюдаешь. Сыграешь со следующей раздачи.
       *[no] Ты наблюдаешь.
    }
game_in_no_room =
    { $remote ->
        [yes] Ты вне комнат: слушай и говори в обеих.
       *[no] Ты вне комнат: ходи и говори в обеих.
    }
game_in_order =
    { $remote ->
        [yes] Не разговаривать. Ходите по очереди: твой номер — { $place }.
       *[no] Не разговаривать. Встаньте по порядку: твой номер — { $place }.
    }
game_lead_offered = { $by } предлагает лидерство. Отвечает { $to }.
game_room_ready = В { ROOM($room, "prep") } всё готово.
game_arrivals = Новые в комнате: { $names }.
game_find_your_side =
    { $first ->
        [yes] Выясни, кто на твоей стороне: зажми имя и сдвинь для сверки.
       *[no] Выясни, кто на твоей стороне.
    }
game_cards_secret_find = Карты тайные. Выясни, кто на твоей стороне.
game_keep_card_hidden = Никому не показывай карту.
game_show_nothing_yet = Карты пока не показываем!
game_new_leaders_first = Сначала каждая комната выбирает нового лидера.
game_hostages_final = Заложники твоей комнаты утверждены.
game_you_lead = Ты лидер.
game_no_whispering = Не шепчись: тебя должна слышать вся комната.
game_turn_off_auto_lock = Отключи автоблокировку, чтобы не пропустить звонок.
game_step_in = Вмешаться
game_many_offline = <b>Не в сети, { ROOM($room) }:</b> { $count } чел.
game_offline = <b>Не в сети, { ROOM($room) }:</b> { $names }
game_waiting_for_start = Ждём, когда { $name } запустит таймер.
game_waiting_for_turn = Ждём, когда { $name } покажет карту или спасует.
game_waiting_for_lead = Ждём, когда { $name } примет лидерство.
game_waiting_for_hostages = Ждём, когда { $name } отправит заложников.
game_round_is_on = Раунд идёт.
game_needs_leader = <b>Комнате нужен лидер.</b> Нажми на имя, чтобы назначить.
game_tap_a_name =
    { $sharing ->
        [yes] Зажми имя и сдвинь: сверка или голос. Нажми — остальное.
       *[no] Нажми на имя, чтобы голосовать.
    }
