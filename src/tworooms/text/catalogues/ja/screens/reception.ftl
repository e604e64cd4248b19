reception_title = スマホがつながらないとき
reception_nobody_yet = まだ誰も来ない？
reception_step = 手順{ $step }/{ $steps }
reception_next = まだだめ
reception_back = 戻る
reception_start_again = 最初から
reception_not_now = あとで

reception_state =
    { $state ->
        [offline] ゲームを動かすパソコンがネットワークにつながっていません。Wi-Fiかスマホのテザリングにつないでください。
        [closed] このサーバーは、同じパソコンからの接続だけを受ける設定です。その設定を外して起動してください。
        [reached] 他の端末はつながっているので、パソコン側は正常です。
       *[unreached] まだどの端末もパソコンにつながっていません。
    }
reception_moved = パソコンのアドレスが変わり、QRコードも変わりました。全員に読み取り直してもらってください。

reception_wifi_title = Wi-Fiを確認
reception_wifi = 各スマホを、ゲームを動かすパソコンと同じWi-Fiにつなぎ、VPNはオフにします。それでも開けなければ、モバイルデータ通信をオフにしてください。
reception_firewall_title = ファイアウォールを確認
reception_firewall =
    { $system ->
        [windows] Windowsにファイアウォールの確認が出たら、<b>許可</b>を選びます。出なければ、スタートメニューで<b>Windows ファイアウォールによるアプリケーションの許可</b>を検索し、このアプリかPythonの<b>プライベート</b>と<b>パブリック</b>の両方にチェックを入れます。
        [macos] Macに受信接続の確認が出たら、<b>許可</b>を選びます。出なければ、<b>システム設定</b>、<b>ネットワーク</b>、<b>ファイアウォール</b>、<b>オプション</b>の順に開き、このアプリかPythonを許可します。
        [linux] パソコンにファイアウォールがあれば、設定を開き、ポート<b>{ $port }</b>への受信接続を許可します。
       *[other] そのパソコンのファイアウォールで、ゲームへの接続を許可する必要があります。
    }
reception_address_title = 別のアドレスを試す
reception_other_address = このパソコンには複数のアドレスがあります。QRコードを別のアドレスに切り替えましょう。
reception_hotspot_title = テザリングを使う
reception_hotspot = ゲスト用やホテルのネットワークでは、端末同士がつながらないことがよくあります。1台のスマホでテザリングをオンにし、パソコンと全員がそこにつなぎましょう。インターネットは不要で、QRコードは自動で切り替わります。
reception_type = カメラで読み取れないときは、ブラウザに<b>{ $link }</b>と入力してください。

reception_add_wifi = Wi-FiのQRコードを追加
reception_wifi_sheet = Wi-FiのQRコード
reception_wifi_purpose = ゲストはこれを読み取ってWi-Fiにつなぎ、次にゲームのコードを読み取ります。内容はこのタブにだけ残ります。
reception_wifi_name = Wi-Fiの名前
reception_wifi_password = パスワード（あれば）
reception_wifi_show = コードを表示
reception_wifi_ticket = Wi-Fi
reception_wifi_first = 読み取ってWi-Fiへ
reception_wifi_picture = Wi-FiにつなぐQRコード
reception_wifi_remove = 削除
