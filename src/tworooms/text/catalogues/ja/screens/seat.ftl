seat_ask_to_host = ホストを申請
seat_hand_back = { $name }に返す
seat_help_in = 他の人の参加を手伝う
seat_dead_battery = 電池切れの人は、予備のスマホでこれを読み取り、席を申請します。予備がなければ、メニューで「このスマホを貸す」を選んでください。
seat_lend_phone = このスマホを貸す
seat_join_as_another = このタブで別の人として参加
seat_take_over = ホストの引き継ぎを申請
seat_too_few_online = オンラインの人が足りません。スマホのスリープを解除してもらうか、2分後にもう一度承認してください。
seat_waiting = 承認待ち
seat_host_offline = ホストがオフラインです。帰ってしまった場合は、プレイヤーが引き継ぎを申請できます。
seat_approve = 承認
seat_never_mind = やめる
seat_give_up = 席を手放しますか？
seat_removed_earlier = この人の端末は、以前に外されています。
seat_deny = 拒否
seat_approved_by = { $names }が承認しました。
seat_still_connected =
    { $kind ->
        [hosting] { $name }の端末がまだ接続中の扱いのため、{ $name }がその端末でこの番号を承認する必要があります。電池切れや不在なら、このままお待ちください。30秒以内に他の人に確認します。
       *[seat] { $name }の端末がまだ接続中のため、そちらでこの番号を承認してください。電池切れなら、このままお待ちください。30秒以内に他の人に確認します。
    }
seat_not_now = あとで
seat_make_host_question = { $name }をホストにしますか？
seat_make_host_meaning = ホストの操作権が相手に移り、あなたは使えなくなります。戻せるのは相手だけです。
seat_make_host = はい、譲る
seat_stay_host = ホストを続ける
seat_show_to =
    { $host ->
        [yes] この番号をホストの{ $name }に見せてください。
       *[no] この番号を{ $name }に見せてください。
    }
seat_show_to_any =
    { $whom ->
        [pair] この番号をプレイヤー2人に見せてください。
        [another] この番号をもう1人に見せてください。
       *[anyone] この番号をプレイヤーの誰かに見せてください。
    }
seat_show_to_some =
    { $whom ->
        [pair] この番号を{ $names }のうち2人に見せてください。
        [another] この番号を{ $names }のうちもう1人に見せてください。
       *[anyone] この番号を{ $names }のうち1人に見せてください。
    }
seat_request =
    { $kind ->
        [hosting] { $name }がホストを申請しています
        [return] { $name }が復帰を申請しています
       *[seat] { $name }本人ですか？
    }
seat_asked_for =
    { $mine ->
        [yes] 別の端末が、あなたの席とカードを求めています。
       *[no] 別の端末が、{ $name }の席とカードを求めています。
    }
seat_secret_asked_for =
    { $mine ->
        [yes] { $asker }のスマホから誰かが、自分で決めた暗証番号であなたの席とカードを使おうとしています。
       *[no] { $asker }のスマホで誰かが新しい暗証番号を決め、スマホなしで{ $name }として参加しようとしています。
    }
seat_approve_only_if =
    { $mine ->
        [yes] 自分の端末で、この番号が表示されている場合のみ承認してください。
       *[no] { $name }がこの番号を見せた場合のみ承認してください。
    }
