files_fault = { $place }: { $cause }
files_line_and_column = строка { $line }, столбец { $column }

files_too_large = Файл больше предела в { $bytes } байт.
files_playset_too_large = Файл набора — не больше { $kib } КиБ. Может, это файл игры?
files_empty = Файл пуст.
files_not_text = Это не текст в UTF-8, UTF-16, UTF-32 или Windows-1252.
files_too_many_digits = В одном из чисел файла слишком много цифр.
files_too_many_containers = Списков и объектов в файле больше предела: { $most }.
files_too_deep = Уровней вложенности в файле больше предела: { $most }.
files_too_new = У этого файла версия { $version }, а эта копия tworooms читает версии до { $newest } включительно. Обнови tworooms, чтобы открыть его.
files_playset_not_game = Это набор, а не файл игры: в нём нет мест.
files_game_not_playset = Это файл игры, а не набор. Его читает «tworooms replay».
files_not_json =
    { $fault ->
        [cut_short] Это некорректный JSON: файл обрывается.
        [extra] Это некорректный JSON: после конца данных есть что-то ещё.
        [comment] Это некорректный JSON: в JSON не бывает комментариев.
        [quotes] Это некорректный JSON: в JSON нужны прямые двойные кавычки (").
        [last_comma] Это некорректный JSON: в JSON нельзя ставить запятую перед закрывающей скобкой.
        [invisible] Это некорректный JSON: в нём есть невидимый символ или неразрывный пробел.
        [constant] Это некорректный JSON: в JSON пишут true, false и null.
        [no_comma] Это некорректный JSON: ожидается разделитель «,».
        [no_colon] Это некорректный JSON: ожидается разделитель «:».
        [no_key] Это некорректный JSON: ожидается имя свойства в двойных кавычках.
        [escape] Это некорректный JSON: недопустимая последовательность \escape.
        [code_point] Это некорректный JSON: недопустимая последовательность \uXXXX.
       *[no_value] Это некорректный JSON: ожидается значение.
    }

files_expected =
    { $kind ->
        [object] Ожидался объект в { "{ }" }, а здесь { $found }.
        [list] Ожидался список в [ ], а здесь { $found }.
        [text] Ожидался текст в кавычках, а здесь { $found }.
        [integer] Ожидалось целое число, а здесь { $found }.
       *[boolean] Ожидалось true или false, а здесь { $found }.
    }
files_found =
    { $kind ->
        [text] текст { $value }
        [object] объект
        [list] список
        [fraction] число { $value }
        [integer] число
       *[constant] { $value }
    }
files_too_many_fields = Полей в этом объекте больше предела: { $most }.
files_repeated_field = Это поле задано несколько раз с разными значениями.
files_missing_field = Не хватает поля «{ $field }».
files_list_too_long = Элементов в этом списке больше предела: { $most }.
files_text_too_long = Символов в этом тексте больше предела: { $most }.
files_half_character = В этом тексте есть половина символа Юникода.
files_number_too_small = Это число должно быть не меньше { $least }.
files_number_too_large = Это число слишком велико.

files_no_such =
    { $noun ->
        [edition] Нет редакции { $text }.
        [timing] Нет режима времени { $text }.
        [showing] Нет режима показа { $text }.
        [variation] Нет варианта { $text }.
        [setting] Нет настройки { $text }.
        [room] Нет комнаты { $text }.
        [step] Нет шага { $text }.
        [shown] Нельзя показать { $text }.
        [player] Нет игрока { $text }.
        [page_size] Нет формата бумаги { $text }.
        [policy] Нет стратегии { $text }.
        [colour] У своей карты не может быть цвета { $text }.
        [condition] Своя карта не может иметь или давать состояние { $text }.
        [power] Нет умения { $text }.
        [objective] Нет цели { $text }.
        [outcome] Нет исхода { $text }.
       *[field] Нет поля { $text }.
    }
files_did_you_mean = Может быть, { $meant }?
files_use_one_of = Используй { $words }.
files_the_settings = Настройки: { $settings }.
files_the_card_fields = Поля своей карты: { $fields }.

files_blank_name = Имя не может быть пустым.
files_name_too_long = Символов в этом имени больше предела: { $most }.
files_name_taken = Имя { $name } уже занято: { $seat }.
files_name_unclear = { $name } — это может быть { $names }. Напиши имя так же, как в описании места.
files_two_cards = В этом списке должно быть две карты, а не { $count }.
files_rounds = В игре 3 или 5 раундов, а не { $rounds }.
