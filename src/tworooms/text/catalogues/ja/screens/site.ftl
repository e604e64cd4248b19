site_play_on_one_phone = スマホ1台で遊ぶ
site_back_to_game = ゲームに戻る
site_back_to_bots = ボット戦に戻る
site_earlier_games = 過去のゲーム
site_kind_of_game =
    { $mode ->
        [one_phone] スマホ1台
        [timer] タイマー
       *[phones] ボット戦
    }
site_no_such_party = このブラウザにそのゲームはありません。ゲームは、始めた端末に保存されます。
site_works_offline =
    { $installed ->
        [yes] オフラインでも遊べます。
       *[no] オフラインでも遊べます。残しておくには、ホーム画面に追加してください。
    }

site_one_moment = お待ちください
site_loading = ゲームを読み込み中：{ $percent }%
site_starting = 起動中…
site_not_loaded_yet = ゲームの読み込みがまだ終わっていません。
site_try_again = 再試行
site_download_failed = ゲームをダウンロードできませんでした。接続を確認してください。
site_outdated = ページを開いた後で、サイトが更新されました。
site_browser_too_old = このブラウザ単体ではゲームを動かせません。WebAssemblyが使えるChrome { $chrome }、Firefox { $firefox }、SafariまたはiOS { $safari }以降が必要です。
site_fault = ゲームが予期せず停止しました。保存済みの内容は残っています。
site_loading_printer = 印刷の準備を読み込み中（初回のみ）…
site_printing_needs_network = 初回の印刷にはネット接続が必要です。接続してからお試しください。
site_printing_outdated = 印刷にはサイトの新しいバージョンが必要です。ホームに残っているゲームを終えるか中止し、このサイトの他のタブを閉じてから開き直してください。

site_storage_blocked = このブラウザはゲームを保存していません。遊べますが、このタブを閉じたり再読み込みしたりしないでください。
site_storage_unopened = ブラウザのストレージを開けず、ゲームが見つかりません。ページを再読み込みしてください。
site_storage_full = ストレージがいっぱいか不調のため、ゲームを保存できません。続けるには空き容量を増やしてください。

site_own_phones = 各自のスマホで遊ぶ
site_own_phones_need = このサイトは1台の端末で動くため、他のスマホは参加できません。各自のスマホで遊ぶには、ノートパソコン用のアプリかサーバーが必要です。
site_show_me_how = やり方を見る
site_with_the_app = アプリを使う
site_app_get =
    { $linked ->
        [yes] Windows、macOS、Linuxのノートパソコンにアプリをダウンロードします。
       *[no] Windows、macOS、Linuxのノートパソコンにアプリを入れます。tworoomsというアプリを、このサイトの運営者からもらってください。
    }
site_app_open = ダブルクリックで起動し、表示されたページで<b>ゲームを開く</b>を選びます。
site_app_invite = ゲストはパソコンと同じWi-Fiにつなぎ、QRコードを読み取ります。インストールは不要です。
site_get_the_app = アプリを入手
site_with_a_server = サーバーを使う
site_server_how = 知り合いがtworoomsサーバーを動かしていれば、そのアドレスでゲームを開けます。パソコンは不要で、ゲストはどこからでも参加できます。
site_with_neither = どちらもないとき
site_neither_how = スマホ1台で十分です。こっそり配り、時間を計り、勝者を発表します。
