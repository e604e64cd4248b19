naming_in_lobby = 방 이름은 게임과 게임 사이에 정할 수 있어요.
naming_too_long = 방 이름은 { $most }자까지 쓸 수 있어요.
naming_alike = “{ $name }”, “{ $other }” 두 이름이 너무 비슷해요. 방마다 다른 이름을 붙여 주세요.
naming_other_room = 이름이 “{ $name }”일 경우 사람들이 다른 방으로 갈 수 있어요. 다른 이름을 써 보세요.
naming_team_colour = “{ $name }” 같은 이름은 한 팀의 방처럼 들리지만, 두 방 모두에 양 팀이 있어요. 빨강이나 파랑이 없는 이름을 써 보세요.
naming_told = 두 방의 이름: { ROOM("A") }(A), { ROOM("B") }(B).
