passing_title = 一部手机
passing_hint = 发牌后，轮流传递这部手机。
passing_deal = 发牌
passing_too_long = 文字太多了。请只粘贴名字，或名字那一列。
passing_check_names = 核对名字
passing_check_first = 请先核对名字。
passing_type_names = 输入所有人的名字，包括你自己。
passing_keep_names = 保留原来的名字
passing_new_list = 新名单
passing_cards_left_out = 玩家靠出示这部手机来展示卡牌，而手机不知道谁看到了什么。因此不提供依赖互看、技能或首领的牌。
passing_change_name = 修改名字
passing_add_name = 添加名字
passing_name = 名字
passing_save = 保存
passing_add = 添加
passing_remove = 移除
passing_look_away = 其他人请别看。
passing_someone_else = 其他人
passing_see_card = 看我的牌
passing_whose_card = 谁的牌？
passing_only_your_own = 只能打开自己的牌。每次查看都会计数，大家都看得到。
passing_putting_away = 这张牌即将收起。
passing_my_card = 我的牌
passing_hold_card = 按住查看你的房间和卡牌
passing_both_rooms = 两个房间
passing_my_colour = 我的颜色
passing_hold_colour = 按住只展示颜色
passing_hide = 看完了，收起
passing_go_back = 返回
passing_who_moves = 谁换房间
passing_change_rooms = 现在换房间
passing_moved = 换好了
passing_who_plays = 谁来玩？<small>输入名字，或从聊天、邮件、表格里粘贴。</small>
passing_players = { $players }名玩家 <small>点名字可修改</small>
passing_deck = 牌组 <small>{ $players }人 · 点卡牌查看说明</small>
passing_pass_to = <small>把手机传给</small> { $name }
passing_for_the_eyes_of = <small>仅限本人查看</small> { $name }
passing_i_am = 我是{ $name }
passing_have_looked = { $players }人中已有{ $looked }人看过
passing_opened =
    { $times ->
        [0] 尚未打开
       *[other] 打开过{ $times }次
    }
passing_opened_before =
    { $times ->
        [0] 这张牌还没人打开过。
       *[other] 这张牌之前被打开过{ $times }次。
    }
