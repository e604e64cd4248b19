### Why the lesson cannot be given. Its pages are made of the rules in rules.ftl.

lesson_only_in_lobby = The lesson is given in the lobby, before the cards are dealt.
lesson_no_such_page = This lesson has pages 1 to { $pages }.
lesson_is_over = The lesson is over. Start it again from its first page.
