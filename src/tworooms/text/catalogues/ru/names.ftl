names_card_blue_team = Обычный синий, Обычные синие, Простой синий, Простые синие
names_card_red_team = Обычный красный, Обычные красные, Простой красный, Простые красные
names_card_bomber = Бомбист, Бомбер
names_card_gambler = Азартный игрок
names_card_daughter = Дочь Президента, Дочка
names_card_dr_boom = Д-р Бум
names_card_traveler = Путешественник
names_card_ahab = Капитан Ахав
names_card_moby = Моби Дик
names_card_nuclear_tyrant = Тиран
names_card_security = Охрана, Секьюрити
names_card_yog_sothoth = Йог
names_card_private_eye = Детектив, Частный детектив
names_card_hot_potato = Картошка
names_card_spy =
    .plural = Шпионы
names_card_mummy =
    .plural = Мумии, Мумий
names_card_conman =
    .plural = Мошенники
names_card_paparazzo =
    .plural = Папарацци
names_card_blind =
    .plural = Слепцы, Слепца, Слепцов, Слепые
names_card_shy_guy =
    .plural = Тихони, Тихонь
names_card_ambassador =
    .plural = Послы, Посла, Послов
names_card_thug =
    .plural = Громилы, Громил
names_card_bouncer =
    .plural = Вышибалы, Вышибал
names_plural_endings = ы, и, а, ов
# Russian has no articles, but this word may stand before a name in the same way.
names_articles = карта

names_team_blue = синий, синяя, синие, синих, синего, 🔵, 🟦
names_team_red = красный, красная, красные, красных, красного, 🔴, 🟥
names_team_grey = серый, серая, серые, серых, нейтральные, нейтралы
names_team_green = зелёный, зелёная, зелёные, зелёных
names_pairs = пара, пары, пар, каждого, каждой
names_joints = и, против, плюс, с, со
names_fillers = оба, обе, обоих, команда, команды, карта, карты, карт, цвет, цвета, цветов, из, в, по, необязательно, число, название, роль, роли, количество, шт, штук, штуки
names_people = игроков, игрока, игрок, человек, человека
names_left_out = нет, не, без, кроме, никогда, минус, убрать, убраны, исключить, исключены, пропустить, запрещены, бан
names_numbers = один, два, три, четыре, пять, шесть, семь, восемь, девять, десять

names_burying = сброс, сбросить, сброшенная, в сбросе

names_untitled = Карты из списка
names_line = строка { $line }
names_no_such_card = Карты { $typed } нет.
names_nearest = Ближе всего — { $card }.
names_more_unknown =
    { $count ->
        [one] Не распознана ещё { $count } запись.
        [few] Не распознаны ещё { $count } записи.
        [many] Не распознано ещё { $count } записей.
       *[other] Не распознано ещё { $count } записей.
    }
names_which_colour = { $typed } бывает обоих цветов. Напиши «{ $blue }» или «{ $red }».
names_wrong_colour = Карты «{ $card }» не бывает того цвета, что указан в записи { $typed }.
names_odd_count = { $typed } не делится поровну на синих и красных. Укажи число для каждого цвета.
names_stray_count = Непонятно, к какой карте относится { $typed }. Пиши число рядом с названием: «2x Шпион».
names_leaves_out = Похоже, { $typed } исключает карты. Перечисли только те, что в игре.
names_two_editions = Карта «{ $card }» есть только в { FORM($home, "prep") } редакции, а карты «{ $other }» в ней нет. У колоды одна редакция.
names_no_cards = Здесь не названо ни одной карты. Перечисли их по строкам или через запятую: «Доктор, Инженер, Шпионы».
names_too_many =
    { $most ->
        [one] В списке может быть не больше { $most } карты.
        [few] В списке может быть не больше { $most } карт.
        [many] В списке может быть не больше { $most } карт.
       *[other] В списке может быть не больше { $most } карт.
    }
names_too_long =
    { $most ->
        [one] В списке может быть не больше { $most } символа.
        [few] В списке может быть не больше { $most } символов.
        [many] В списке может быть не больше { $most } символов.
       *[other] В списке может быть не больше { $most } символов.
    }
