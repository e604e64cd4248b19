lesson_only_in_lobby = Урок проходит в лобби, до раздачи карт.
lesson_no_such_page = В этом уроке страницы с 1 по { $pages }.
lesson_is_over = Урок окончен. Начни его заново с первой страницы.
