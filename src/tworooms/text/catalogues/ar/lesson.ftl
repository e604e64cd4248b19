lesson_only_in_lobby = يُقدَّم الدرس في الردهة، قبل توزيع البطاقات.
lesson_no_such_page = صفحات هذا الدرس من 1 إلى { $pages }.
lesson_is_over = انتهى الدرس. يمكن بدؤه من صفحته الأولى.
