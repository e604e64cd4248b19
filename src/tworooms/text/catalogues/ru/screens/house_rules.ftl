house_rules_title = Свои правила
house_rules_own_rounds = Свои раунды и заложники
house_rules_own_rounds_hint = От одного до девяти раундов, на любое число игроков.
house_rules_rounds = Число раундов
house_rules_fewer_rounds = На раунд меньше
house_rules_more_rounds = На раунд больше
house_rules_each_room_sends = Заложников из каждой комнаты
house_rules_fewer_hostages = На заложника меньше в раунде { $round }
house_rules_more_hostages = На заложника больше в раунде { $round }
house_rules_set_rounds =
    { $rounds ->
        [one] Вместо этого твои правила ниже задают { $rounds } раунд.
        [few] Вместо этого твои правила ниже задают { $rounds } раунда.
        [many] Вместо этого твои правила ниже задают { $rounds } раундов.
       *[other] Вместо этого твои правила ниже задают { $rounds } раундов.
    }
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } раунд, заложников: { $hostages }
        [few] { $rounds } раунда, заложников: { $hostages }
        [many] { $rounds } раундов, заложников: { $hostages }
       *[other] { $rounds } раундов, заложников: { $hostages }
    }
house_rules_odd_card = Лишняя карта
house_rules_odd_card_hint = Занимает место, которое остаётся, когда команды равны.
house_rules_odd_card_in_brief = Другая лишняя карта
house_rules_premature_loss = Досрочное поражение
house_rules_premature_loss_hint = Серая карта, уже проигравшая к последнему раунду, получает второй шанс: угадать команду-победителя.
