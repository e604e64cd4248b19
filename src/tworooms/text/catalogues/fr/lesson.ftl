lesson_only_in_lobby = La leçon se donne dans le salon, avant la donne.
lesson_no_such_page = Cette leçon va de la page 1 à la page { $pages }.
lesson_is_over = La leçon est finie. Reprends-la à la première page.
