# Inside a sentence, mostly after a preposition.
rooms_usual =
    { $named ->
        [yes] «{ $name }»
       *[no] la sala { $name }
    }
# Alone, as a label.
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Sala { $name }
    }
# At the start of a sentence. It is always feminine and singular.
rooms_subject =
    { $named ->
        [yes] La sala «{ $name }»
       *[no] La sala { $name }
    }
# With no article, in a narrow place.
rooms_bare =
    { $named ->
        [yes] { $name }
       *[no] sala { $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] LA SALA { $name }
    }
