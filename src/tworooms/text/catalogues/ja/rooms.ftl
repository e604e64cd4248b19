rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] 部屋{ $name }
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] 部屋{ $name }
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] 部屋{ $name }
    }
