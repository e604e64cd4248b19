eyes_play = 目を閉じてプレイ
eyes_tap = タップ
eyes_key_space = スペース
eyes_tap_meaning = 部屋と時間を聞く
eyes_up = 上スワイプ
eyes_up_meaning = はい：受ける、公開、選ぶ
eyes_down = 下スワイプ
eyes_down_meaning = いいえ：断る、パス、次の人
eyes_hold = 長押し
eyes_key_escape = Esc
eyes_hold_meaning = 終了して画面を見る
eyes_sound_request = 申し込み
eyes_sound_lead = リーダー
eyes_sound_turn = あなたの番
eyes_sound_hostages = 人質を選ぶ
eyes_sound_move = 部屋を移動
eyes_sound_secret = 秘密が変化
eyes_sound_bell = ベル
eyes_sound_standing = { ROOM("B", "opening") }、残り1:20
eyes_welcome = 目を閉じてください。タップで時間、上スワイプで「はい」、下で「いいえ」、長押しで終了です。試してみましょう。
eyes_one_control = 画面全体が1つの操作ボタンになります。
eyes_has_voice = スマホが状況を読み上げますが、秘密は読みません。イヤホンがあると便利です。
eyes_no_voice = このブラウザは読み上げができないため、音を覚えてください。
eyes_auto_lock = ロック中は音が出ません。自動ロックを切るか、ときどきタップしてください。
eyes_hear_sounds = 音を聞く
eyes_notes_meaning = タップすると低い音が、{ ROOM("A") }なら1回、{ NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] B
    }なら2回鳴ります。続いて、1分につき長い音が1回、10秒につき短い音が1回鳴ります。
eyes_start = 目を閉じる
eyes_in_room = { ROOM($room, "opening") }です。
eyes_in_no_room = 部屋はありません。
eyes_nobody_asks =
    { $yes ->
        [yes] それは「はい」の操作です。今は何も聞かれていません。
       *[no] それは「いいえ」の操作です。今は何も聞かれていません。
    }
eyes_answered =
    { $yes ->
        [yes] はい。
       *[no] いいえ。
    }
eyes_no_room = 部屋なし
eyes_reconnecting = 再接続中です。
eyes_failed = うまくいきませんでした。
eyes_opened = 目を閉じたプレイを終了します。
eyes_open_them = 目を開けてください。
eyes_up_for_yes = 上スワイプで「はい」
eyes_down_for_no = 下スワイプで「いいえ」
eyes_idle = タップで時間、長押しで終了。
eyes_title = 目を閉じてプレイ
eyes_leave = 終了
eyes_time_is_up = 時間です。
eyes_ask_send = { $names }を送りますか？
eyes_ask_pick = { $name }を人質に選びますか？
eyes_ask_arrived = { ROOM($room) }へ移動してください。着きましたか？
eyes_ask_lead = { $name }がリーダーを譲ろうとしています。引き受けますか？
eyes_ask_share =
    { $what ->
        [colour] { $name }から色シェアの申し込みです。受けますか？
       *[card] { $name }からカードシェアの申し込みです。受けますか？
    }
eyes_ask_back = 離席扱いになっています。戻りましたか？
eyes_ask_begin = 全員が部屋にいますか？ゲームを始めますか？
eyes_ask_reveal = あなたの番です。部屋にカードを公開しますか？
eyes_time_left =
    { $minutes ->
        [0] 残り{ $seconds }秒です。
       *[other]
            { $seconds ->
                [0] 残り{ $minutes }分です。
               *[other] 残り{ $minutes }分{ $seconds }秒です。
            }
    }
eyes_round = 第{ $round }ラウンド。
eyes_no_clock = 時間制限はありません。
eyes_secret_changed = あなたの秘密が変わりました。長押しで終了して、読んでください。
eyes_shared = シェアしました。
eyes_shown = 誰かがあなたに何かを見せました。
