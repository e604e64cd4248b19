lending_add_guest = 添加没有手机的客人
lending_how_it_works = 客人设一个简短的口令，就能凭它临时借用同房间的任何手机。
lending_from_next_deal = 从下次发牌起参加。
lending_their_name = 客人的名字
lending_next = 下一步
lending_tag = 无手机
lending_named = { $name }（无手机）
lending_choose = <b>{ $name }</b>，请设一个{ $least }到{ $most }位数字的口令，别让人看见。
lending_once_more = 请再输入一次。
lending_differed = 两次输入不一致。请重新设置口令。
lending_type_secret = <b>{ $name }</b>，请输入口令。
lending_too_short = 请输入{ $least }到{ $most }位数字。
lending_digits_typed = 已输入{ $count }位
lending_erase = 删除
lending_enter = 确定
lending_forgotten = 我忘了口令
lending_lend = 借出手机
lending_hand_back = 归还
lending_to_whom = 借给谁？
lending_hand_to = 把手机交给{ $name }
lending_dead_battery = 手机没电的人
lending_whose_battery = 谁的手机没电了？
lending_not_the_host = 如果是主持人的，须先由别人接任主持人。
lending_borrowed = 借来的手机
lending_about_to_return = 手机即将切回机主。碰一下屏幕可继续使用。
lending_give_back = 把手机还给{ $name }
lending_owner_is_sent = { $name }得去{ ROOM($room) }。
lending_i_am = 我是{ $name }
lending_i_am_still = 我还是{ $name }
lending_someone_guessed = 是你输的吗？
lending_carry_on = 继续
lending_at_the_deal =
    { $count ->
        [1] 这位客人没有手机，要借一部才能看牌。
       *[other] 这些客人没有手机，要借用手机才能看牌。
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b>不属于任何房间
       *[other] <b>{ $name }</b>去{ ROOM($room) }
    }
lending_tell_to_walk = 请通知<b>{ $names }</b>（无手机）去{ ROOM($room) }。
lending_told = 已通知
lending_bring = 请带上<b>{ $names }</b>（无手机）一起走。
lending_answer_owed = <b>{ $name }</b>还没看到答复。
lending_calls = 终局宣告。没有手机的人请借一部查看。
