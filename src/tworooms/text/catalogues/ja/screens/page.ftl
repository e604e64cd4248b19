page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = パーティーゲームのデッキ、時計、審判がこれ1つに。
page_not_loaded = ゲームを読み込めていません
page_needs_script = JavaScriptが必要です。オンにしてください。
page_needs_browser = Chrome { $chrome }、Firefox { $firefox }、SafariまたはiOS { $safari }以降が必要です。古いブラウザの場合は、更新するか別の端末を使ってください。
page_slow_network = 新しいブラウザなら、回線が遅いのかもしれません。少し待つか、再読み込みしてください。
