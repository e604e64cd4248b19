rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] الغرفة { $name }
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] الغرفة { $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] الغرفة { $name }
    }
