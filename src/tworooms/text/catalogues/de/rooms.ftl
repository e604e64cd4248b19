# A name has no known gender, so inside a sentence „Raum“ stands before it.
rooms_usual =
    { $named ->
        [yes] Raum „{ $name }“
       *[no] Raum { $name }
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Raum { $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] RAUM { $name }
    }
