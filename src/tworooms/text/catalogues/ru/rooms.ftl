### A host's name for a room cannot be declined, so the noun before it takes the case.

rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] комната { $name }
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Комната { $name }
    }
# In the genitive, as it follows "ЛИДЕР".
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] КОМНАТЫ { $name }
    }
rooms_acc =
    { $named ->
        [yes] комнату «{ $name }»
       *[no] комнату { $name }
    }
rooms_gen =
    { $named ->
        [yes] комнаты «{ $name }»
       *[no] комнаты { $name }
    }
rooms_prep =
    { $named ->
        [yes] комнате «{ $name }»
       *[no] комнате { $name }
    }
