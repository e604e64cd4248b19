lending_add_guest = Добавить гостя без телефона
lending_how_it_works = Гость задаёт короткий ПИН и с ним может ненадолго взять любой телефон в своей комнате.
lending_from_next_deal = Гость сыграет со следующей раздачи.
lending_their_name = Имя гостя
lending_next = Далее
lending_tag = без тел.
lending_named = { $name } (без телефона)

lending_choose = <b>{ $name }</b>, придумай ПИН: от { $least } до { $most } цифр. Никому не показывай.
lending_once_more = Введи ещё раз.
lending_differed = Не совпало. Придумай ПИН заново.
lending_type_secret = <b>{ $name }</b>, введи свой ПИН.
lending_too_short = Введи от { $least } до { $most } цифр.
lending_digits_typed =
    { $count ->
        [one] Введена { $count } цифра
        [few] Введены { $count } цифры
        [many] Введено { $count } цифр
       *[other] Введено { $count } цифр
    }
lending_erase = Стереть
lending_enter = ОК
lending_forgotten = Не помню ПИН

lending_lend = Одолжить
lending_hand_back = Вернуть
lending_to_whom = Кому одолжить?
lending_hand_to = Передай телефон: { $name }
lending_dead_battery = Тому, у кого сел телефон
lending_whose_battery = У кого сел телефон?
lending_not_the_host = Если у ведущего, сначала кто-то должен стать ведущим вместо него.
lending_borrowed = Чужой телефон
lending_about_to_return = Телефон сейчас вернётся к владельцу. Коснись экрана, чтобы оставить его себе.
lending_give_back = Верни телефон владельцу: { $name }
lending_owner_is_sent = { $name } идёт в { ROOM($room, "acc") }.
lending_i_am = Я { $name }
lending_i_am_still = Я всё ещё { $name }
lending_someone_guessed = Твоих рук дело?
lending_carry_on = Продолжить

lending_at_the_deal =
    { $count ->
        [1] У этого гостя нет телефона: чтобы увидеть карту, его нужно одолжить.
       *[other] У этих гостей нет телефонов: чтобы увидеть карты, их нужно одолжить.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> вне комнат
       *[other] <b>{ $name }</b> идёт в { ROOM($room, "acc") }
    }
lending_tell_to_walk = Передай: <b>{ $names }</b> (без телефона) — в { ROOM($room, "acc") }.
lending_told = Передано
lending_bring = Возьми с собой: <b>{ $names }</b> (без телефона).
lending_answer_owed = <b>{ $name }</b> ещё не знает ответа.
lending_calls = Финальные догадки. Кто без телефона — одолжите и проверьте.
