offers_pick = もう一方の部屋へ送る人にチェックを入れます。
offers_pick_by_bell = 送る人にチェック。ベルと同時に送られます。
offers_pick_and_send = 送る人にチェックし、決まったら送ります。取り消しはできません。

offers_hitch =
    { $hitch ->
        [face_up] この人のカードは表向きなので、シェアは起きません。
        [seized] リーダーの座はすでに奪われています。カードが表向きになるだけで、リーダーにはなれません。
        [no_voting] リーダーの座が奪われている間は投票がなく、2票分にできません。
        [cancelled] 相手チームがこの部屋で同じ能力を使っています。このラウンドは、相手の票もあなたの票も2票分でなくなります。
        [doubled_already] あなたの票はすでに2票分です。
        [held] この人はすでに拘束されています。
        [leads] この人はリーダーなので、もともと送れません。
       *[too_few] 他に送れる人が足りないため、この人が送られる可能性は残ります。
    }

offers_draw_leader = 部屋にリーダーがいなければ、抽選で決めます。
offers_skip_call = 待っている宣言を飛ばして進めます。
offers_move_on =
    { $phase ->
        [leaders] 部屋の新しいリーダーを抽選で決めます。
        [opening] 今の番の人をパスさせます。
       *[other] リーダーが選びかけた人質を送り、足りない分は抽選します。リーダーがいなければ抽選で決めます。
    }

offers_wait_for_start = ホストの開始を待っています。
offers_wait_for_leader =
    { $room ->
        [both] 両方の部屋の新リーダーを待っています。
       *[other] { ROOM($room) }の新リーダーを待っています。
    }
offers_wait_for_opening =
    { $room ->
        [both] 両方の部屋の開幕公開を待っています。
       *[other] { ROOM($room) }の開幕公開を待っています。
    }
offers_wait_for_hostages =
    { $room ->
        [both] 両方の部屋の人質を待っています。
       *[other] { ROOM($room) }の人質を待っています。
    }
offers_wait_for_calls = 最後の宣言を待っています。

offers_task = { $card }とカードをシェアする
offers_task_if_buried = { $buried }が封印されていれば、{ $card }とカードをシェアする
offers_task_shun =
    { $done ->
        [yes] { $card }とカードをシェア（あなたに不利）
       *[no] { $card }とのカードシェアを避ける
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] { $card }とカードをシェア（{ $buried }が封印されていれば、あなたに不利）
       *[no] { $buried }が封印されていれば、{ $card }とのカードシェアを避ける
    }
offers_task_named = 最後の人質交換の人質を当てる：{ $name }

offers_ask_outcome = 勝ったのはどちらのチーム？
offers_ask_honour = 正直に答えてください。カードの勝利条件を満たしましたか？

offers_aim_love = 最後に{ $name }と同じ部屋にいる場合のみ勝ちです。
offers_aim_hate = 最後に{ $name }と別の部屋にいる場合のみ勝ちです。
offers_aim_call = 最後の人質交換の後に結果を宣言し、当てた場合のみ勝ちです。
offers_aim_contagion =
    { $among ->
        [everyone] 最後に全員が{ FORM($condition, "as") }の場合のみ勝ちです。
       *[survivors] 最後に生存者全員が{ FORM($condition, "as") }の場合のみ勝ちです。
    }
