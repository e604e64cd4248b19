lessons_title = Как играть
lessons_step = { $step } из { $steps }
lessons_back = Назад
lessons_next = Далее
lessons_done = Понятно
lessons_president = Президент
lessons_bomber = Подрывник

lessons_teach = Научить всех
lessons_rejoin = Вернуться к уроку
lessons_read_aloud = Читать вслух за меня
lessons_play = Листать за меня
lessons_pause = Пауза
lessons_first_page = Это первая страница.
lessons_finish = Готово
lessons_end = Закончить урок для всех
lessons_step_out = Выйти из урока
lessons_follows = Страницы листает { $name }.
lessons_join_with = Ещё не с нами? Код вечеринки — <b>{ $code }</b>.
lessons_just_arrived = Только пришли?
lessons_try = Тренировка

lessons_card_says = <small>На ней написано:</small> «{ $text }»
lessons_new = Новое в этой игре
lessons_changed = С прошлой игры
lessons_left = <b>Больше не в колоде:</b> { $cards }.
lessons_lifted = <b>Больше не действует:</b> «{ $rule }»
lessons_yet_to_read =
    { $count ->
        [1] { $name } ещё не знает, что нового.
        [one] { $count } игрок ещё не знает, что нового.
        [few] { $count } игрока ещё не знают, что нового.
        [many] { $count } игроков ещё не знают, что нового.
       *[other] { $count } игроков ещё не знают, что нового.
    }
lessons_read_it_out = Прочти это вслух перед началом.
