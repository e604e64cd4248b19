page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = Колода, таймер и судья для игры в компании.
page_not_loaded = Игра не загрузилась
page_needs_script = Ей нужен JavaScript. Включи его.
page_needs_browser = Нужен Chrome { $chrome }, Firefox { $firefox }, Safari или iOS { $safari } либо новее. Если этот браузер старее, обнови его или возьми другое устройство.
page_slow_network = Если он достаточно новый, дело может быть в медленной сети. Подожди немного или обнови страницу.
