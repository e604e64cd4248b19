naming_in_lobby = 可以在两局之间给房间命名。
naming_too_long = 房间名最多{ $most }个字符。
naming_alike = “{ $name }”和“{ $other }”太像了。请给两个房间取不同的名字。
naming_other_room = “{ $name }”会让人走错房间。换个名字吧。
naming_team_colour = “{ $name }”听着像某一队的房间，可两个房间里两队都有。换个不带红、蓝的名字吧。
naming_told = 两个房间是{ ROOM("A") }（A）和{ ROOM("B") }（B）。
