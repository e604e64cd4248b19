naming_in_lobby = Die Räume lassen sich zwischen den Spielen benennen.
naming_too_long = Ein Raumname kann bis zu { $most } Zeichen haben.
naming_alike = „{ $name }“ und „{ $other }“ sind sich zu ähnlich. Gib jedem Raum einen eigenen Namen.
naming_other_room = „{ $name }“ würde die Leute in den anderen Raum schicken. Nimm einen anderen Namen.
naming_team_colour = „{ $name }“ klingt nach dem Raum eines Teams, dabei sind beide Teams in beiden. Nimm einen Namen ohne Rot oder Blau.
naming_told = Die Räume heißen { ROOM("A", "opening") } (A) und { ROOM("B", "opening") } (B).
