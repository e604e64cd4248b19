game_no_clock = 不计时
game_round_of = 轮次 <b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] 你已请求与{ $name }互看颜色。
       *[card] 你已请求与{ $name }互看卡牌。
    }
game_majority = { $votes }票即可选出新首领。
game_bell_soon = 马上要响铃了。
game_time_is_up = 时间到！
game_my_card = 我的牌
game_hold_to_read = 按住查看你的牌
game_you_are_in_room = 你在{ ROOM($room) }
game_go_to_room = 请去{ ROOM($room) }
game_with_others = 与另外{ $count }人一起
game_with = 与{ $names }一起
game_choose_answer = 请先选一个答案。
game_make_call = 宣告
game_my_card_button = 我的牌 <small>按住查看</small>
game_seen = 已看
game_show = 展示
game_power = 技能
game_cards_in_game = 本局卡牌
game_mark =
    { $away ->
        [yes] 标为暂离
       *[no] 标为已回
    }
game_add_time = 加30秒
game_ring_bell = 敲铃
game_make_host = 设为主持人
game_remove = 移出
game_manage_players = 管理玩家
game_away_meaning = 暂离的人保留卡牌和房间，但大家不必等。
game_abandon_question = 放弃本局？
game_abandon_meaning = 所有人回到大厅，无人获胜。
game_keep_playing = 接着玩
game_abandon = 放弃
game_draw_leader = 为{ ROOM($room) }抽签
game_move_room_on = 推进{ ROOM($room) }
game_move_on = 推进
game_unlock_party = 解锁聚会
game_lock_party = 锁定聚会
game_rules_in_force = 本局规则
game_who_is_where = 谁在哪
game_pause = 暂停
game_resume = 继续
game_abandon_game = 放弃本局
game_read_without_holding = 不用按住也能看我的牌
game_arrived = 我到{ ROOM($room) }了
game_old_room_is_deaf = 原房间已看不到你的聊天消息。如果那边有通话，请退出。
game_last_exchange = 这是最后一次交换。快！
game_sent_across = 你被送去另一边了。
game_ready_to_swap = 可以交换了
game_roamer = { $name }（{ $card }）可以在两个房间交谈。
game_players = 玩家
game_has_votes = 获得{ $names }的投票。
game_vote_for_them = 投票选此人当首领
game_vote_for_myself = 投票选自己当首领
game_face_up = 此人的牌已明置。按住“已看”查看。
game_nothing_to_do = 现在没有可做的操作。
game_appoint = 任命为首领
game_leads_at_once = 立即上任
game_votes_needed = 需要{ $votes }票
game_offer_lead = 让位给此人
game_take_back_vote = 撤回我的票
game_show_my_card = 展示我的牌
game_show_my_colour = 展示我的颜色
game_nothing_back = 你看不到对方的
game_share_cards = 互看卡牌
game_share_colours = 互看颜色
game_quicker =
    { $colours ->
        [yes] 更快的方法：按住名字，上滑互看卡牌，下滑互看颜色。
       *[no] 更快的方法：按住名字，上滑互看卡牌。
    }
game_pad_vote = 投票
game_pad_unvote = 撤票
game_pad_appoint = 任命
game_pad_offer = 让位
game_rest_first = 先按住名字片刻，再滑动。
game_stay_on_pad = 手指停在那里，直到填满。
game_shared_already =
    { $what ->
        [colour] 你们互看过颜色
       *[card] 你们互看过卡牌
    }
game_find_hint = 12或张
game_jump_to = 从{ $number }号起
game_your_badge = 你的徽章
game_calling_other_room = 另一个房间在等你
game_other_room_waits = <b>另一个房间在等。</b>勾选{ $count }人并送出。
game_my_power = 我的技能
game_power_used = 你使用了技能。
game_use_power = 使用技能
game_choose = 选择{ $count }人
game_choose_in_room = 从{ ROOM($room) }选择{ $count }人
game_choose_more = 再选{ $count }人。
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b>请求互看颜色
               *[other] <b>{ $name }</b>请求互看颜色（+{ $more }）
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b>请求互看卡牌
               *[other] <b>{ $name }</b>请求互看卡牌（+{ $more }）
            }
    }
game_send_across = 把<b>{ $names }</b>送过去？
game_tick_to_send = 勾选{ $count }人送过去。
game_calling_lead = { $name }要让位给你
game_offers_you_lead = <b>{ $name }</b>要让位给你
game_calling_share = { $name }请求互看
game_waiting_to_accept = 等待<b>{ $name }</b>接受。
game_decline = 拒绝
game_accept = 接受
game_accept_hint = 按住查看
game_keep_holding = 继续按住即可看到。
game_eyes_only = 只给你看
game_hold_to_see = 按住查看
game_you_are_away = 你被标为暂离。
game_i_am_back = 我回来了
game_everyone_ready = 大家准备好了吗？
game_everyone_in_room = 大家都进房间了吗？
game_start = 开始游戏
game_calling_hostages = 你的房间在等你选人质
game_refuse_lead = 拒绝
game_take_lead = 接任
game_calling_call = 大家在等你宣告
game_your_call = 大家在等你宣告。
game_calling_turn = 轮到你了
game_show_the_room = 向全房间展示你的牌？
game_pass = 跳过
game_reveal = 公开
game_paused = 已暂停。
game_who_can_resume = 主持人或首领可以让游戏继续。
game_withdraw = 撤回
game_dismiss = 关闭
game_next = 下一步
game_tick_more = 再勾选{ $count }人即可送出。
game_send = 送出{ $count }人
game_send_some = 送出 { $ticked }/{ $count }
game_leads = 首领：<b>{ $name }</b>
game_will_be_sent = 将送走<b>{ $count }</b>人
game_tag_votes = { $votes }/{ $majority }票
game_tag_votes_for = 投给{ $name }
game_hostage_tick = 人质：{ $name }
game_no_leader = 还没有首领
game_tag_asks = 向你请求
game_tag_asked = 已请求
game_tag_hostage = 人质
game_tag_turn = 轮到此人
game_tag_held = 被扣留
game_tag_leader = 首领
game_tag_face_up = 明置
game_tag_double_vote = 双倍票
game_new_objective = <b>你现在的目标：</b>{ $objective }
game_condition = <b>{ $name }：</b>{ $text }
game_blind_advice = 在菜单里选择“闭眼玩”，手机会引导你。
game_task =
    { $done ->
        [yes] <b>已做：</b>{ $text }
       *[no] <b>待办：</b>{ $text }
    }
game_seen_then = 先是{ $earlier }，后是{ $later }
game_fetching_cards = 正在获取卡牌…
game_cards_stay_secret = 本局卡牌须保密，除非你的牌另有说明。
game_what_i_have_seen = 我看过的
game_seen_nothing = 还没有。别人给你看的都会记在这里。
game_slide_for_more = 手指上滑查看更多。
game_tag_elsewhere = 不在本房间
game_to_whole_room =
    { $remote ->
        [yes] 发到全房间每个人的屏幕上
       *[no] 发到全房间每个人的手机上
    }
game_turn_phone = 或把手机转过去给人看
game_only_app_counts = 只有通过应用互看，才会触发技能。
game_hold_to_show_card = 按住展示卡牌
game_my_colour = 我的颜色
game_hold_to_show_colour = 按住展示颜色
game_shown_only_in_round = 只有一轮进行中才能展示卡牌。
game_card_is_known = 大家都已经知道你的牌了。
game_reveal_card = 公开我的牌
game_reveal_colour = 公开我的颜色
game_watching =
    { $waiting ->
        [yes] 你正在观战，下次发牌就有你。
       *[no] 你正在观战。
    }
game_in_no_room =
    { $remote ->
        [yes] 你不属于任何房间：两边都能听、能说。
       *[no] 你不属于任何房间：两边都能走动、交谈。
    }
game_in_order =
    { $remote ->
        [yes] 请勿说话。轮流进行：你排第{ $place }。
       *[no] 请勿说话。按顺序站好：你排第{ $place }。
    }
game_lead_offered = { $by }提出让位给{ $to }。
game_room_ready = { ROOM($room, "opening") }已就绪。
game_arrivals = 新来本房间的：{ $names }。
game_find_your_side =
    { $first ->
        [yes] 弄清谁是自己人：按住名字，滑动即可互看。
       *[no] 弄清谁是自己人。
    }
game_cards_secret_find = 卡牌须保密。弄清谁是自己人。
game_keep_card_hidden = 藏好你的牌。
game_show_nothing_yet = 大家先别亮牌！
game_new_leaders_first = 两个房间先各选一位新首领。
game_hostages_final = 你房间的人质已经确定。
game_you_lead = 你是首领。
game_no_whispering = 不许说悄悄话：必须让全房间都听见。
game_turn_off_auto_lock = 请关闭自动锁屏，以免错过铃声。
game_step_in = 介入
game_many_offline = <b>{ ROOM($room) }离线：</b>{ $count }名玩家
game_offline = <b>{ ROOM($room) }离线：</b>{ $names }
game_waiting_for_start = 等待{ $name }开始计时。
game_waiting_for_turn = 等待{ $name }亮牌或跳过。
game_waiting_for_lead = 等待{ $name }接任首领。
game_waiting_for_hostages = 等待{ $name }送出人质。
game_round_is_on = 本轮进行中。
game_needs_leader = <b>你的房间需要首领。</b>点一个名字来任命。
game_tap_a_name =
    { $sharing ->
        [yes] 按住名字滑动，可互看或投票。点名字查看更多。
       *[no] 点名字即可投票。
    }
