printing_players = 印刷できるデッキは{ $fewest }〜{ $most }人用です。
printing_title = Two Rooms and a Boom：{ $players }人用カード
printing_advice = 実寸で両面印刷（短辺とじ）してください。この面を見て切ります。
printing_spare = 予備です。デッキには入れません。
printing_band =
    { $colour ->
        [blue] 青
        [red] 赤
        [grey] グレー
        [green] 緑
        [black] 黒
       *[unknown] 不明
    }

printing_leader = リーダー
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = 全員に見えるように持ちましょう。

printing_chart_round = ラウンド
printing_chart_time = 時間
printing_chart_hostages = 人質の数（プレイ人数別）
printing_chart_sent = 人質
printing_chart_range = { $fewest }〜{ $most }
printing_chart_or_more = { $fewest }〜

printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] サロン版
       *[standard] 標準版
    }
printing_rules_for = { $players }人用ルール
printing_deck_heading = デッキ：{ $count }枚
printing_deck = { $copies }。
printing_copies = { $card }×{ $count }
printing_credits = Two Rooms and a BoomはAlan GerdingとSean McCoyがデザインし、Tuesday Knight Gamesが出版しています。このカードは非公式です。気に入ったら製品版をお求めください。エンブレムはgame-icons.netのLorc、Delapouiteほかによるもので、CC BY 3.0に基づき色を変えて使用しています。
