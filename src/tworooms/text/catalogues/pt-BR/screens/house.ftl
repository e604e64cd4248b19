house_name_rooms = Dar nome às salas
house_rooms_are = Salas: { ROOM("A", "bare") } e { ROOM("B", "bare") }
house_hint = Use os nomes que seus convidados usariam, com até { $most } caracteres. Uma sala em branco mantém a letra.
house_name_for = Nome para { $letter }
house_example =
    { $letter ->
        [A] Cozinha
       *[B] Quintal
    }
house_save = Salvar nomes
