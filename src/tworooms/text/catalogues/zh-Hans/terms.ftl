terms_colour =
    { $colour ->
        [blue] 蓝色
        [red] 红色
        [grey] 灰色
        [green] 绿色
        [black] 黑色
       *[unknown] 未知
    }
terms_side =
    { $side ->
        [blue] 蓝队
        [red] 红队
        [grey] 灰色阵营
        [green] 绿色阵营
       *[neither] 两队都不赢
    }
terms_edition =
    { $edition ->
        [parlour] 客厅
       *[standard] 标准
    }
terms_own_pair =
    { $team ->
        [blue] 蓝队{ $name }
       *[red] 红队{ $name }
    }
    .kind = { $name }
terms_yes = 是
terms_no = 否
