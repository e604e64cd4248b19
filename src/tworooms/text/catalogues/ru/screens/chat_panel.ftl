chat_panel_muted = Скрыто: { $players }
chat_panel_mute_player = Скрыть: { $name }
chat_panel_mute_heading = Скрыть
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Комната
chat_panel_address_everyone = Все
chat_panel_title = Чат
chat_panel_options = Настройки чата
chat_panel_open = Открыть чат
chat_panel_fold = Свернуть чат
chat_panel_log = Беседа
chat_panel_nothing_said = Пока все молчат.
chat_panel_first_unread = Новое
chat_panel_latest = Вниз
chat_panel_lobby = Лобби
chat_panel_names_that_fit = Подходящие имена
chat_panel_who_hears = Кто услышит
chat_panel_whisper_hint = Чтобы шепнуть, введи @ и имя.
chat_panel_whisper = Шепнуть
chat_panel_say = Сказать
chat_panel_emoji = Эмодзи
chat_panel_emoji_only = Только эмодзи
chat_panel_must_be_silent = Тебе нужно молчать, поэтому отправлять можно только эмодзи.
chat_panel_reconnecting = Пока не отправлено: устройство переподключается.
chat_panel_mute = Скрыть
chat_panel_unmute = Вернуть
chat_panel_mute_hint = Скрывает сообщения игрока на этом устройстве. Он об этом не узнает.
chat_panel_bots_hint = Боты понимают короткие фразы по-английски: «Ann is the Bomber», «send me», «vote for Di».
chat_panel_voice_calls = Созвоны
chat_panel_voice_hint = Создай созвоны, например в Discord, Meet или Jitsi, и вставь ссылки. Игроки получают ссылку своей комнаты, а до и после игры — ссылку лобби.
chat_panel_save_links = Сохранить
chat_panel_shortcuts = Горячие клавиши
chat_panel_use_keys = Включить клавиши
chat_panel_key_talk = Говорить: поставить курсор в чат
chat_panel_key_whisper = Шепнуть: затем введи имя или «комната»
chat_panel_escape = Esc
chat_panel_key_leave = Выйти из чата, чтобы работали эти клавиши
chat_panel_key_card = Держи, чтобы видеть свою карту
chat_panel_key_seen = Держи, чтобы открыть досье
chat_panel_key_secret = Держи, чтобы видеть новый секрет
chat_panel_key_accept = Принять запрос
chat_panel_key_decline = Отклонить его
chat_panel_key_list = Показать этот список
chat_panel_keys_outside = <kbd>T</kbd> говорить <kbd>@</kbd> шепнуть <kbd>?</kbd> все клавиши
chat_panel_keys_inside = <kbd>Enter</kbd> отправить <kbd>Esc</kbd> к клавишам игры
chat_panel_remote_play = Игра по сети <small>с чатом в каждой комнате</small>
chat_panel_join_call = В созвон { ROOM($room, "gen") }
chat_panel_join_lobby_call = В созвон лобби
chat_panel_lobby_link = Ссылка лобби
chat_panel_lobby_has_link = У лобби есть ссылка.
chat_panel_room_link = Ссылка { ROOM($room, "gen") }
chat_panel_links =
    { $links ->
        [0] По желанию: ссылка для каждой комнаты
        [1] У { ROOM($room, "gen") } есть ссылка.
       *[other] У { ROOM("A", "gen") } есть ссылка. У { ROOM("B", "gen") } есть ссылка.
    }
chat_panel_unread = Новых: { $lines }
chat_panel_whisper_to = Шепнуть: { $name }
chat_panel_say_to_room = { ROOM($room, "opening") }
chat_panel_say_to_everyone = Сказать всем
chat_panel_to_room = { ROOM($room, "opening") }
chat_panel_to_everyone = Всем
chat_panel_hearer =
    { $gone ->
        [yes] { $name } больше не в твоей комнате.
       *[no] Услышит только { $name }.
    }
chat_panel_not_sent = { $reason } Ничего не отправлено.
chat_panel_no_such_name = Здесь нет никого с таким именем.
chat_panel_several_names = Это имя подходит нескольким игрокам.
chat_panel_own_name = Это твоё собственное имя.
chat_panel_out_of_reach = { $name } не в твоей комнате.
chat_panel_strayed = Это было написано для других слушателей.
chat_panel_discard = Стереть
chat_panel_keep_for_room = Оставить: { ROOM($room) }
chat_panel_keep_for_player = Оставить: { $name }
chat_panel_keep_for_everyone = Оставить для всех
chat_panel_too_long =
    { $over ->
        [one] Длиннее, чем можно, на { $over } символ.
        [few] Длиннее, чем можно, на { $over } символа.
        [many] Длиннее, чем можно, на { $over } символов.
       *[other] Длиннее, чем можно, на { $over } символов.
    }
chat_panel_too_large = Для одного сообщения это слишком много.
chat_panel_whisper_back = Шепнуть в ответ: { $name }
chat_panel_speaker =
    { $mine ->
        [yes] Ты
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] Ты в { ROOM($room, "prep") }
       *[no] { $name } в { ROOM($room, "prep") }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] Ты шепчешь игроку { $hearer }
       *[no] { $name } шепчет тебе
    }
chat_panel_round = Раунд { $round }
chat_panel_dealt = Игра { $game }: карты розданы
chat_panel_after = После игры { $game }
chat_panel_moved = { $heading } · Ты теперь в { ROOM($room, "prep") }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
