secrets_list_off = ホストが記録をオフにしています。見たものは覚えておきましょう。残るのは、表向きのカードと自分のカードの変化だけです。
secrets_was =
    { $why ->
        [swapped] 以前は{ $was }。その後あなたと入れ替わりました。
        [moved] 以前は{ $was }。その後そのカードは{ $name }に渡りました。
        [yours] 以前は{ $was }。その後そのカードはあなたに渡りました。
        [replaced] 以前は{ $was }。その後酔っぱらいの酔いがさめました。
       *[called] 以前は{ $was }。その後別のカードで宣言しました。
    }
secrets_swapped_unseen = あなたと入れ替わりました。
secrets_card_not_known = 今のカードは不明
secrets_use_anyway = それでも使う
