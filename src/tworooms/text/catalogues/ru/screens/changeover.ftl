changeover_button =
    { $seconds ->
        [0] Дать время на переход
       *[other] { $seconds } с на переход
    }
changeover_title = Время на переход
changeover_hint = После обмена таймер может подождать, пока заложники перейдут в другую комнату или созвон. Ожидание видно всем, и играть в это время можно.
changeover_label = Таймер ждёт
changeover_choice =
    { $seconds ->
        [0] Не ждёт
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунд
    }
changeover_done = Готово
changeover_countdown = Таймер ждёт заложников: { $seconds } с
