rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] { $name }방
    }
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] { $name }방
    }
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] { $name }방
    }
# Always ends in a consonant, so 이, 은, 을 and 으로 can follow.
rooms_noun =
    { $named ->
        [yes] { $name } 쪽
       *[no] { $name }방
    }
