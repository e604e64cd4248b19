### Why a room cannot have a name. $name is what was typed.

naming_in_lobby = The rooms can be named between games.
naming_too_long = A room's name can have up to { $most } characters.
naming_alike = "{ $name }" and "{ $other }" look too alike. Give each room a name of its own.
naming_other_room = "{ $name }" would send people to the other room. Try another name.
naming_team_colour = "{ $name }" sounds like a team's room, and both teams are in both. Try a name without red or blue.
naming_told = The rooms are { ROOM("A") } (A) and { ROOM("B") } (B).
