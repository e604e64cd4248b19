common_unreachable = ゲームに接続できません。ホストと同じWi-Fiにつながっていますか？
common_cannot_save = サーバーが今は保存できません。保存でき次第、操作が反映されます。
common_downloaded = ダウンロードフォルダを確認してください。
common_downloaded_insecurely = ダウンロードフォルダを確認してください。安全でないとしてブロックされた場合は、保存を選んでください。
common_still_loading = 読み込み中…
common_someone_who_left = 退出した人
common_credits = Two Rooms and a BoomはAlan GerdingとSean McCoyによるゲームです。このアプリは非公式です。エンブレム：{ $source }。
common_warning = <b>注意：</b>{ $text }
common_round = ラウンド{ $round }
common_round_hostages = 人質{ $hostages }人
common_reconnecting = 再接続中…
common_press_and_hold = 長押しすると見られます。
common_colour =
    { $colour ->
        [blue] 青
        [red] 赤
        [grey] グレー
        [green] 緑
        [black] 黒
       *[unknown] 不明
    }
common_find_name = 名前を検索
common_find_name_among = { $count }人から名前を検索
common_your_name = あなたの名前
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = 閉じる
common_server_stalled = サーバーの応答を待っています…
common_home = ホーム
common_sound =
    { $on ->
        [yes] 音はオン
       *[no] 音はオフ
    }
common_menu = メニュー
common_tag_you = あなた
common_tag_host = ホスト
common_tag_bot = ボット
common_tag_not_playing = 不参加
common_tag_offline = オフライン
common_tag_wins = { $wins }勝
common_room = { ROOM($room, "opening") }
common_tag_away = 離席
common_tag_room = { ROOM($room) }
common_referees_reading = アプリの判定内容
