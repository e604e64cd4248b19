game_no_clock = 制限なし
game_round_of = ラウンド<b>{ $round }/{ $rounds }</b>
game_you_asked =
    { $what ->
        [colour] { $name }に色シェアを申し込みました。
       *[card] { $name }にカードシェアを申し込みました。
    }
game_majority = { $votes }票でリーダーが交代します。
game_bell_soon = まもなくベルが鳴ります。
game_time_is_up = 時間です！
game_my_card = カード
game_hold_to_read = 長押しでカードを見る
game_you_are_in_room = あなたは{ ROOM($room) }
game_go_to_room = { ROOM($room) }へ移動
game_with_others = 他{ $count }人と一緒に
game_with = { $names }と一緒に
game_choose_answer = 先に回答を選んでください。
game_make_call = 宣言する
game_my_card_button = カード <small>長押しで見る</small>
game_seen = 記録
game_show = 見せる
game_power = 能力
game_cards_in_game = 今回のカード
game_mark =
    { $away ->
        [yes] 離席にする
       *[no] 離席を解除
    }
game_add_time = 30秒延長
game_ring_bell = ベルを鳴らす
game_make_host = ホストにする
game_remove = 外す
game_manage_players = プレイヤー管理
game_away_meaning = 離席中の人はカードも部屋もそのままですが、その人を待たずに進みます。
game_abandon_question = ゲームを中止しますか？
game_abandon_meaning = 全員がロビーに戻ります。勝者はいません。
game_keep_playing = 続ける
game_abandon = 中止する
game_draw_leader = { ROOM($room) }で抽選
game_move_room_on = { ROOM($room) }を進める
game_move_on = 先へ進める
game_unlock_party = ロックを解除
game_lock_party = パーティーをロック
game_rules_in_force = 今回のルール
game_who_is_where = 部屋割り
game_pause = 一時停止
game_resume = 再開
game_abandon_game = ゲームを中止
game_read_without_holding = 長押しせずにカードを見る
game_arrived = { ROOM($room) }に着いた
game_old_room_is_deaf = 前の部屋には、もうチャットが届きません。通話があれば退出してください。
game_last_exchange = 最後の人質交換です。急いで！
game_sent_across = 向こうの部屋へ送られました。
game_ready_to_swap = 交換の準備完了
game_roamer = { $name }（{ $card }）は両方の部屋で話せます。
game_players = プレイヤー
game_has_votes = { $names }が投票しています。
game_vote_for_them = この人に投票
game_vote_for_myself = 自分に投票
game_face_up = この人のカードは表向きです。「記録」の長押しで読めます。
game_nothing_to_do = 今できることはありません。
game_appoint = リーダーに任命
game_leads_at_once = すぐリーダーになります
game_votes_needed = { $votes }票必要です
game_offer_lead = リーダーを譲る
game_take_back_vote = 投票を取り消す
game_show_my_card = カードを見せる
game_show_my_colour = 色を見せる
game_nothing_back = 相手のは見えません
game_share_cards = カードシェア
game_share_colours = 色シェア
game_quicker =
    { $colours ->
        [yes] 近道：名前を長押しし、上スライドでカード、下で色をシェア。
       *[no] 近道：名前を長押しし、上スライドでカードをシェア。
    }
game_pad_vote = 投票
game_pad_unvote = 票を取消
game_pad_appoint = 任命
game_pad_offer = 譲る
game_rest_first = 名前を少し長押ししてから、スライドします。
game_stay_on_pad = 満タンになるまで指を離さないでください。
game_shared_already =
    { $what ->
        [colour] 色シェア済み
       *[card] カードシェア済み
    }
game_find_hint = 12、あ
game_jump_to = { $number }番から
game_your_badge = あなたのバッジ
game_calling_other_room = もう一方の部屋が待っています
game_other_room_waits = <b>もう一方の部屋が待っています。</b>{ $count }人にチェックして送りましょう。
game_my_power = 自分の能力
game_power_used = 能力を使いました。
game_use_power = 能力を使う
game_choose = { $count }人選ぶ
game_choose_in_room = { ROOM($room) }から{ $count }人選ぶ
game_choose_more = あと{ $count }人選んでください。
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b>から色シェアの申し込み
               *[other] <b>{ $name }</b>から色シェアの申し込み（+{ $more }）
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b>からカードシェアの申し込み
               *[other] <b>{ $name }</b>からカードシェアの申し込み（+{ $more }）
            }
    }
game_send_across = <b>{ $names }</b>を送りますか？
game_tick_to_send = 送る{ $count }人にチェック。
game_calling_lead = { $name }がリーダーを譲りたいそうです
game_offers_you_lead = <b>{ $name }</b>がリーダーを譲りたいそうです
game_calling_share = { $name }からシェアの申し込み
game_waiting_to_accept = <b>{ $name }</b>の返事を待っています。
game_decline = 断る
game_accept = 受ける
game_accept_hint = 長押しで見る
game_keep_holding = 押し続けると見られます。
game_eyes_only = あなただけの秘密
game_hold_to_see = 長押しで見る
game_you_are_away = 離席扱いになっています。
game_i_am_back = 戻りました
game_everyone_ready = 全員、準備はいいですか？
game_everyone_in_room = 全員、部屋に入りましたか？
game_start = ゲーム開始
game_calling_hostages = 部屋のみんなが人質の決定を待っています
game_refuse_lead = 辞退
game_take_lead = 引き受ける
game_calling_call = みんながあなたの宣言を待っています
game_your_call = みんながあなたの宣言を待っています。
game_calling_turn = あなたの番です
game_show_the_room = 部屋にカードを公開しますか？
game_pass = パス
game_reveal = 公開
game_paused = 一時停止中。
game_who_can_resume = ホストかリーダーが再開できます。
game_withdraw = 取り消す
game_dismiss = 閉じる
game_next = 次にすること
game_tick_more = あと{ $count }人チェックすると送れます。
game_send = { $count }人送る
game_send_some = 送る { $ticked }/{ $count }
game_leads = リーダー：<b>{ $name }</b>
game_will_be_sent = 人質<b>{ $count }</b>人
game_tag_votes = { $votes }/{ $majority }票
game_tag_votes_for = { $name }に投票
game_hostage_tick = 人質：{ $name }
game_no_leader = リーダー未定
game_tag_asks = 申込あり
game_tag_asked = 申込中
game_tag_hostage = 人質
game_tag_turn = 手番
game_tag_held = 拘束
game_tag_leader = リーダー
game_tag_face_up = 表向き
game_tag_double_vote = 2票分
game_new_objective = <b>今の勝利条件：</b>{ $objective }
game_condition = <b>{ $name }：</b>{ $text }
game_blind_advice = メニューで「目を閉じてプレイ」を選ぶと、スマホが案内します。
game_task =
    { $done ->
        [yes] <b>済み：</b>{ $text }
       *[no] <b>やること：</b>{ $text }
    }
game_seen_then = { $earlier }→{ $later }
game_fetching_cards = カードを取得中…
game_cards_stay_secret = このゲームでは、カードに特記がない限り非公開です。
game_what_i_have_seen = 見たものの記録
game_seen_nothing = まだありません。見せてもらったものがここに残ります。
game_slide_for_more = 指を上にスライドすると続きが見られます。
game_tag_elsewhere = この部屋にいない
game_to_whole_room =
    { $remote ->
        [yes] 部屋全員の画面に
       *[no] 部屋全員のスマホに
    }
game_turn_phone = またはスマホを直接見せる
game_only_app_counts = 能力に関わるのは、アプリでのシェアだけです。
game_hold_to_show_card = 長押しでカードを見せる
game_my_colour = 自分の色
game_hold_to_show_colour = 長押しで色を見せる
game_shown_only_in_round = カードを見せられるのはラウンド中だけです。
game_card_is_known = あなたのカードは全員が知っています。
game_reveal_card = カードを公開
game_reveal_colour = 色を公開
game_watching =
    { $waiting ->
        [yes] 観戦中です。次のゲームから参加します。
       *[no] 観戦中です。
    }
game_in_no_room =
    { $remote ->
        [yes] どの部屋にも属しません。両方で聞いて話せます。
       *[no] どの部屋にも属しません。両方を行き来して話せます。
    }
game_in_order =
    { $remote ->
        [yes] 会話は禁止。順番に行います。あなたは{ $place }番目です。
       *[no] 会話は禁止。順番に並びます。あなたは{ $place }番目です。
    }
game_lead_offered = { $by }が{ $to }にリーダーを譲ろうとしています。
game_room_ready = { ROOM($room, "opening") }は準備完了です。
game_arrivals = この部屋に来た人：{ $names }。
game_find_your_side =
    { $first ->
        [yes] 味方を探しましょう。名前を長押しし、スライドでシェアできます。
       *[no] 味方を探しましょう。
    }
game_cards_secret_find = カードは非公開です。味方を探しましょう。
game_keep_card_hidden = カードは誰にも見せないでください。
game_show_nothing_yet = まだカードを見せないで！
game_new_leaders_first = まず各部屋で新しいリーダーを選びます。
game_hostages_final = この部屋の人質は確定しました。
game_you_lead = あなたがリーダーです。
game_no_whispering = 内緒話は禁止。部屋全員に聞こえるように話します。
game_turn_off_auto_lock = ベルを聞き逃さないよう、自動ロックを切ってください。
game_step_in = 代行する
game_many_offline = <b>{ ROOM($room) }でオフライン：</b>{ $count }人
game_offline = <b>{ ROOM($room) }でオフライン：</b>{ $names }
game_waiting_for_start = { $name }が時計を動かすのを待っています。
game_waiting_for_turn = { $name }の公開かパスを待っています。
game_waiting_for_lead = { $name }がリーダーを引き受けるのを待っています。
game_waiting_for_hostages = { $name }が人質を送るのを待っています。
game_round_is_on = ラウンド進行中です。
game_needs_leader = <b>リーダーがいません。</b>名前をタップして任命しましょう。
game_tap_a_name =
    { $sharing ->
        [yes] 名前を長押し＆スライドでシェアや投票。タップで他の操作。
       *[no] 名前をタップすると投票できます。
    }
