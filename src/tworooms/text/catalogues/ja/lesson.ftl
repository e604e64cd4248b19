lesson_only_in_lobby = ルール説明は、カードを配る前にロビーで行います。
lesson_no_such_page = このルール説明は1〜{ $pages }ページです。
lesson_is_over = ルール説明は終わりました。最初のページから始め直してください。
