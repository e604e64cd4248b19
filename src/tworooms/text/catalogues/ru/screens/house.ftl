house_name_rooms = Назвать комнаты
house_rooms_are = Комнаты: { ROOM("A") } и { ROOM("B") }
house_hint = Назови их так, как назвали бы гости (символов — до { $most }). Комната без названия сохранит свою букву.
house_name_for = Название для { $letter }
house_example =
    { $letter ->
        [A] Кухня
       *[B] Сад
    }
house_save = Сохранить
