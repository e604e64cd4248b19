phrases_what_about =
    { $own ->
        [yes] 你是什么牌？
       *[no] 关于{ $name }，你知道些什么？
    }
phrases_not_of_this_game = 快捷语只能提到当前这局的玩家和卡牌。
