story_player = { $name }（{ $card }）

story_dealt = カードが配られました。
story_in_room = { ROOM($room, "opening") }：{ $players }。
story_in_no_room = 部屋なし：{ $players }。
story_buried = 封印：{ $card }。
story_set_aside = 取り置き：{ $card }。

story_leader =
    { $how ->
        [appointed] { $by }が{ $leader }を{ ROOM($room) }のリーダーに任命しました。
        [handed] { $by }が{ ROOM($room) }のリーダーの座を{ $leader }に譲りました。
        [voted] { $by }の投票で、{ $leader }が{ ROOM($room) }のリーダーになりました。
        [usurped] { $leader }が{ ROOM($room) }のリーダーの座を奪いました。
       *[drawn] 抽選で{ $leader }が{ ROOM($room) }のリーダーになりました。
    }
story_leader_replaced =
    { $how ->
        [voted] { $by }の投票で{ $unseated }が解任され、{ $leader }が{ ROOM($room) }のリーダーになりました。
        [usurped] { $leader }が{ $unseated }から{ ROOM($room) }のリーダーの座を奪いました。
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "opening") }のリーダーがいなくなりました。

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players }がカードシェアを強制されました。
               *[colour] { $players }が色シェアを強制されました。
            }
       *[no]
            { $what ->
                [card] { $players }がカードをシェアしました。
               *[colour] { $players }が色をシェアしました。
            }
    }
story_declined = { $player }が{ $asker }とのシェアを断りました。
story_showed =
    { $what ->
        [card] { $player }が{ $to }にカードを見せました。
       *[colour] { $player }が{ $to }に色を見せました。
    }
story_showed_room =
    { $what ->
        [card] { $player }が部屋全員にカードを公開しました。
       *[colour] { $player }が部屋全員に色を公開しました。
    }

story_power = { $player }が能力を使いました。
story_power_on = { $player }が{ $targets }に能力を使いました。
story_held = { $player }が{ ROOM($room) }で拘束されました。
story_named = { $player }が、{ $named }が送られると予言しました。
story_lost_early = { $player }は負けが決まり、代わりに結果を宣言することになりました。
story_no_longer = { $player }が{ FORM($conditions, "as") }ではなくなりました。
story_became = { $player }が{ FORM($conditions, "as") }になりました。
story_bond =
    { $love ->
        [yes] { $player }が{ $partner }と恋に落ちました。
       *[no] { $player }が{ $partner }を憎むようになりました。
    }
story_sobered = { $name }の酔いがさめ、{ $card }のカードを手にしました。
story_got_card = { $name }が{ $giver }から{ $card }のカードを受け取りました。

story_bounced = { $player }が{ ROOM($room) }から追い出されました。
story_pulled = { $player }が{ ROOM($room) }から引きずり出されました。
story_sent = { ROOM($room, "opening") }から{ $players }が送られました。

story_paused = ゲームが一時停止されました。
story_resumed = ゲームが再開されました。
story_time_added = ホストが{ $seconds }秒延長しました。
story_away = { $player }が離席扱いになりました。
story_back = { $player }が戻りました。
story_leader_ensured = ホストが、{ ROOM($room) }にリーダーがいるようにしました。
story_moved_room_on = ホストが{ ROOM($room) }の進行を代行しました。
story_moved_call_on = ホストが宣言待ちを打ち切りました。
story_refused =
    { $by_host ->
        [yes] ステップ{ $step }（ホストの{ $action }）は拒否されました：{ $reason }
       *[no] ステップ{ $step }（{ $name }の{ $action }）は拒否されました：{ $reason }
    }

story_decided_by_share = このシェアで、その場でゲームが終わりました。
story_otherwise_outcome =
    { $outcome ->
        [blue] これがなく、他がすべて同じなら、青チームが勝っていました。
        [red] これがなく、他がすべて同じなら、赤チームが勝っていました。
       *[neither] これがなく、他がすべて同じなら、どちらのチームも勝てませんでした。
    }
story_otherwise = これがなく、他がすべて同じなら、勝者は変わっていました。
story_no_turning_point = 決め手といえる場面はありませんでした。
story_kept_clear = { $card }の勝因は、{ $cards }とのカードシェアが一度も起きなかったことです。
story_never_turned =
    { $together ->
        [yes] { $pair }は、最初から最後まで同じ部屋でした。
       *[no] { $pair }は、最初から最後まで別の部屋でした。
    }
