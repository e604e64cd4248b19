desktop_running = Two Rooms and a Boomが起動しました。あなたのページ： { $url }
desktop_already_running = Two Rooms and a Boomはすでに起動しています。あなたのページ： { $url }
desktop_guests = 同じWi-Fiのゲストが開くアドレス： { $url }
desktop_how_to_stop = ページで「停止」を選ぶか、ここでCtrl+Cを押すと止まります。
desktop_not_yours = この操作は、アプリを動かしているパソコンからしかできません。

desktop_cannot_start = Two Rooms and a Boomを起動できませんでした
desktop_try_again = その後、アプリを開き直してください。
desktop_not_answering = 別に開いたアプリが、起動中か終了中のまま止まっています。1分ほど待つか、パソコンを再起動してください。
desktop_cannot_write = ゲームの保存先{ $folder }に書き込めません：{ $cause }。書き込みを許可するか、空き容量を増やしてください。
desktop_cannot_listen = このパソコンが、ゲームのネットワーク接続を許可していません。{ $report }
desktop_unexpected = 予期しないエラーが起きました（{ $kind }）。アプリをダウンロードし直すか、パソコンを再起動してください。
desktop_needs_loopback = アプリのページには --host 0.0.0.0、:: または 127.0.0.1 が必要です。{ $host } には tworooms serve を使ってください。
desktop_needs_a_file = アプリはゲームをファイルに保存します。Redisには tworooms serve を使ってください。
desktop_finding_a_folder =
    { $system ->
        [windows] フォルダーを開くには、エクスプローラーのアドレスバーにパスを貼り付けます。
        [macos] フォルダを開くには、Finderの「移動」メニューで「フォルダへ移動」を選び、パスを貼り付けます。
       *[other] フォルダーを開くには、ファイルマネージャーでCtrl+Lを押し、パスを貼り付けます。
    }

desktop_store =
    { $problem ->
        [full] ディスクがいっぱいで、{ $file }に追記できません。空き容量を増やしてください。
        [locked] 他のプログラムが{ $file }をロックしています。そのプログラムを閉じてください。
        [in_use] ターミナルで起動したtworoomsサーバーが{ $file }を使っています。そこに表示されたアドレスで遊ぶか、Ctrl+Cで止めてください。
        [read_only] { $file }かそのフォルダーが読み取り専用です。書き込みを許可してください。
        [newer] { $file }は新しいバージョンのアプリで書かれています。そのバージョンを使うか、ファイルを移動して最初から始めてください。
        [gone] { $file }が削除、移動、または置き換えられました。元に戻すか、アプリを止めて開き直してください。
        [overwritten] { $file }が上書きされました。アプリを止めて開き直してください。
        [failing] { $file }のあるディスクがいっぱいか、故障しかけています。ディスクを確認してください。
       *[damaged] ゲームの保存ファイル{ $file }が破損しています。ファイルを移動して最初から始めてください。
    }
desktop_store_failed = ゲームを保存できません。{ $report }

desktop_wifi_needs_name = Wi-Fiの名前を入力してください。
desktop_wifi_name_too_long = Wi-Fiの名前には長すぎます。スマホの設定に表示されるとおりに入力してください。
desktop_wifi_password = Wi-Fiのパスワードは{ $fewest }〜{ $most }文字です。なければ空欄にしてください。
