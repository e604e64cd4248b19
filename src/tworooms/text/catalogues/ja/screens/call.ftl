call_join = 通話に参加
call_leave = 通話を退出
call_title = 通話
call_open =
    { $others ->
        [0] 通話の設定、他に誰もいません
       *[other] 通話の設定、他に{ $others }人います
    }
call_mute = マイクをミュート
call_unmute = ミュートを解除
call_use_microphone = マイクを使う
call_hold_to_talk = 押して話す
call_key = マイクのミュート切り替え、または押して話す
call_push_to_talk = 押して話す
call_push_to_talk_hint = マイクボタンかMキーを押している間だけ、声が届きます。
call_reach =
    { $reach ->
        [connected] 通話中
        [connecting] 接続中…
        [unreachable] 接続できません
       *[absent] 通話に未参加
    }
call_volume_of = { $name }の音量
call_microphone = マイク
call_only_listen = なし（聞くだけ）

call_sound_check = 音声チェック
call_level = マイクの音量
call_hear_yourself = 自分の声を聞く
call_stop_check = 停止
call_play_sound = 音を鳴らす
call_check_stage =
    { $stage ->
        [recording] 何か話してください。他の人には聞こえません。
        [playing] あなたの声はこう聞こえます。
       *[idle] ヘッドホンを使うと、エコーを防げます。
    }
call_check_failed = このブラウザでは録音を再生できませんでした。話すとバーが動くなら、声は届きます。

call_step_aside = 個別に話す
call_step_back = 部屋に戻る
call_decline = あとで
call_take_back = やめる
call_asked_aside = { $name }が個別に話したがっています。
call_asking_aside = { $name }を個別通話に誘いました。
call_you_aside = { $name }にだけ聞こえます。
call_pair_aside = { $one }と{ $two }は個別に話しています。

call_visiting = { ROOM($room) }で通話しています。
call_visit = { ROOM($room) }へ行く
call_stay_silent = 音を立ててはいけません。正体がばれないよう、アプリはマイクを切りません。
call_blocked = 通話を再生するには、タップが必要です。
call_unblock = 通話を再生
call_put_away = 閉じる
call_refused = マイクがブロックされているため、聞くだけになります。話すには、ブラウザのサイト設定で許可してからマイクをタップしてください。
call_insecure = このアドレスではマイクを使えないため、聞くだけになります。話すには、ホストに安全なリンクをもらうか、チャットを使ってください。
call_no_microphone = マイクが見つからないため、聞くだけになります。話すには、マイクをつないでからマイクをタップしてください。
call_microphone_busy = マイクを起動できません。マイクを使っている他の通話を閉じてから、マイクをタップしてください。
call_unreachable = { $names }に音声が届きません。別のネットワークを試すか、チャットを使ってください。サーバーの管理者がリレーを設定すると解決できます。
call_no_webrtc = このブラウザでは通話が無効です。別のブラウザでリンクを開くか、チャットを使ってください。
call_in_another_tab = 通話は別のタブに移りました。
