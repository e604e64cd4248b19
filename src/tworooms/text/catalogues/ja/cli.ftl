cli_cannot_read = ファイルを読めません：{ $cause }。
cli_cannot_write = 「{ $file }」に書き込めません：{ $cause }。
cli_failure =
    { $code ->
        [ENOENT] ファイルまたはディレクトリがありません
        [ENOTDIR] ディレクトリではありません
        [EACCES] 権限がありません
        [ENOSPC] 空き容量がありません
       *[other] { $report }
    }
cli_folder_not_game = これはフォルダーです。中のゲームファイルを指定してください。
cli_folder_not_playset = これはフォルダーです。中のプレイセットファイルを指定してください。
cli_no_playset = そのようなファイルやプレイセットはありません。
cli_playsets = プレイセットは{ $names }です。
cli_other_edition = このプレイセットは{ $edition }版用です。

cli_game = { $edition }版、{ cli_player_count }、{ $rounds }ラウンド
cli_player_count = { $players }人
cli_the_deal = 配札
cli_round = ラウンド{ $round }
cli_the_end = 結末
cli_winners = 勝者
cli_losers = 敗者
cli_nobody = なし。
cli_result = { $name }（{ $card }）：{ $reason }
cli_unfinished =
    { $phase ->
        [dealt] 未終了：カードを配ったところです。
        [leaders] 未終了：ラウンド{ $round }の新リーダー待ちです。
        [opening] 未終了：ラウンド{ $round }の開幕公開中です。
        [round] 未終了：ラウンド{ $round }が進行中です。
        [choosing] 未終了：ラウンド{ $round }の人質待ちです。
       *[calls] 未終了：宣言が残っています。
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] 未終了：カードを配ったところで、一時停止しています。
        [leaders] 未終了：ラウンド{ $round }の新リーダー待ちで、一時停止しています。
        [opening] 未終了：ラウンド{ $round }の開幕公開中で、一時停止しています。
        [round] 未終了：ラウンド{ $round }の途中で、一時停止しています。
        [choosing] 未終了：ラウンド{ $round }の人質待ちで、一時停止しています。
       *[calls] 未終了：宣言が残ったまま、一時停止しています。
    }

cli_edition = { $edition }版：カード{ $cards }枚
cli_card =
    { $copies ->
        [1] { $card }（{ $team }、{ $level }）
       *[other] { $card }×{ $copies }（{ $team }、{ $level }）
    }
cli_players_between = 人数：{ $fewest }〜{ $most }人
cli_players_from = 人数：{ $fewest }人以上
cli_setting_edition = 版：{ $edition }
cli_setting_rounds = ラウンド数：{ $rounds }
cli_setting_timing =
    { $timing ->
        [classic] 時間：クラシック
        [equal] 時間：均等
        [untimed] 時間：制限なし
       *[own] 時間：{ $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] 見せ方：非公開
        [card] 見せ方：カード全体
        [colour] 見せ方：カードか色
       *[auto] 見せ方：自動
    }
cli_setting_variations =
    { $count ->
        [0] バリエーション：なし
       *[other] バリエーション：{ $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] 内緒話なし
        [new_leader] 毎回リーダー交代
        [premature_loss] 早期敗北
       *[opening_reveal] 開幕公開
    }
cli_setting_hostages = 人質：{ $hostages }
cli_setting_odd_card = 余り枠のカード：{ $card }
cli_setting_bury =
    { $bury ->
        [yes] 封印：あり
       *[no] 封印：なし
    }
cli_fillers = 残りの枠には通常のチーム員カードが入ります。
cli_problem = 問題：{ $problem }

cli_cannot_print = { $players }人用には印刷できません。{ $reason }
cli_output_is_folder = 「{ $file }」はフォルダーです。cards.pdf などのファイル名を指定してください。
cli_output_is_special = 「{ $file }」は通常のファイルではありません。cards.pdf などを指定してください。
cli_output_is_read_only = 「{ $file }」は読み取り専用のため、書き込めません。
cli_note = 注：{ $note }
cli_wrote = { $file }を書き出しました：カード{ $cards }枚、リーダーカード2枚、ルール。
cli_how_to_print = 実寸で両面印刷（短辺とじ）してください。

cli_no_games = ゲーム数は1以上にしてください。
cli_choose_players = 人数は{ $fewest }〜{ $most }人で選んでください。
cli_cannot_deal = { $players }人には配れません。{ $reason }
cli_playing = 対戦中
cli_bot_play = ボット対戦：{ $players }人で{ $games }ゲーム、{ $deck }
cli_basic_deck = 基本デッキ
cli_policies = 青は{ $blue }、赤は{ $red }、グレーは{ $grey }です。
cli_policy =
    { $policy ->
        [random] ランダム型
        [trusting] 信頼型
        [honest] 正直型
       *[smart] 頭脳型
    }
cli_chat =
    { $on ->
        [yes] チャットはオンです。
       *[no] チャットはオフです。
    }
cli_seed = シードは{ $seed }です。
cli_winner = 勝者
cli_card_dealt = 配られたカード
cli_wins = 勝利
cli_interval = 95%区間
cli_between = { $low }〜{ $high }
cli_stuck = { $games }ゲームが進行不能になり、誰の勝ちにも数えていません。
cli_bot_caveat = これはボット対戦の数字です。人間はブラフも会話もするので、結果は変わります。

cli_ready = Two Rooms and a Boomの準備ができました。
cli_open = { $url } を開いて「ゲームを開く」を選んでください。
cli_scan = 同じWi-Fiのゲストは、上のコードかロビーのコードを読み取ります。
cli_other_addresses = スマホからつながらない場合は、{ $urls } を試してください。
cli_demo = ボットとのゲームはこちら： { $url }
cli_how_to_stop = Ctrl+Cで停止します。
