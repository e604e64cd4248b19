naming_in_lobby = Dá para nomear as salas entre as partidas.
naming_too_long = O nome de uma sala pode ter até { $most } caracteres.
naming_alike = “{ $name }” e “{ $other }” são parecidos demais. Dê a cada sala um nome só dela.
naming_other_room = “{ $name }” mandaria as pessoas para a outra sala. Tente outro nome.
naming_team_colour = “{ $name }” parece a sala de um time, e os dois times estão nas duas. Tente um nome sem vermelho nem azul.
naming_told = As salas são { ROOM("A", "bare") } (A) e { ROOM("B", "bare") } (B).
