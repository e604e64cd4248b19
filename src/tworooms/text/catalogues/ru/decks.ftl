decks_no_such_card = Карты { $typed } нет.
decks_did_you_mean = Может быть, «{ $meant }»?
decks_other_edition = Карта «{ $card }» есть в { FORM($home, "prep") } редакции, а не в { FORM($edition, "prep") }.
decks_more_unknown =
    { $count ->
        [one] В этой редакции нет ещё { $count } выбранной карты.
        [few] В этой редакции нет ещё { $count } выбранных карт.
        [many] В этой редакции нет ещё { $count } выбранных карт.
       *[other] В этой редакции нет ещё { $count } выбранных карт.
    }
decks_only_once = Карта «{ $card }» может быть в колоде только одна, а не { $count }.
decks_unequal_pair = Команды должны быть равны, но карт «{ $card }» — { $count }, а карт «{ $twin }» — { $fewer }.
decks_needs_companions = Для карты «{ $card }» нужно взять в колоду { FORM($cards, "acc") }.
decks_clash = { $card } не может быть в одной колоде { FORM($other, "with") }.
decks_needs_burying = Для { FORM($cards, "gen") } нужна карта в сбросе.
decks_edition_buries_none = В { FORM($edition, "prep") } редакции нет сброса.
decks_burying_needs = Для сброса нужны дублёры — { $cards } — на случай, если туда попадёт { $principals }.
decks_secret_opening = Стартовый показ невозможен при тайных картах.
decks_needs_showing = { $card } не подходит для игры с тайными картами.
decks_needs_colours = { $card } подходит только для игры, где можно показывать цвета.
decks_round_length = Раунд длится от { $shortest } до { $longest } сек.
decks_round_count = Раундов — { $rounds }, а длительностей в списке — { $count }.
decks_hostage_rounds = Раундов в игре бывает от 1 до { $most }, а в списке заложников их { $count }.
decks_no_hostage = В каждом раунде каждая комната отправляет хотя бы одного заложника.
decks_too_many_hostages = Игроков в комнатах — { $players }, поэтому каждая может отправить не больше { $most }: лидер остаётся.
decks_not_odd_card = { $card } не может занять лишнее место. Для него нужна серая карта, которой не требуются другие карты или настройки.
decks_names_unknown = В цели { FORM($card, "gen") } названа неизвестная карта.
decks_too_few_for_cards =
    { $count ->
        [one] Нужен ещё { $count } игрок: с этими картами минимум — { $fewest }.
        [few] Нужно ещё { $count } игрока: с этими картами минимум — { $fewest }.
        [many] Нужно ещё { $count } игроков: с этими картами минимум — { $fewest }.
       *[other] Нужно ещё { $count } игроков: с этими картами минимум — { $fewest }.
    }
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Нужен ещё { $count } игрок: минимум для игры — { $fewest }, не считая Послов.
                [few] Нужно ещё { $count } игрока: минимум для игры — { $fewest }, не считая Послов.
                [many] Нужно ещё { $count } игроков: минимум для игры — { $fewest }, не считая Послов.
               *[other] Нужно ещё { $count } игроков: минимум для игры — { $fewest }, не считая Послов.
            }
       *[no]
            { $count ->
                [one] Нужен ещё { $count } игрок: минимум для игры — { $fewest }.
                [few] Нужно ещё { $count } игрока: минимум для игры — { $fewest }.
                [many] Нужно ещё { $count } игроков: минимум для игры — { $fewest }.
               *[other] Нужно ещё { $count } игроков: минимум для игры — { $fewest }.
            }
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Нужен ещё { $count } игрок: минимум для пяти раундов — { $fewest }, не считая Послов.
                [few] Нужно ещё { $count } игрока: минимум для пяти раундов — { $fewest }, не считая Послов.
                [many] Нужно ещё { $count } игроков: минимум для пяти раундов — { $fewest }, не считая Послов.
               *[other] Нужно ещё { $count } игроков: минимум для пяти раундов — { $fewest }, не считая Послов.
            }
       *[no]
            { $count ->
                [one] Нужен ещё { $count } игрок: минимум для пяти раундов — { $fewest }.
                [few] Нужно ещё { $count } игрока: минимум для пяти раундов — { $fewest }.
                [many] Нужно ещё { $count } игроков: минимум для пяти раундов — { $fewest }.
               *[other] Нужно ещё { $count } игроков: минимум для пяти раундов — { $fewest }.
            }
    }
decks_odd_place = Одно место лишнее, а { $card } уже в колоде. Добавь или убери серую карту.

decks_no_colours = Отдельно цвет здесь не показывают, а это портит игру за { FORM($cards, "acc") }.
decks_few_for_colours = Когда игроков меньше { $fewest }, цвета быстро выдают команды.
decks_hopeless_zombies = Зомби не смогут победить: им нужны все игроки, а владелец { FORM($cards, "gen") } после замены карт остаётся человеком.
decks_idle_stand_ins = Без сброса это обычные карты команд: { $cards }.
decks_idle_healers = В этой колоде никому не нужно лечение у { FORM($cards, "gen") }.
decks_hopeless_with_immune = Зомби не смогут победить: им нужны все игроки, а { FORM($cards, "acc") } не укусить.
decks_one_round_powers = Единственный раунд — он же последний, так что у { FORM($cards, "gen") } не будет шанса применить умение.
decks_one_round_objective = С одним раундом у { FORM($cards, "gen") } нет шансов на победу.
decks_too_few_exchanges = Раундов слишком мало, чтобы отправить { FORM($cards, "acc") } в заложники столько раз, сколько требует цель.
decks_nobody_loses_early = Досрочное поражение ничего не изменит: ни одна карта в этой игре не может проиграть досрочно.
decks_namesakes = Две разные карты называются «{ $name }», и игроки могут их перепутать.
decks_equal_rooms = Комнаты будут равны, так что у { FORM($cards, "gen") } не будет шанса применить умение.
decks_odd_rooms = У { FORM($cards, "gen") } не будет шанса применить умение: игроков в обеих комнатах будет по { $size }.

decks_fix_add = Добавить { FORM($cards, "acc") }
decks_fix_drop = Убрать { FORM($cards, "acc") }
decks_fix_drop_many = Убрать эти карты ({ $count })
decks_fix_drop_unknown =
    { $several ->
        [yes] Убрать их
       *[no] Убрать её
    }
decks_fix_edition = Взять { FORM($edition, "acc") } редакцию
decks_fix_use = Взять { FORM($card, "acc") }
decks_fix_keep_one = Оставить одну
decks_fix_of_each = Взять по { $count }
decks_fix_bury = Сбросить карту
decks_fix_bury_and_add = Сбросить карту и добавить { FORM($cards, "acc") }
decks_fix_bury_none = Играть без сброса
decks_fix_allow_showing = Разрешить показ
decks_fix_allow_colours = Разрешить показ цветов
decks_fix_whole_cards = Показывать только карты
decks_fix_whole_cards_without = Показывать только карты и убрать { FORM($cards, "acc") }
decks_fix_skip_opening = Без стартового показа
decks_fix_lengths = Поставить { $lengths } сек.
decks_fix_classic_times = Взять классическое время
decks_fix_hostages = Отправлять { $counts }
decks_fix_usual_hostages = Играть обычные три раунда
decks_fix_odd_card = Взять на это место { FORM($card, "acc") }
decks_fix_no_premature_loss = Без досрочного поражения
decks_fix_three_rounds = Играть три раунда
decks_fix_basic = Играть базовыми картами
decks_fix_basic_three_rounds = Играть три раунда базовыми картами

decks_victory_by_room = Красные побеждают, если { $bomber } закончит игру в одной комнате { FORM($protected, "with") }. Если нет, побеждают синие.
decks_victory_either = В конце { $bomber } взрывает свою комнату. Синие побеждают, если выживет { $protected }. Красные — только если погибнут оба.
decks_victory_or_neither = В конце { $bomber } взрывает свою комнату. Синие побеждают, если выживет { $protected }. Если нет, то побеждают красные, когда бомба взорвалась, а иначе не побеждает ни одна команда.
decks_victory_by_life = В конце { $bomber } взрывает свою комнату. Если { $protected } выживет, побеждают синие, если нет — красные.
decks_stand_ins = У карты в сбросе есть дублёр: { $pairs }.
decks_stand_in = { $card } вместо { FORM($buried, "gen") }
decks_sudden_win = { $side } сразу побеждают, если { $card } сверит карты { FORM($other, "with") }.
decks_wins_alone = { $card } побеждает в одиночку, если ни разу не сверит карты { FORM($cards, "with") }.
decks_wins_at_once =
    { $on ->
        [card] { $card } сразу побеждает в одиночку, если сверит с кем угодно карты.
        [colour] { $card } сразу побеждает в одиночку, если сверит с кем угодно цвета.
       *[either] { $card } сразу побеждает в одиночку, если сверит с кем угодно карты или цвета.
    }
decks_own_objectives = Хоть и в команде, но побеждают только так, как написано на карте: { $cards }.
decks_only_envoys = Показывать карты нельзя никому, кроме { FORM($cards, "gen") }.
decks_dies_without = { $card } умрёт без сверки карт { FORM($helper, "with") }.
decks_second_life = Синие также побеждают, если выживет { $card }.
decks_dud_without = Бомба не сработает, если { $card } не сверит карты { FORM($helper, "with") }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] Если бомба не заденет { FORM($quarry, "acc") } или не сработает, { $card } взрывает свою комнату.
       *[no] Если бомба не заденет { FORM($quarry, "acc") }, { $card } тоже взрывается.
    }
decks_sober_card = Одна карта откладывается, и { $card } получает её в начале последнего раунда.
decks_odd_card = Лишнее место занимает { $card }.
decks_foolish_cancels = Доверчивость и состояние { FORM($conditions, "as") } гасят друг друга: не остаётся ни того, ни другого.
decks_calls =
    { $count ->
        [1] Прежде чем раскрыть карты, свою догадку вслух называет { $cards }.
       *[other] Прежде чем раскрыть карты, догадки вслух называют в таком порядке: { $cards }.
    }
decks_second_chances = Кто играет за { FORM($cards, "acc") } и проиграл ещё до последнего раунда, угадывает исход сразу после Картёжника, если тот есть.
decks_honour_calls = В самом конце те, кто играет за { FORM($cards, "acc") }, под честное слово говорят, победили ли они.

decks_bury = Перемешайте и сбросьте одну карту не глядя.
decks_bury_from_rest = Выньте { FORM($cards, "acc") }. Перемешайте остальное и сбросьте одну карту не глядя. Верните вынутое.
decks_set_aside = Выньте { FORM($cards, "acc") }. Перемешайте остальное и не глядя отложите одну карту для { FORM($card, "gen") }. Верните вынутое.
decks_playing_card =
    { $rank ->
        [ace] Т{ $suit }
        [king] К{ $suit }
        [queen] Д{ $suit }
        [jack] В{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Джокер

decks_level =
    { $level ->
        [1] легко
        [2] средне
       *[3] сложно
    }
decks_disguise = { $team }, выглядит как { $colour }
decks_comes_with = Идёт вместе { FORM($cards, "with") }.
decks_not_with = Не сочетается { FORM($cards, "with") }.
decks_with_burying = Нужна карта в сбросе.
decks_with_colours = Нужен показ цветов.

decks_deal_headcount = Она на другое число игроков: { $planned }, а не { $count }.
decks_deal_needs_one = В колоде нужна одна карта «{ $card }», а их { $count }.
decks_deal_unequal_teams = Команды должны быть равны, но карт «{ $blue }» в колоде { $blues }, а карт «{ $red }» — { $reds }.
decks_deal_unequal_sides = Команды должны быть равны, но карт у синих { $blues }, а у красных — { $reds }.
decks_deal_not_buriable = Карту «{ $card }» здесь нельзя сбросить.
decks_deal_buried_unasked = В сбросе есть карта, но настройка "bury" не равна true.
decks_deal_none_buried = Настройка "bury" равна true, но карта в сбросе не указана.
decks_deal_needs_sober = Для { FORM($cards, "gen") } нужна «трезвая» карта.
decks_deal_no_drunk = Есть «трезвая» карта, но нет Пьяницы, чтобы её получить.
decks_deal_not_sober = { $card } не может быть «трезвой» картой.
decks_deal_room =
    { $roams ->
        [yes] { $card } не относится ни к одной комнате.
       *[no] Для { FORM($card, "gen") } нужно указать одну из комнат: A или B.
    }
decks_deal_unequal_rooms = Комнаты могут отличаться на одного игрока, но в A их { $a }, а в B — { $b }.

decks_one_phone_shares = Для { FORM($card, "gen") } приложение должно видеть каждую сверку, а один телефон их не видит.
decks_one_phone_powers = У { FORM($card, "gen") } есть умение, и приложение должно видеть, как его применяют.
decks_one_phone_leaders = Для { FORM($card, "gen") } приложение должно следить за лидерами, а один телефон этого не делает.
decks_one_phone_secrets = { $card } посреди игры тайно получает новую карту, и об этом нужно сообщить.
decks_fix_remove = Убрать { FORM($cards, "acc") }
decks_fix_remove_such = Убрать такие карты
