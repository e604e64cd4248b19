rooms_usual =
    { $named ->
        [yes] la salle « { $name } »
       *[no] la salle { $name }
    }
# Alone, as a label.
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Salle { $name }
    }
# At the start of a sentence.
rooms_subject =
    { $named ->
        [yes] La salle « { $name } »
       *[no] La salle { $name }
    }
# Where someone is or goes. « Côté » suits a name of either gender.
rooms_in =
    { $named ->
        [yes] côté { $name }
       *[no] en salle { $name }
    }
# With no article, in a narrow place.
rooms_bare =
    { $named ->
        [yes] { $name }
       *[no] salle { $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] DE LA SALLE { $name }
    }
