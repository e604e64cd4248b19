lesson_only_in_lobby = 教学在发牌前于大厅进行。
lesson_no_such_page = 教学只有第1到{ $pages }页。
lesson_is_over = 教学已结束。请从第一页重新开始。
