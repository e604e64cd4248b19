rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] 房间{ $name }
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] 房间{ $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] 房间{ $name }
    }
