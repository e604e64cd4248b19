phrases_what_about =
    { $own ->
        [yes] ما بطاقتك؟
       *[no] ما معلوماتك عن { $name }؟
    }
phrases_not_of_this_game = يجب أن تكون العبارة عن لاعب وبطاقة من اللعبة الجارية.
