house_name_rooms = Nommer les salles
house_rooms_are = Salles : { ROOM("A", "bare") } et { ROOM("B", "bare") }
house_hint = Appelle-les comme le feraient tes invités, en { $most } caractères au plus. Une salle sans nom garde sa lettre.
house_name_for = Nom pour { $letter }
house_example =
    { $letter ->
        [A] Cuisine
       *[B] Jardin
    }
house_save = Enregistrer
