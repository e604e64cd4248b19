naming_in_lobby = Las salas se pueden renombrar entre partidas.
naming_too_long = El nombre de una sala puede tener hasta { $most } caracteres.
naming_alike = «{ $name }» y «{ $other }» se parecen demasiado. Da a cada sala un nombre distinto.
naming_other_room = «{ $name }» mandaría a la gente a la otra sala. Prueba otro nombre.
naming_team_colour = «{ $name }» suena a la sala de un equipo, y los dos equipos están en ambas. Prueba un nombre sin rojo ni azul.
naming_told = Las salas son { ROOM("A") } (A) y { ROOM("B") } (B).
