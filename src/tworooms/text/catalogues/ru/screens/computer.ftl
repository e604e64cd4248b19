computer_title = Этот компьютер
computer_running_at = Адрес для телефонов: <b>{ $address }</b>
computer_no_network = Этот компьютер не в сети, к которой могут подключиться телефоны.
computer_details = Адрес и помощь
computer_scan = QR-код приведёт в твою игру, когда ты её создашь.
computer_qr_code = QR-код с адресом этого компьютера
computer_keeps_running = Если закрыть страницу, приложение продолжит работать. Чтобы вернуться, открой его снова.
computer_cannot_save = Игры не сохраняются.
computer_may_sleep = Отсюда нельзя запретить компьютеру засыпать. Отключи спящий режим на время вечеринки.
computer_noted = Ясно
computer_log = Что пошло не так
computer_licences = Лицензии
computer_stop = Стоп
computer_stop_title = Остановить приложение?
computer_game_is_on =
    { $games ->
        [1] Сейчас идёт игра.
        [one] Сейчас идёт { $games } игра.
        [few] Сейчас идут { $games } игры.
        [many] Сейчас идёт { $games } игр.
       *[other] Сейчас идёт { $games } игр.
    }
computer_stop_means = Все телефоны потеряют связь. Всё сохранено и продолжится, когда ты снова откроешь приложение.
computer_stop_now = Остановить
computer_keep_running = Пусть работает
computer_stopped = Приложение остановлено
computer_stopped_means = Игры сохранены. Можешь закрыть страницу и открыть приложение снова, когда захочешь.
computer_lost = Приложение не запущено. Открой его снова, и игры продолжатся.
