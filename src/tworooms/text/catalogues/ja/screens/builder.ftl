builder_playsets = セット
builder_cards = カード
builder_settings = 設定
builder_saved = 保存済
builder_delete_warning = { $name }はこの端末から完全に消えます。
builder_title = カードとルール
builder_undo = 戻す
builder_done = 完了
builder_deck = デッキ
builder_warning = 注意：
builder_ready = 配れます。
builder_more = 詳細
builder_easy = 初級
builder_medium = 中級
builder_hard = 上級
builder_fewer_players = 人数を減らす
builder_more_players = 人数を増やす
builder_none_suggested = この人数向けのプレイセットはありません。おまかせか、他のセットを試しましょう。
builder_other_playsets = その他のセット
builder_open_saved = 開く・共有・削除
builder_use = 使う
builder_basic_cards = 基本カード
builder_basic_cards_fill = 残りの枠には基本カードが入ります。
builder_basic_cards_only = 基本カードのみです。
builder_find = カードを検索
builder_find_hint = 名前や効果で検索
builder_which_cards = 絞り込み
builder_all_cards = すべて
builder_chosen = デッキ内
builder_blue_and_red = 青と赤
builder_grey = グレー
builder_green = 緑
builder_own_cards = 自作カード
builder_expansion = 拡張
builder_difficulty = 難易度
builder_any_difficulty = 全難易度
builder_show_all = すべて表示
builder_repeatable = 何組でも入れられるペアです。
builder_edition = 版
builder_standard = 標準版
builder_standard_hint = 製品版のルール。上級の役職もすべて使えます。
builder_parlour = サロン版
builder_parlour_hint = 口伝えのルール。VIPが登場し、カードは少なめで、人質はベルまでに決めます。
builder_rounds = ラウンド数
builder_three_rounds = 3ラウンド
builder_three_rounds_hint = 通常のゲーム。何人でも遊べます。
builder_five_rounds = 5ラウンド
builder_five_rounds_hint = 長めのゲーム。11人以上向けです。
builder_clock = 時間
builder_classic = クラシック
builder_classic_hint = ラウンドごとに1分ずつ短くなり、最後は1分です。
builder_equal = 均等
builder_equal_hint = 各3分です。
builder_untimed = 制限なし
builder_untimed_hint = 両リーダーの準備ができたらラウンド終了です。
builder_own_lengths = 自由に設定
builder_own_lengths_hint = 各ラウンドを10秒〜1時間で設定します。
builder_showing = 見せ方
builder_show_auto = 自動
builder_show_auto_hint = カードと人数に合わせて決まります。
builder_show_none = 非公開
builder_show_none_hint = 何を言っても自由ですが、何も見せられません。
builder_show_card = カード全体
builder_show_card_hint = カードは全部見せるか、まったく見せないかです。
builder_show_colour = カードか色
builder_show_colour_hint = 色だけを見せることもできます。11人以上におすすめです。
builder_variations = バリエーション
builder_public_talk = 内緒話なし
builder_public_talk_hint = 会話は部屋全員に聞こえるようにします。
builder_new_leader = 毎回リーダー交代
builder_new_leader_hint = 人質交換の後、どちらの部屋も別の人を選びます。
builder_opening_reveal = 開幕公開
builder_opening_reveal_hint = ラウンドの前に、順番にカードを公開するかパスします。
builder_bury = 1枚封印
builder_bury_hint = 誰にも配られないカードを1枚足します。標準版のみ。
builder_save_these = このカードと設定を保存
builder_nothing_saved = まだ何も保存されていません。プレイセットを保存すると、また遊んだり共有したりできます。
builder_save_title = プレイセットを保存
builder_name = 名前
builder_blurb = 見どころ（任意）
builder_save = 保存
builder_saved_notice = この端末に保存しました。
builder_name_first = 先に名前を付けてください。
builder_replace = 上書きする
builder_storage_failed = 保存できません。ブラウザのストレージがいっぱいか、無効になっています。
builder_export_instead = ファイルに書き出す
builder_delete = 削除
builder_delete_question = このセットを削除しますか？
builder_delete_it = 削除する
builder_keep_it = 残す
builder_share = 共有
builder_share_title = このセットを共有
builder_link = リンク
builder_copy_link = リンクをコピー
builder_link_copied = リンクをコピーしました。
builder_link_selected = リンクを選択しました。コピーしてください。
builder_send_link = リンクを送る
builder_link_hint = リンクにはプレイセット全体が入っています。自分でゲームを開く人は「保存済」に貼り付けて使えます。
builder_show_qr = QRコードを表示
builder_scan = 読み取って開く
builder_qr = リンクのQRコード
builder_too_long_for_qr = このプレイセットはQRコードには長すぎます。リンクをメッセージに貼るか、ファイルに書き出してください。
builder_export = ファイルに書き出す
builder_import = ファイルを読み込む
builder_not_imported = 読み込めませんでした
builder_wont_open = このセットは開けません
builder_try_again = 再試行
builder_shared_with_you = 共有されたプレイセット
builder_host_it = これで遊ぶ
builder_save_here = この端末に保存
builder_link_damaged = このリンクは途中で切れているか、壊れているか、新しいバージョンのものです。リンク全体かプレイセットのファイルを送り直してもらってください。
builder_name_taken = { $name }というプレイセットはすでにあります。両方残すには名前を変えてください。
builder_kept_for = このブラウザでの保存は{ $address }でのみ有効です。ずっと残すには、開いて「共有」からファイルに書き出してください。
builder_no_match =
    { $edition ->
        [parlour] サロン版に該当する特殊カードはありません。
       *[standard] 標準版に該当する特殊カードはありません。
    }
builder_places_left =
    { $left ->
        [0] { $players }人用デッキ・空きなし
       *[other] { $players }人用デッキ・残り{ $left }枠
    }
builder_players_range = ・{ $fewest }〜{ $most }人
builder_use_playset = { $name }を使う
builder_add = { $name }を追加
builder_remove = { $name }を外す
builder_not_on_one_phone = スマホ1台では使えません。{ $reason }
builder_surprise = おまかせ：{ $cards }。
builder_no_surprise = おまかせ：この人数には基本カードだけが合います。
builder_surprise_us = おまかせ <small>{ $players }人用のランダムなデッキ</small>
builder_good_for = { $players }人におすすめ <small>現在{ $present }人</small>
builder_copies =
    { $copies ->
        [1] デッキに入っています。
       *[other] デッキに{ $copies }組入っています。
    }
builder_card_text = <b>{ $card }：</b>{ $text }
builder_brings = { $cards }も入ります。
builder_length =
    { $unit ->
        [minutes] ラウンド{ $round }（分）
       *[seconds] ラウンド{ $round }（秒）
    }
builder_unit =
    { $unit ->
        [minutes] 分
       *[seconds] 秒
    }
builder_round = ラウンド{ $round }
builder_set_aside =
    { $cards ->
        [0] その版にないカードは、保留しておきます。
       *[other] 版を戻すまで保留：カード{ $cards }枚。
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] 版を戻すまで保留：封印。
       *[other] 版を戻すまで保留：カード{ $cards }枚と封印。
    }
