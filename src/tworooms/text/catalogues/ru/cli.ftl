cli_cannot_read = Не удаётся прочесть файл: { $cause }.
cli_cannot_write = Не удаётся записать «{ $file }»: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] нет такого файла или каталога
        [ENOTDIR] это не каталог
        [EACCES] отказано в доступе
        [ENOSPC] на устройстве нет места
       *[other] { $report }
    }
cli_folder_not_game = Это папка. Укажи файлы игр в ней.
cli_folder_not_playset = Это папка. Укажи файл набора в ней.
cli_no_playset = Нет такого файла или набора.
cli_playsets = Наборы: { $names }.
cli_other_edition = Этот набор — для { FORM($edition, "prep") } редакции.

cli_game =
    { $rounds ->
        [one] { CAPITAL($edition) } редакция, { cli_player_count }, { $rounds } раунд
        [few] { CAPITAL($edition) } редакция, { cli_player_count }, { $rounds } раунда
        [many] { CAPITAL($edition) } редакция, { cli_player_count }, { $rounds } раундов
       *[other] { CAPITAL($edition) } редакция, { cli_player_count }, { $rounds } раундов
    }
cli_player_count =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игроков
    }
cli_the_deal = Раздача
cli_round = Раунд { $round }
cli_the_end = Финал
cli_winners = Победители
cli_losers = Проигравшие
cli_nobody = Никто.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Не окончена: карты розданы.
        [leaders] Не окончена: раунд { $round } ждёт новых лидеров.
        [opening] Не окончена: в раунде { $round } идёт стартовый показ.
        [round] Не окончена: идёт раунд { $round }.
        [choosing] Не окончена: раунд { $round } ждёт заложников.
       *[calls] Не окончена: ещё не названа догадка.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Не окончена: карты розданы, игра на паузе.
        [leaders] Не окончена: раунд { $round } ждёт новых лидеров, игра на паузе.
        [opening] Не окончена: в раунде { $round } идёт стартовый показ, игра на паузе.
        [round] Не окончена: идёт раунд { $round }, игра на паузе.
        [choosing] Не окончена: раунд { $round } ждёт заложников, игра на паузе.
       *[calls] Не окончена: ещё не названа догадка, игра на паузе.
    }

cli_edition =
    { $cards ->
        [one] { CAPITAL($edition) } редакция: { $cards } карта
        [few] { CAPITAL($edition) } редакция: { $cards } карты
        [many] { CAPITAL($edition) } редакция: { $cards } карт
       *[other] { CAPITAL($edition) } редакция: { $cards } карт
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = игроков: от { $fewest } до { $most }
cli_players_from = игроков: от { $fewest }
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: нет
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = Остальные места занимают обычные карты команд.
cli_problem = Проблема: { $problem }

cli_cannot_print = Нельзя напечатать на такое число игроков: { $players }. { $reason }
cli_output_is_folder = «{ $file }» — это папка. Укажи файл, например cards.pdf.
cli_output_is_special = «{ $file }» — не обычный файл. Укажи обычный, например cards.pdf.
cli_output_is_read_only = Не удаётся записать «{ $file }»: файл только для чтения.
cli_note = Примечание: { $note }
cli_wrote =
    { $cards ->
        [one] Записан файл { $file }: { $cards } карта, две карты лидера и правила.
        [few] Записан файл { $file }: { $cards } карты, две карты лидера и правила.
        [many] Записан файл { $file }: { $cards } карт, две карты лидера и правила.
       *[other] Записан файл { $file }: { $cards } карт, две карты лидера и правила.
    }
cli_how_to_print = Печатай в реальном размере с двух сторон, с переворотом по короткому краю.

cli_no_games = Нужна хотя бы одна игра.
cli_choose_players = Выбери число игроков от { $fewest } до { $most }.
cli_cannot_deal = Это нельзя раздать на такое число игроков: { $players }. { $reason }
cli_playing = Играем
cli_bot_play =
    { $games ->
        [one] Игра ботов: { $games } партия, игроков — { $players }, { $deck }
        [few] Игра ботов: { $games } партии, игроков — { $players }, { $deck }
        [many] Игра ботов: { $games } партий, игроков — { $players }, { $deck }
       *[other] Игра ботов: { $games } партий, игроков — { $players }, { $deck }
    }
cli_basic_deck = базовая колода
cli_policies = Синие — { $blue }, красные — { $red }, серые — { $grey }.
cli_policy =
    { $policy ->
        [random] случайные
        [trusting] доверчивые
        [honest] честные
       *[smart] умные
    }
cli_chat =
    { $on ->
        [yes] Чат включён.
       *[no] Чат выключен.
    }
cli_seed = Зерно генератора: { $seed }.
cli_winner = Победитель
cli_card_dealt = Карта при раздаче
cli_wins = Победы
cli_interval = 95%-й интервал
cli_between = от { $low } до { $high }
cli_stuck =
    { $games ->
        [one] { $games } игра зависла и никому не засчитана.
        [few] { $games } игры зависли и никому не засчитаны.
        [many] { $games } игр зависли и никому не засчитаны.
       *[other] { $games } игр зависли и никому не засчитаны.
    }
cli_bot_caveat = Это цифры по играм ботов. Люди блефуют и разговаривают, у них выйдет иначе.

cli_ready = Two Rooms and a Boom: всё готово.
cli_open = Открой { $url } и нажми «Создать игру».
cli_scan = Гости в той же сети Wi-Fi сканируют код выше или код в лобби.
cli_other_addresses = Если телефоны не видят этот адрес, попробуй { $urls }.
cli_demo = Твоя игра с ботами: { $url }
cli_how_to_stop = Чтобы остановить, нажми Ctrl+C.
