lesson_only_in_lobby = La lección se da en el vestíbulo, antes de repartir las cartas.
lesson_no_such_page = Las páginas de esta lección van de la 1 a la { $pages }.
lesson_is_over = La lección terminó. Vuelve a empezarla desde la primera página.
