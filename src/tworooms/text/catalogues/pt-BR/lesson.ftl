lesson_only_in_lobby = A aula é dada no lobby, antes de distribuir as cartas.
lesson_no_such_page = Esta aula tem as páginas de 1 a { $pages }.
lesson_is_over = A aula acabou. Recomece pela primeira página.
