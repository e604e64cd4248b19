refusals_host_only = それができるのはホストだけです。
refusals_players_only = それができるのはプレイヤーだけです。

refusals_not_started = ゲームはまだ始まっていません。
refusals_leaders_first = 先に両方の部屋で新しいリーダーを決めてください。
refusals_in_opening = 開幕公開の間は、他のことはできません。
refusals_in_round = ラウンド中はできません。
refusals_after_bell = もうベルが鳴りました。
refusals_after_last_exchange = 最後の人質交換は終わりました。
refusals_game_over = ゲームは終了しました。
refusals_paused = ゲームは一時停止中です。
refusals_too_late = 間に合いませんでした。ゲームは先に進んでいます。
refusals_no_such_player = このゲームに、そのプレイヤーはいません。
refusals_in_no_room = どの部屋にも属していないため、話すことしかできません。
refusals_you_are_away = 離席扱いになっています。先に戻ったことを知らせてください。
refusals_hostages_final = この部屋の人質は確定しています。
refusals_yourself = 他の人を選んでください。
refusals_repeated = 同じ人は1回しか選べません。
refusals_other_room = { $name }はあなたの部屋にいません。
refusals_not_across = { $name }はもう一方の部屋にいません。
refusals_is_away = { $name }は離席中です。

refusals_untimed = このゲームに時間制限はありません。
refusals_started = ゲームはもう始まっています。
refusals_cannot_pause = 一時停止と再開ができるのは、ホストかリーダーだけです。
refusals_already_paused = すでに一時停止中です。
refusals_not_paused = 一時停止していません。

refusals_has_leader = この部屋にはすでにリーダーがいます。
refusals_self_appointed = 自分を任命することはできません。
refusals_not_leader = それができるのは部屋のリーダーだけです。
refusals_no_offer = あなたにリーダーを譲ろうとしている人はいません。
refusals_lead_seized = リーダーの座が奪われたため、このラウンドは投票できません。
refusals_led_last = { $name }は前のラウンドのリーダーでした。
refusals_hand_back = { $name }から譲られたため、このラウンド中は返せません。
refusals_already_leads = { $name }はすでにリーダーです。

refusals_before_bell = 人質を送るのは、ベルが鳴ってからです。
refusals_leader_stays = リーダーは送れません。
refusals_others_are_free = 拘束された人を送れるのは、他に送れる人が足りないときだけです。
refusals_held = { $name }はこのラウンド、拘束されています。
refusals_hostage_count = このラウンドは各部屋から{ $count }人送ります。

refusals_lapsed = この申し込みは、もう成立しません。
refusals_secret_cards = このゲームでは、カードは非公開です。
refusals_no_colours = このゲームで見せられるのは、カード全体だけです。
refusals_face_up = あなたのカードはすでに表向きです。
refusals_not_asked = その人からシェアの申し込みは来ていません。
refusals_request_changed =
    { $what ->
        [card] { $name }の申し込みが、色シェアからカードシェアに変わりました。何も見せていません。
       *[colour] { $name }の申し込みが、カードシェアから色シェアに変わりました。何も見せていません。
    }
refusals_not_asking = 誰にもシェアを申し込んでいません。
refusals_not_your_turn = あなたの番ではありません。
refusals_condition = あなたは{ FORM($condition, "as") }です。{ $meaning }

refusals_no_power = あなたのカードに能力はありません。
refusals_power_spent = 能力は使用済みです。
refusals_power_spent_this_round = このラウンドの能力は使用済みです。
refusals_power_in_last_round = この能力は最終ラウンドには使えません。
refusals_power_before_last_round = この能力は最終ラウンドにしか使えません。
refusals_cursed = 「呪い」状態のため、言葉が必要なこの能力は使えません。
refusals_nobody_can_move = 人質が確定した部屋があるため、他の人は移動できません。
refusals_room_not_larger = 自分の部屋のほうが人数が多いときしか使えません。
refusals_room_not_smaller = 自分の部屋のほうが人数が少ないときしか使えません。
refusals_room_not_even = 自分の部屋の人数が偶数のときしか使えません。
refusals_target_count = この能力の対象は{ $count }人です。

refusals_not_time_to_call = 宣言は、最後の人質交換の後、カードを公開する前に行います。
refusals_no_call = あなたがする宣言はありません。
refusals_call_comes_later = 先に他の人の宣言があります。
refusals_bad_call = その宣言はできません。
refusals_possible_calls =
    { $count ->
        [1] { $first }を宣言してください。
        [2] { $first }か{ $last }を宣言してください。
       *[3] { $first }、{ $second }、{ $last }のどれかを宣言してください。
    }

refusals_back_for_another = 他の人の代わりにそれができるのは、ホストだけです。
refusals_no_call_awaited = 待っている宣言はありません。
refusals_already_away = { $name }はすでに離席中です。
refusals_not_away = { $name }は離席していません。
refusals_no_draw_needed = { ROOM($room, "opening") }では今、リーダーの抽選は不要です。
refusals_room_not_awaited = 今は{ ROOM($room) }を待っていません。

refusals_nothing_to_take_back = 取り消せる回答がありません。
refusals_not_in_the_app = このゲームでは、それはアプリではなくその場で行います。
refusals_not_an_answer = その回答は選択肢にありません。
refusals_no_sudden_end = 今は、そのカードのシェアでゲームが終わることはありません。
refusals_already_ready = { ROOM($room, "opening") }はすでに準備完了です。
refusals_name_count = { $count }人を指名してください。
refusals_hostages_elsewhere = 人質は{ ROOM($room) }の人から選んでください。
