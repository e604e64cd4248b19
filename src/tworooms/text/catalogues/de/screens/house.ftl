house_name_rooms = Räume benennen
house_rooms_are = Räume: { ROOM("A", "opening") } und { ROOM("B", "opening") }
house_hint = Nenne sie, wie deine Gäste es täten, mit bis zu { $most } Zeichen. Ein Raum ohne Namen behält seinen Buchstaben.
house_name_for = Name für { $letter }
house_example =
    { $letter ->
        [A] Küche
       *[B] Garten
    }
house_save = Namen sichern
