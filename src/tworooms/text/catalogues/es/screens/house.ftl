house_name_rooms = Renombrar las salas
house_rooms_are = Salas: { ROOM("A", "bare") } y { ROOM("B", "bare") }
house_hint = Llámalas como lo harían tus invitados, con hasta { $most } caracteres. Una sala en blanco conserva su letra.
house_name_for = Nombre para { $letter }
house_example =
    { $letter ->
        [A] Cocina
       *[B] Jardín
    }
house_save = Guardar nombres
