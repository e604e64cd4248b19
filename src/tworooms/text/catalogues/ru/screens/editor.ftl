editor_make = Создать карту
editor_make_like = Создать по образцу: { $name }
editor_carry_on = Доделать «{ $name }»
editor_carry_on_unnamed = Доделать карту без названия
editor_own_card = Своя карта
editor_edit = Править
editor_keep_card = Копию себе
editor_unfit = Картой <b>{ $name }</b> в таком виде играть нельзя. { $why }
editor_differs = Это версия из колоды. Твоя сохранённая, «{ $name }», отличается.
editor_use_saved = Взять мою версию
editor_delete_question = Удалить эту карту?
editor_delete_warning = Карта «{ $name }» исчезнет с этого устройства и из этой колоды. В сохранённых наборах и розданных играх копии останутся.
editor_named_by = Она названа в целях других карт, и их придётся изменить: { $cards }.
editor_keep_cards =
    { $count ->
        [1] Сохранить его карту
       *[other] Сохранить его карты ({ $count })
    }
editor_cards_are_kept =
    { $count ->
        [1] Своя карта из набора уже на этом устройстве. Править её можно на вкладке «Карты».
       *[other] Свои карты из набора уже на этом устройстве. Править их можно на вкладке «Карты».
    }

editor_title = Редактор карт
editor_face = Вид
editor_winning = Цель
editor_abilities = Свойства
editor_preview = Твоя карта
editor_unnamed = Новая карта
editor_reading = Судья понимает так
editor_nothing_to_read = Выбери цель, и здесь появятся её правила.
editor_fate =
    { $fate ->
        [never_wins] Она не может победить.
       *[never_loses] Она не может проиграть.
    }
editor_saved_and_added = Сохранена на этом устройстве и добавлена в колоду.
editor_kept_unfinished = Пока не сохранена. Доделать её можно на вкладке «Карты».
editor_not_saved = Карта не сохранена
editor_deck_keeps_it = Играть ею всё равно можно: вечеринка хранит её, пока она в колоде.
editor_use_unsaved = Всё равно добавить в колоду
editor_discard =
    { $isNew ->
        [yes] Выбросить эту карту
       *[no] Отменить изменения
    }
editor_discard_question =
    { $isNew ->
        [yes] Выбросить эту карту?
       *[no] Отменить изменения?
    }
editor_discard_it = Да, выбросить
editor_go_on = Продолжить

editor_name = Название
editor_text = Текст карты
editor_length = Символов: { $used } из { $most }
editor_emblem = Эмблема
editor_choose_emblem = Выбери эмблему
editor_colour = Цвет
editor_both_colours = Оба
editor_colour_meaning =
    { $colour ->
        [blue] В синей команде, вместо обычной синей карты.
        [red] В красной команде, вместо обычной красной карты.
        [both] Пара, по карте на команду. В колоде её можно повторять.
       *[other] Вне команд, поэтому ей нужна своя цель.
    }
editor_start_from = Взять за основу готовую карту
editor_start_from_title = Какую карту взять за основу?

editor_how_it_wins = Как побеждает
editor_with_team = С командой
editor_with_team_hint = Побеждает, когда побеждает её команда.
editor_by_goal = По своей цели
editor_by_goal_hint = Собери цель из фраз, а судья её проверит.
editor_honour = Честное слово
editor_honour_hint = Для того, чего судья не видит. В конце владелец сам говорит, получилось ли.
editor_wins_if = Ты победишь, если…
editor_not = Не: сказать наоборот
editor_which_card = Какая карта?
editor_which_other_card = А какая вторая?
editor_how_often = Сколько раз?
editor_in_deck = В колоде
editor_no_such_card = Таких карт здесь нет.
editor_join =
    { $join ->
        [all] и
       *[any] или
    }
editor_add_part =
    { $join ->
        [all] И…
       *[any] Или…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] Не всё из этого
               *[any] Ничто из этого
            }
       *[no]
            { $join ->
                [all] Всё из этого
               *[any] Хотя бы одно из этого
            }
    }
editor_not_this = Обратное этому
editor_rejoin =
    { $join ->
        [all] Заменить «и» на «или»
       *[any] Заменить «или» на «и»
    }
editor_replace_part = Выбрать другую фразу
editor_turn_round = Сказать наоборот
editor_remove_part = Убрать
editor_extend_part = Дополнить только эту часть:

editor_some_card = другая карта…
editor_missing_card = отсутствующая карта
editor_with =
    { $not ->
        [yes] В конце не в одной комнате с тобой { $card }
       *[no] В конце в одной комнате с тобой { $card }
    }
editor_some_together =
    { $not ->
        [yes] Две другие карты в конце в разных комнатах…
       *[no] Две другие карты в конце в одной комнате…
    }
editor_together =
    { $not ->
        [yes] В конце { $one } и { $other } — в разных комнатах
       *[no] В конце { $one } и { $other } — в одной комнате
    }
editor_shared =
    { $not ->
        [yes] С тобой ни разу не сверяет карты { $card }
       *[no] С тобой сверяет карты { $card }
    }
editor_alive =
    { $not ->
        [yes] В конце ты в числе погибших
       *[no] В конце ты в числе живых
    }
editor_leader =
    { $not ->
        [yes] В конце ты не лидер комнаты
       *[no] В конце ты лидер комнаты
    }
editor_stayed =
    { $not ->
        [yes] Ты покидаешь свою первую комнату
       *[no] Ты ни разу не покидаешь свою первую комнату
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] Ты ни разу не становишься заложником
                [one] Ты становишься заложником меньше { $times } раза
                [few] Ты становишься заложником меньше { $times } раз
                [many] Ты становишься заложником меньше { $times } раз
               *[other] Ты становишься заложником меньше { $times } раз
            }
       *[no]
            { $times ->
                [1] Ты становишься заложником хотя бы раз
                [one] Ты становишься заложником хотя бы { $times } раз
                [few] Ты становишься заложником хотя бы { $times } раза
                [many] Ты становишься заложником хотя бы { $times } раз
               *[other] Ты становишься заложником хотя бы { $times } раз
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] Синяя команда не побеждает
                [red] Красная команда не побеждает
               *[neither] Побеждает одна из команд
            }
       *[no]
            { $outcome ->
                [blue] Побеждает синяя команда
                [red] Побеждает красная команда
               *[neither] Не побеждает ни одна команда
            }
    }

editor_none = Нет
editor_starts = Начальные состояния
editor_starts_hint = С ними владелец карты начинает игру. Выбери любые или ни одного.
editor_effect = Эффект сверки карт
editor_effect_hint = Что будет с тем, кто сверит карты с владельцем. Строки обращены к нему.
editor_cleanses = Исцеление
editor_cleanses_hint = Ты теряешь все состояния.
editor_gives_none = Без нового состояния
editor_gives_none_hint = Ты ничего не подхватываешь.
editor_power = Умение
editor_power_hint = То, что владелец может сделать во время раунда, показав карту.
editor_no_power = Без умения
editor_no_power_hint = У большинства карт его нет.

editor_try = Испытать
editor_trial_title = Игра ботов
editor_trial_running = Боты играют с твоей картой…
editor_trial_rate = { $rate } <small>побед в играх ботов</small>
