### Naming the rooms after the real ones.

house_name_rooms = Name the rooms
house_rooms_are = Rooms: { ROOM("A") } and { ROOM("B") }
house_hint = Call them what your guests would, in up to { $most } characters. A room left blank keeps its letter.
# $letter is A or B: this is the one place where a room that has a name is shown by its letter.
house_name_for = Name for { $letter }
house_example =
    { $letter ->
        [A] Kitchen
       *[B] Garden
    }
house_save = Save names
