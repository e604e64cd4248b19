### How a sentence names a room, on the server and on the screens.
### ROOM($room) is rooms_usual, and ROOM($room, "opening") is rooms_opening. A language adds a form
### for each case that it needs. $name is the letter, unless the room is $named by the host.

rooms_usual =
    { $named ->
        [yes] { $name }
       *[no] room { $name }
    }
# At the start of a sentence, or alone.
rooms_opening =
    { $named ->
        [yes] { $name }
       *[no] Room { $name }
    }
# On a printed leader's card.
rooms_capitals =
    { $named ->
        [yes] { $name }
       *[no] ROOM { $name }
    }
