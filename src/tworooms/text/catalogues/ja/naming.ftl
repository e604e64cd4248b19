naming_in_lobby = 部屋の名前はゲームの合間に付けられます。
naming_too_long = 部屋の名前は{ $most }文字までです。
naming_alike = 「{ $name }」と「{ $other }」は似すぎています。区別できる名前にしてください。
naming_other_room = 「{ $name }」では、もう一方の部屋と間違えられます。別の名前にしてください。
naming_team_colour = 「{ $name }」はチーム専用の部屋に聞こえますが、どちらの部屋にも両チームがいます。赤や青を含まない名前にしてください。
naming_told = 部屋は{ ROOM("A") }（A）と{ ROOM("B") }（B）です。
