phrases_what_about =
    { $own ->
        [yes] あなたのカードは何ですか？
       *[no] { $name }さんについて何か知っていますか？
    }
phrases_not_of_this_game = 定型文には、進行中のゲームのプレイヤーとカードを指定してください。
