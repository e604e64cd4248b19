# Always feminine: the sentence supplies “a”, “na” or “da”.
rooms_usual =
    { $named ->
        [yes] área “{ $name }”
       *[no] sala { $name }
    }
# Alone, as a label.
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Sala { $name }
    }
# With no article, in a narrow place.
rooms_bare =
    { $named ->
        [yes] { $name }
       *[no] sala { $name }
    }
# After “para”, in a narrow place.
rooms_to =
    { $named ->
        [yes] { $name }
       *[no] a sala { $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] DA SALA { $name }
    }
