files_fault = { $place }：{ $cause }
files_line_and_column = 第{ $line }行第{ $column }列
files_too_large = 文件超过了{ $bytes }字节的上限。
files_playset_too_large = 剧本文件最大为 { $kib } KiB。这是对局文件吗？
files_empty = 文件是空的。
files_not_text = 这不是 UTF-8、UTF-16、UTF-32 或 Windows-1252 文本。
files_too_many_digits = 文件中有个数字位数太多。
files_too_many_containers = 文件中的列表和对象超过了{ $most }个的上限。
files_too_deep = 文件的嵌套超过了{ $most }层的上限。
files_too_new = 此文件的版本是{ $version }，而当前的 tworooms 最高只能读取版本{ $newest }。请升级 tworooms 后再打开。
files_playset_not_game = 这是剧本，不是对局文件：里面没有座位。
files_game_not_playset = 这是对局文件，不是剧本。可用“tworooms replay”读取。
files_not_json =
    { $fault ->
        [cut_short] 这不是有效的 JSON：文件提前结束了。
        [extra] 这不是有效的 JSON：数据结束后还有多余内容。
        [comment] 这不是有效的 JSON：JSON 不支持注释。
        [quotes] 这不是有效的 JSON：JSON 须用半角直双引号（"）。
        [last_comma] 这不是有效的 JSON：右括号前不能有逗号。
        [invisible] 这不是有效的 JSON：含有不可见字符或不换行空格。
        [constant] 这不是有效的 JSON：应写作 true、false 和 null。
        [no_comma] 这不是有效的 JSON：缺少分隔符“,”。
        [no_colon] 这不是有效的 JSON：缺少分隔符“:”。
        [no_key] 这不是有效的 JSON：此处应为用双引号括起的属性名。
        [escape] 这不是有效的 JSON：\ 转义无效。
        [code_point] 这不是有效的 JSON：\uXXXX 转义无效。
       *[no_value] 这不是有效的 JSON：缺少值。
    }
files_expected =
    { $kind ->
        [object] 此处应为用 { "{ }" } 括起的对象，实际却是{ $found }。
        [list] 此处应为用 [ ] 括起的列表，实际却是{ $found }。
        [text] 此处应为带引号的文本，实际却是{ $found }。
        [integer] 此处应为整数，实际却是{ $found }。
       *[boolean] 此处应为 true 或 false，实际却是{ $found }。
    }
files_found =
    { $kind ->
        [text] 文本{ $value }
        [object] 一个对象
        [list] 一个列表
        [fraction] 数字{ $value }
        [integer] 一个数字
       *[constant] { $value }
    }
files_too_many_fields = 这个对象的字段超过了{ $most }个的上限。
files_repeated_field = 这个字段出现了不止一次，且值不相同。
files_missing_field = 缺少字段“{ $field }”。
files_list_too_long = 这个列表超过了{ $most }项的上限。
files_text_too_long = 这段文本超过了{ $most }个字符的上限。
files_half_character = 这段文本含有半个 Unicode 字符。
files_number_too_small = 这个数字不能小于{ $least }。
files_number_too_large = 这个数字太大了。
files_no_such =
    { $noun ->
        [edition] 没有{ $text }这个版本。
        [timing] 没有{ $text }这种计时方式。
        [showing] 没有{ $text }这种展示方式。
        [variation] 没有{ $text }这个变体。
        [setting] 没有{ $text }这项设置。
        [room] 没有{ $text }这个房间。
        [step] 没有{ $text }这种步骤。
        [shown] 没有{ $text }这种可展示的内容。
        [player] 没有{ $text }这名玩家。
        [page_size] 没有{ $text }这种纸张尺寸。
        [policy] 没有{ $text }这种策略。
        [colour] 自制牌不能使用颜色{ $text }。
        [condition] 自制牌不能带有或赋予状态{ $text }。
        [power] 没有{ $text }这项技能。
        [objective] 没有{ $text }这种目标。
        [outcome] 没有{ $text }这种结果。
       *[field] 没有{ $text }这个字段。
    }
files_did_you_mean = 你是指{ $meant }吗？
files_use_one_of = 请使用{ $words }。
files_the_settings = 可用的设置有{ $settings }。
files_the_card_fields = 自制牌的字段有{ $fields }。
files_blank_name = 名字不能为空。
files_name_too_long = 这个名字超过了{ $most }个字符的上限。
files_name_taken = { $name }已经是 { $seat } 的名字。
files_name_unclear = { $name }可能是{ $names }。请按座位上的写法填写。
files_two_cards = 这个列表应列出两张牌，而不是{ $count }张。
files_rounds = 一局是3轮或5轮，不能是{ $rounds }轮。
