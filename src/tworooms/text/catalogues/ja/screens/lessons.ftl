lessons_title = 遊び方
lessons_step = { $step }/{ $steps }
lessons_back = 戻る
lessons_next = 次へ
lessons_done = 了解
lessons_president = 大統領
lessons_bomber = ボマー

lessons_teach = みんなに説明
lessons_rejoin = 説明に戻る
lessons_read_aloud = 自動で読み上げる
lessons_play = 自動でめくる
lessons_pause = 一時停止
lessons_first_page = 最初のページです。
lessons_finish = 終了
lessons_end = 全員への説明を終える
lessons_step_out = 説明から抜ける
lessons_follows = { $name }がページをめくります。
lessons_join_with = 未参加の人へ：コードは<b>{ $code }</b>です。
lessons_just_arrived = 今来たところ？
lessons_try = 練習する

lessons_card_says = <small>カードの内容：</small>「{ $text }」
lessons_new = 今回の新要素
lessons_changed = 前回からの変更
lessons_left = <b>デッキから抜けたカード：</b>{ $cards }。
lessons_lifted = <b>なくなったルール：</b>「{ $rule }」
lessons_yet_to_read =
    { $count ->
        [1] { $name }がまだ新要素を読んでいません。
       *[other] { $count }人がまだ新要素を読んでいません。
    }
lessons_read_it_out = 始める前に、これを読み上げてください。
