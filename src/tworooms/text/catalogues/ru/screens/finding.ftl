finding_plural_endings = ы, и, а, ов
finding_other_edition =
    { $edition ->
        [parlour] В салонной редакции
       *[standard] В стандартной редакции
    }
finding_switch = Сменить редакцию и добавить: { $name }
finding_switch_hint = У колоды одна редакция. Карты, которых нет в другой, отложатся, пока не вернёшь прежнюю.
finding_paste = Или вставь список карт либо ссылку на набор
finding_paste_example = Доктор, Инженер, Шпионы
finding_read = Прочесть
