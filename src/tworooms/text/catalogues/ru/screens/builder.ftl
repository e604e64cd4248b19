builder_playsets = Наборы
builder_cards = Карты
builder_settings = Настройки
builder_saved = Мои
builder_delete_warning = Набор «{ $name }» исчезнет с этого устройства навсегда.
builder_title = Карты и правила
builder_undo = Отмена
builder_done = Готово
builder_deck = Колода
builder_warning = Внимание:
builder_ready = Можно раздавать.
builder_more = Ещё
builder_easy = Легко
builder_medium = Средне
builder_hard = Сложно
builder_fewer_players = Меньше игроков
builder_more_players = Больше игроков
builder_none_suggested = На столько игроков набора нет. Попробуй сюрприз или один из остальных.
builder_other_playsets = Другие наборы
builder_open_saved = Открыть, отправить, удалить
builder_use = Взять
builder_basic_cards = Базовые карты
builder_basic_cards_fill = Остальные места займут базовые карты.
builder_basic_cards_only = Здесь только базовые карты.
builder_find = Найти карту
builder_find_hint = Название или эффект
builder_which_cards = Какие карты
builder_all_cards = Все карты
builder_chosen = В колоде
builder_blue_and_red = Синие и красные
builder_grey = Серые
builder_green = Зелёные
builder_own_cards = Свои карты
builder_expansion = Дополнение
builder_difficulty = Сложность
builder_any_difficulty = Любая сложность
builder_show_all = Показать все карты
builder_repeatable = Эту пару можно повторять.
builder_edition = Редакция
builder_standard = Стандартная редакция
builder_standard_hint = Коробочная игра со всеми продвинутыми персонажами.
builder_parlour = Салонная редакция
builder_parlour_hint = Народная игра: VIP, меньше карт, заложников выбирают до звонка.
builder_rounds = Раунды
builder_three_rounds = Три раунда
builder_three_rounds_hint = Обычная игра на любое число игроков.
builder_five_rounds = Пять раундов
builder_five_rounds_hint = Игра подлиннее, от 11 игроков.
builder_clock = Таймер
builder_classic = Классика
builder_classic_hint = Каждый раунд на минуту короче, последний — одна минута.
builder_equal = Равные раунды
builder_equal_hint = По три минуты.
builder_untimed = Без таймера
builder_untimed_hint = Раунд кончается, когда готовы оба лидера.
builder_own_lengths = Своё время
builder_own_lengths_hint = Задай каждый раунд: от десяти секунд до часа.
builder_showing = Показ
builder_show_auto = Автоматически
builder_show_auto_hint = Что лучше подходит к этим картам и числу игроков.
builder_show_none = Тайные карты
builder_show_none_hint = Говори что угодно, но ничего не показывай.
builder_show_card = Карты целиком
builder_show_card_hint = Показывай карту целиком или никак.
builder_show_colour = Карты или цвета
builder_show_colour_hint = Можно показать и один только цвет. Лучше от 11 игроков.
builder_variations = Варианты
builder_public_talk = Только вслух
builder_public_talk_hint = Шептаться нельзя: слышать должна вся комната.
builder_new_leader = Каждый раунд новый лидер
builder_new_leader_hint = После обмена обе комнаты выбирают кого-то другого.
builder_opening_reveal = Стартовый показ
builder_opening_reveal_hint = Перед раундом все по очереди показывают карту или пасуют.
builder_bury = Сброс карты
builder_bury_hint = Одна добавочная карта не достаётся никому. Только в стандартной редакции.
builder_save_these = Сохранить карты и настройки
builder_nothing_saved = Пока ничего не сохранено. Сохрани набор, чтобы сыграть снова или поделиться им.
builder_save_title = Сохранить набор
builder_name = Название
builder_blurb = В чём изюминка (необязательно)
builder_save = Сохранить
builder_saved_notice = Сохранено на этом устройстве.
builder_name_first = Сначала дай название.
builder_replace = Заменить старый
builder_storage_failed = Не сохранено: хранилище браузера заполнено или отключено.
builder_export_instead = Выгрузить в файл
builder_delete = Удалить
builder_delete_question = Удалить этот набор?
builder_delete_it = Удалить
builder_keep_it = Оставить
builder_share = Отправить
builder_share_title = Поделиться набором
builder_link = Ссылка
builder_copy_link = Копировать
builder_link_copied = Ссылка скопирована.
builder_link_selected = Ссылка выделена: скопируй её.
builder_send_link = Отправить
builder_link_hint = В ссылке — весь набор. Тот, кто ведёт свою игру, может вставить её на вкладке «Мои».
builder_show_qr = Показать QR-код
builder_scan = Сканируй и открой
builder_qr = Ссылка в виде QR-кода
builder_too_long_for_qr = Этот набор не помещается в QR-код. Скопируй ссылку в сообщение или выгрузи его в файл.
builder_export = Выгрузить в файл
builder_import = Загрузить файл
builder_not_imported = Ничего не загружено
builder_wont_open = Набор не открывается
builder_try_again = Повторить
builder_shared_with_you = С тобой поделились набором
builder_host_it = Сыграть
builder_save_here = Сохранить у себя
builder_link_damaged = Ссылка обрезана, повреждена или создана в более новой версии игры. Попроси прислать её целиком или передать набор файлом.
builder_name_taken = У тебя уже есть набор «{ $name }». Измени название, чтобы сохранить оба.
builder_kept_for = Браузер хранит их только для адреса { $address }. Чтобы сохранить набор насовсем, открой его, нажми «Отправить» и выгрузи в файл.
builder_no_match =
    { $edition ->
        [parlour] В салонной редакции таких особых карт нет.
       *[standard] В стандартной редакции таких особых карт нет.
    }
builder_places_left =
    { $left ->
        [0] Колода на { $players } · мест нет
        [one] Колода на { $players } · ещё { $left } место
        [few] Колода на { $players } · ещё { $left } места
        [many] Колода на { $players } · ещё { $left } мест
       *[other] Колода на { $players } · ещё { $left } мест
    }
builder_players_range = · игроков: { $fewest }–{ $most }
builder_use_playset = Взять «{ $name }»
builder_add = Добавить: { $name }
builder_remove = Убрать: { $name }
builder_not_on_one_phone = Не для одного телефона. { $reason }
builder_surprise = Сюрприз: { $cards }.
builder_no_surprise = Сюрприз: такой малой компании подходят только базовые карты.
builder_surprise_us = Удиви нас <small>случайной колодой на { $players }</small>
builder_good_for = Подходят на { $players } чел. <small>сейчас здесь: { $present }</small>
builder_copies =
    { $copies ->
        [1] В колоде.
       *[other] В колоде: { $copies } шт.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = Вместе с ней: { $cards }.
builder_length =
    { $unit ->
        [minutes] Раунд { $round }, минуты
       *[seconds] Раунд { $round }, секунды
    }
builder_unit =
    { $unit ->
        [minutes] мин
       *[seconds] сек
    }
builder_round = Раунд { $round }
builder_set_aside =
    { $cards ->
        [0] Карты, которых нет в редакции, сохранятся на потом.
        [one] Отложено до смены редакции: { $cards } карта.
        [few] Отложено до смены редакции: { $cards } карты.
        [many] Отложено до смены редакции: { $cards } карт.
       *[other] Отложено до смены редакции: { $cards } карт.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] Отложено до смены редакции: сброс.
        [one] Отложено до смены редакции: { $cards } карта и сброс.
        [few] Отложено до смены редакции: { $cards } карты и сброс.
        [many] Отложено до смены редакции: { $cards } карт и сброс.
       *[other] Отложено до смены редакции: { $cards } карт и сброс.
    }
