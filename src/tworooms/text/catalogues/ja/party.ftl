party_no_seat = この端末には、ゲームの席がありません。
party_wrong_mode = この形式のゲームではできません。
party_not_dealt = まだカードが配られていません。
party_not_in_game = あなたはこのゲームに参加していません。
party_no_such_member = そのプレイヤーはもういません。

party_unnamed_host = ホスト
party_full = このサーバーでは、1ゲーム{ NUMBER($most, useGrouping: 0) }人までです。
party_locked = ホストがこのゲームをロックしています。入れてもらうよう頼んでください。
party_name_blank = みんなに呼んでもらう名前を入力してください。
party_name_too_long = 名前は{ $most }文字までです。
party_name_taken = { $name }はすでにいます。区別できるよう1文字足してください。
party_name_maybe_yours = { $name }はすでにいます。本人なら席への復帰を申請し、別人なら1文字足してください。
party_name_repeated = { $name }はすでにいます。区別できるよう1文字足してください。
party_rename_in_lobby = 名前はロビーで変更できます。
party_host_cannot_leave = ホストは、退出する前に他の人へホストを譲ってください。
party_has_a_card =
    { $running ->
        [yes] { $name }はこのゲームのカードを持っています。ホストが離席扱いにできます。
       *[no] { $name }はこのゲームのカードを持っています。先にロビーへ戻ってください。
    }

party_too_few_bots = ボットを1体以上追加してください。
party_choose_in_lobby = デッキと設定はロビーで変更できます。
party_too_many_cards = ゲームに入れられるカードの枚数を超えています。
party_nests_too_deep = 入れ子が深すぎて、サーバーがこのJSONを読めません。
party_too_many_settings = ラウンドかバリエーションの数が多すぎます。
party_no_such_card = { $card }というカードはありません。
party_game_under_way = ゲームが進行中です。
party_nothing_to_abandon = 中止するゲームがありません。

party_timer_closed = このタイマーには、これ以上端末を追加できません。見ることはできます。
party_count_before_game = 人数はゲームの前に変更できます。
party_names_before_game = 名前はゲームの前に変更できます。
party_no_card_to_look_at = そのプレイヤーには、見るカードがありません。

party_is_bot = { $name }はボットです。
party_seated = このタブにはすでに席があります。別の席を申請するには、別の人として参加してください。
party_host_already = あなたはすでにホストです。
party_claim_answered = その申請は回答済みです。
party_claim_not_yours = その申請には、他の人が回答する必要があります。
party_claim_needs_another = この端末は承認済みです。もう1人の承認が必要です。
party_claim_wait = 他の人の回答時間があと{ $seconds }秒あります。その後でお試しください。
party_cannot_host = ホストにはスマホが必要ですが、{ $name }は持っていません。

party_secret_digits = 暗証番号は{ $least }〜{ $most }桁です。
party_host_needs_a_phone = ホストにはスマホが必要です。先に他の人がホストを引き継いでください。
party_secret_on_another_phone = このスマホなしで続けるには、他の人のスマホで暗証番号を決めてください。
party_no_approver = 新しい暗証番号にはスマホを持つ他の人の承認が必要ですが、該当する人がいません。
party_needs_own_phone = それには自分のスマホが必要です。
party_has_a_phone = { $name }はスマホを持っています。
party_borrow_in_room = { $name }は{ ROOM($room) }にいるので、そちらでスマホを借りられます。
party_used_token = その入力は送信済みです。暗証番号をもう一度入力してください。
party_wrong_secret =
    { $left ->
        [0] 暗証番号が違います。このスマホではもう試せません。前に使えたスマホを使うか、新しい暗証番号を申請してください。
       *[other] 暗証番号が違います。このスマホではあと{ $left }回試せます。
    }
party_no_tries_left = { $name }はこのスマホではもう試せません。前に使えたスマホを使うか、新しい暗証番号を申請してください。
party_last_loan =
    { $minutes ->
        [0] あなたの席が最後に使われたのはたった今、{ $name }のスマホです。
       *[other] あなたの席が最後に使われたのは{ $minutes }分前、{ $name }のスマホです。
    }
party_wrong_guesses = { $names }のスマホで、あなたの暗証番号が{ $count }回間違って入力されました。

party_is_back = { $name }が戻りました。
party_on_another_device = { $name }が別の端末に移りました。
party_on_a_phone = { $name }がスマホを使えるようになりました。
party_new_secret = { $name }は、{ $asker }のスマホで入力した新しい暗証番号を使い、スマホなしで参加します。
party_new_host = { $name }がホストになりました。
party_approved = { $names }が承認しました。
party_abandoned = ホストがゲームを中止しました。
party_interrupted = サーバーが止まっていたため、ゲームは一時停止中です。
party_you_left = ゲームから退出しました。
party_you_were_removed = ホストによって退出させられました。
party_your_seat_moved = あなたの席は別の端末に移りました。
party_your_seat_has_a_secret = あなたの席は、{ $asker }のスマホで入力された暗証番号を使う、スマホなしの席になりました。
party_you_were_denied = 承認されませんでした。

party_no_chat = このゲームにチャットはありません。
party_chat_after_game = このゲームが終わると、チャットを使えます。
party_chat_opening_reveal = 開幕公開の間は話せません。
party_whisper_in_game = 内緒話ができるのはゲーム中だけです。
party_whisper_public_talk = このゲームでは、会話はすべて部屋全員に聞こえます。
party_chat_out_of_earshot = その相手には、もう声が届きません。
party_chat_blank = メッセージを入力してください。
party_chat_too_long = メッセージは{ $most }文字までです。
party_chat_mute = 声を出せないため、絵文字しか送れません。
party_chat_too_large = 1通のメッセージには長すぎます。
party_changeover_between_games = 部屋の移動時間は、ゲームの合間に設定します。
party_changeover_range = 部屋の移動時間は0〜{ $most }秒です。
party_bad_lobby_link = ロビーのリンクは、https:// で始まるアドレスにしてください。
party_bad_link = { ROOM($room, "opening") }のリンクは、https:// で始まるアドレスにしてください。

party_list_no_names = 名前が見つかりません。そのまま使いたい名前は "引用符" で囲んでください。
party_list_too_large = リストは{ $most }語までです。名前だけを貼り付けてください。
party_list_name_too_long = { $text }は長すぎます。{ $limit }名前はカンマか改行で区切ってください。
party_unclear_open_quote = { $line }行目の{ $text }は、引用符が閉じていません。閉じるか削除してください。
party_unclear_no_name = { $line }行目の{ $text }は、名前の列が空です。入力するか削除してください。
party_unclear_stray_row = { $line }行目の{ $text }は、表の行になっていません。補うか削除してください。
party_unclear_one_or_several = { $line }行目の{ $text }は、1人か複数かわかりません。名前の列の上に「Name」という見出し行を足すか、1行に1人ずつ書いてください。
party_unclear_one_or_two = { $line }行目の{ $text }は、1人か2人かわかりません。1人なら、名前の上に「Last name, First name」か「First name, Last name」という行を足してください。2人なら、1行に1人ずつ書いてください。
party_unclear_second_list = { $line }行目の{ $text }から、宛先とは別のリストが始まっています。宛先かリストのどちらかだけを貼り付けてください。
party_unclear_title_or_name = { $line }行目の{ $text }は、見出しか名前かわかりません。見出しなら削除し、プレイヤーなら下の行と同じ印を付けてください。
