terms_colour =
    { $colour ->
        [blue] 青
        [red] 赤
        [grey] グレー
        [green] 緑
        [black] 黒
       *[unknown] 不明
    }
terms_side =
    { $side ->
        [blue] 青チーム
        [red] 赤チーム
        [grey] グレー
        [green] 緑チーム
       *[neither] どちらでもない
    }
terms_edition =
    { $edition ->
        [parlour] サロン
       *[standard] 標準
    }
terms_own_pair =
    { $team ->
        [blue] 青の{ $name }
       *[red] 赤の{ $name }
    }
    .kind = { $name }
terms_yes = はい
terms_no = いいえ
