lessons_title = 玩法说明
lessons_step = { $step }/{ $steps }
lessons_back = 上一页
lessons_next = 下一页
lessons_done = 明白了
lessons_president = 总统
lessons_bomber = 炸弹客
lessons_teach = 教大家玩
lessons_rejoin = 回到教学
lessons_read_aloud = 替我朗读
lessons_play = 自动翻页
lessons_pause = 暂停
lessons_first_page = 已经是第一页了。
lessons_finish = 完成
lessons_end = 结束所有人的教学
lessons_step_out = 退出教学
lessons_follows = 由{ $name }翻页。
lessons_join_with = 还没加入？聚会码是 <b>{ $code }</b>。
lessons_just_arrived = 刚到？
lessons_try = 练习
lessons_card_says = <small>牌上写着：</small>“{ $text }”
lessons_new = 本局新内容
lessons_changed = 与上一局相比
lessons_left = <b>已移出牌组：</b>{ $cards }。
lessons_lifted = <b>不再适用：</b>“{ $rule }”
lessons_yet_to_read =
    { $count ->
        [1] { $name }还没看新内容。
       *[other] { $count }名玩家还没看新内容。
    }
lessons_read_it_out = 开始前请念给大家听。
