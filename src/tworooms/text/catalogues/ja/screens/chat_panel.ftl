chat_panel_muted = { $players }人をミュート中
chat_panel_mute_player = { $name }をミュート
chat_panel_mute_heading = ミュート
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = 部屋
chat_panel_address_everyone = 全員
chat_panel_title = チャット
chat_panel_options = チャット設定
chat_panel_open = チャットを開く
chat_panel_fold = チャットを畳む
chat_panel_log = 会話
chat_panel_nothing_said = まだ発言はありません。
chat_panel_first_unread = 新着
chat_panel_latest = 最新へ
chat_panel_lobby = ロビー
chat_panel_names_that_fit = 名前の候補
chat_panel_who_hears = 送り先
chat_panel_whisper_hint = @と名前を入力すると、内緒話ができます。
chat_panel_whisper = 内緒話
chat_panel_say = 発言
chat_panel_emoji = 絵文字
chat_panel_emoji_only = 絵文字のみ
chat_panel_must_be_silent = 声を出せないため、絵文字しか送れません。
chat_panel_reconnecting = 未送信：再接続中です。
chat_panel_mute = ミュート
chat_panel_unmute = 解除
chat_panel_mute_hint = この端末でその人の発言を隠します。相手には知らされません。
chat_panel_bots_hint = ボットは「Ann is the Bomber」「send me」「vote for Di」のような短い英文を理解します。
chat_panel_voice_calls = 音声通話
chat_panel_voice_hint = Discord、Meet、Jitsiなどで通話を開き、リンクを貼り付けてください。プレイヤーには今いる部屋のリンクが、ゲームの前後にはロビーのリンクが表示されます。
chat_panel_save_links = リンクを保存
chat_panel_shortcuts = ショートカットキー
chat_panel_use_keys = これらのキーを使う
chat_panel_key_talk = 発言：チャットにカーソルを移す
chat_panel_key_whisper = 内緒話：続けて名前か「部屋」を入力
chat_panel_escape = Esc
chat_panel_key_leave = チャットを抜けて、キー操作に戻る
chat_panel_key_card = 長押しで自分のカードを見る
chat_panel_key_seen = 長押しで記録を見る
chat_panel_key_secret = 長押しで新しい秘密を見る
chat_panel_key_accept = 申し込みを受ける
chat_panel_key_decline = 申し込みを断る
chat_panel_key_list = この一覧を表示
chat_panel_keys_outside = <kbd>T</kbd> 発言 <kbd>@</kbd> 内緒話 <kbd>?</kbd> キー一覧
chat_panel_keys_inside = <kbd>Enter</kbd> 送信 <kbd>Esc</kbd> ゲーム操作に戻る
chat_panel_remote_play = リモートプレイ <small>部屋ごとのチャット付き</small>
chat_panel_join_call = { ROOM($room) }の通話に参加
chat_panel_join_lobby_call = ロビーの通話に参加
chat_panel_lobby_link = ロビーのリンク
chat_panel_lobby_has_link = ロビーにリンクがあります。
chat_panel_room_link = { ROOM($room, "opening") }のリンク
chat_panel_links =
    { $links ->
        [0] 任意：部屋ごとのリンク
        [1] { ROOM($room, "opening") }にリンクがあります。
       *[other] { ROOM("A", "opening") }と{ ROOM("B", "opening") }にリンクがあります。
    }
chat_panel_unread = 新着{ $lines }件
chat_panel_whisper_to = { $name }に内緒話
chat_panel_say_to_room = { ROOM($room) }に発言
chat_panel_say_to_everyone = 全員に発言
chat_panel_to_room = { ROOM($room) }へ
chat_panel_to_everyone = 全員へ
chat_panel_hearer =
    { $gone ->
        [yes] { $name }はもうこの部屋にいません。
       *[no] { $name }にだけ届きます。
    }
chat_panel_not_sent = { $reason }送信していません。
chat_panel_no_such_name = その名前の人はいません。
chat_panel_several_names = その名前に当てはまる人が複数います。
chat_panel_own_name = それはあなたの名前です。
chat_panel_out_of_reach = { $name }はあなたの部屋にいません。
chat_panel_strayed = これは別の相手に向けて書いたものです。
chat_panel_discard = 破棄
chat_panel_keep_for_room = { ROOM($room) }宛てにする
chat_panel_keep_for_player = { $name }宛てにする
chat_panel_keep_for_everyone = 全員宛てにする
chat_panel_too_long = { $over }文字オーバーです。
chat_panel_too_large = 1通のメッセージには長すぎます。
chat_panel_whisper_back = { $name }に内緒で返信
chat_panel_speaker =
    { $mine ->
        [yes] あなた
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] あなた（{ ROOM($room) }）
       *[no] { $name }（{ ROOM($room) }）
    }
chat_panel_whisperer =
    { $mine ->
        [yes] { $hearer }への内緒話
       *[no] { $name }からの内緒話
    }
chat_panel_round = ラウンド{ $round }
chat_panel_dealt = ゲーム{ $game }の配札
chat_panel_after = ゲーム{ $game }の後
chat_panel_moved = { $heading }・{ ROOM($room) }へ移動
chat_panel_heard_in = { $heading }・{ ROOM($room, "opening") }
