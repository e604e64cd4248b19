builder_playsets = 剧本
builder_cards = 卡牌
builder_settings = 设置
builder_saved = 已保存
builder_delete_warning = { $name }将从这台设备上永久删除。
builder_title = 卡牌与规则
builder_undo = 撤销
builder_done = 完成
builder_deck = 牌组
builder_warning = 注意：
builder_ready = 可以发牌了。
builder_more = 更多
builder_easy = 简单
builder_medium = 中等
builder_hard = 困难
builder_fewer_players = 更少人
builder_more_players = 更多人
builder_none_suggested = 没有专为这个人数设计的剧本。来点惊喜，或试试其他剧本吧。
builder_other_playsets = 其他剧本
builder_open_saved = 打开、分享或删除
builder_use = 使用
builder_basic_cards = 基础牌
builder_basic_cards_fill = 其余位置由基础牌补足。
builder_basic_cards_only = 只有基础牌。
builder_find = 查找卡牌
builder_find_hint = 按名称或效果查找
builder_which_cards = 卡牌范围
builder_all_cards = 全部卡牌
builder_chosen = 牌组中
builder_blue_and_red = 蓝红两队
builder_grey = 灰色
builder_green = 绿色
builder_own_cards = 自制牌
builder_expansion = 扩展
builder_difficulty = 难度
builder_any_difficulty = 不限难度
builder_show_all = 显示全部卡牌
builder_repeatable = 这一对可以重复加入。
builder_edition = 版本
builder_standard = 标准版
builder_standard_hint = 盒装版玩法，含全部进阶角色。
builder_parlour = 客厅版
builder_parlour_hint = 民间玩法：有一位要员，卡牌较少，人质须在铃响前选好。
builder_rounds = 轮数
builder_three_rounds = 三轮
builder_three_rounds_hint = 常规玩法，人数不限。
builder_five_rounds = 五轮
builder_five_rounds_hint = 更长的一局，需至少11人。
builder_clock = 计时
builder_classic = 经典时长
builder_classic_hint = 每轮缩短一分钟，直到只剩一分钟。
builder_equal = 每轮等长
builder_equal_hint = 每轮三分钟。
builder_untimed = 不计时
builder_untimed_hint = 两位首领都准备好，一轮即告结束。
builder_own_lengths = 自定时长
builder_own_lengths_hint = 逐轮设置，从十秒到一小时。
builder_showing = 展示
builder_show_auto = 自动
builder_show_auto_hint = 根据卡牌和人数自动选择。
builder_show_none = 卡牌保密
builder_show_none_hint = 随你怎么说，但什么都不能展示。
builder_show_card = 整张牌
builder_show_card_hint = 要么展示整张牌，要么不展示。
builder_show_colour = 卡牌或颜色
builder_show_colour_hint = 也可以只展示颜色。最好有11人或更多。
builder_variations = 变体
builder_public_talk = 公开交谈
builder_public_talk_hint = 不许说悄悄话：必须让全房间都能听见。
builder_new_leader = 每轮换首领
builder_new_leader_hint = 交换后，两个房间都另选一人。
builder_opening_reveal = 开场亮牌
builder_opening_reveal_hint = 每轮开始前，大家依次展示卡牌或跳过。
builder_bury = 埋一张牌
builder_bury_hint = 多放一张牌，不发给任何人。仅限标准版。
builder_save_these = 保存这些卡牌和设置
builder_nothing_saved = 还没保存任何内容。保存剧本后可以再玩，也可以分享。
builder_save_title = 保存剧本
builder_name = 名称
builder_blurb = 好玩在哪（选填）
builder_save = 保存
builder_saved_notice = 已保存到这台设备。
builder_name_first = 先起个名字吧。
builder_replace = 替换旧的
builder_storage_failed = 未保存：浏览器的存储空间已满或被禁用。
builder_export_instead = 改为导出文件
builder_delete = 删除
builder_delete_question = 删除这个剧本？
builder_delete_it = 删除
builder_keep_it = 保留
builder_share = 分享
builder_share_title = 分享这个剧本
builder_link = 链接
builder_copy_link = 复制链接
builder_link_copied = 链接已复制。
builder_link_selected = 链接已选中，请复制。
builder_send_link = 发送链接
builder_link_hint = 链接包含整个剧本。自己开游戏的人可以把它粘贴到“已保存”里。
builder_show_qr = 显示二维码
builder_scan = 扫码打开
builder_qr = 链接的二维码
builder_too_long_for_qr = 剧本太长，无法生成二维码。请复制链接发送，或导出为文件。
builder_export = 导出为文件
builder_import = 导入文件
builder_not_imported = 没有导入任何内容
builder_wont_open = 这个剧本打不开
builder_try_again = 重试
builder_shared_with_you = 有人分享给你一个剧本
builder_host_it = 用它开局
builder_save_here = 保存到这台设备
builder_link_damaged = 链接不完整、已损坏，或来自更新版本的游戏。请对方重发完整链接，或把剧本作为文件发来。
builder_name_taken = 你已有名为{ $name }的剧本。改个名字即可两个都保留。
builder_kept_for = 浏览器只为 { $address } 保存这些内容。想永久保留，请打开剧本，点“分享”并导出文件。
builder_no_match =
    { $edition ->
        [parlour] 客厅版没有符合条件的特殊牌。
       *[standard] 标准版没有符合条件的特殊牌。
    }
builder_places_left =
    { $left ->
        [0] { $players }人牌组 · 没有空位
       *[other] { $players }人牌组 · 还剩{ $left }个空位
    }
builder_players_range = · { $fewest }–{ $most }人
builder_use_playset = 使用{ $name }
builder_add = 加入{ $name }
builder_remove = 移除{ $name }
builder_not_on_one_phone = 只用一部手机时不可用。{ $reason }
builder_surprise = 惊喜：{ $cards }。
builder_no_surprise = 惊喜：人这么少，只适合用基础牌。
builder_surprise_us = 来点惊喜 <small>随机生成{ $players }人牌组</small>
builder_good_for = 适合{ $players }人 <small>现有{ $present }人</small>
builder_copies =
    { $copies ->
        [1] 已在牌组中。
       *[other] 牌组中有{ $copies }份。
    }
builder_card_text = <b>{ $card }：</b>{ $text }
builder_brings = 会一并加入{ $cards }。
builder_length =
    { $unit ->
        [minutes] 第{ $round }轮分钟数
       *[seconds] 第{ $round }轮秒数
    }
builder_unit =
    { $unit ->
        [minutes] 分
       *[seconds] 秒
    }
builder_round = 第{ $round }轮
builder_set_aside =
    { $cards ->
        [0] 某个版本没有的牌会先留着。
       *[other] 切换回去之前暂时搁置：{ $cards }张牌。
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] 切换回去之前暂时搁置：埋牌设置。
       *[other] 切换回去之前暂时搁置：{ $cards }张牌和埋牌设置。
    }
