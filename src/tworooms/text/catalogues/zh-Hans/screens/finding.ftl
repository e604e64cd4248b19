finding_plural_endings = 们
finding_other_edition =
    { $edition ->
        [parlour] 在客厅版中
       *[standard] 在标准版中
    }
finding_switch = 切换版本并加入{ $name }
finding_switch_hint = 一个牌组只能用一个版本。另一版本没有的牌会暂时搁置，直到你切换回来。
finding_paste = 或粘贴卡牌清单、剧本链接
finding_paste_example = 医生, 工程师, 间谍
finding_read = 读取
