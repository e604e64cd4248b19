lesson_only_in_lobby = 규칙 설명은 카드를 나누기 전에 로비에서 해요.
lesson_no_such_page = 이 규칙 설명은 1쪽부터 { $pages }쪽까지예요.
lesson_is_over = 규칙 설명이 끝났어요. 첫 쪽부터 다시 시작하세요.
