lesson_only_in_lobby = Die Einführung gibt es in der Lobby, vor dem Austeilen.
lesson_no_such_page = Diese Einführung hat die Seiten 1 bis { $pages }.
lesson_is_over = Die Einführung ist vorbei. Starte sie neu ab der ersten Seite.
