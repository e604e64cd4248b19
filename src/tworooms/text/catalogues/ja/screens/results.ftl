results_tag_condition =
    { $id ->
        [blind] 目隠し
        [coy] 控えめ
        [cursed] 呪い
        [foolish] お人よし
        [honest] 正直
        [immune] 免疫
        [in_hate] 憎悪
        [in_love] 恋愛
        [liar] 嘘つき
        [paranoid] 疑心暗鬼
        [savvy] したたか
        [shy] 内気
       *[zombie] ゾンビ
    }
results_your_card = あなたのカード：{ $card }。
results_buried = 封印カード：{ $card }
results_waiting_for_deal = { $host }が次を配るのを待っています。
results_tag_died = 死亡
results_won = 勝ち
results_lost = 負け
results_in_no_room = 部屋なし
results_blown_up = 爆発
results_you_won = あなたの勝ち！
results_you_lost = あなたの負け…
results_back_to_lobby = ロビーに戻る
results_last_game = 前回のゲーム
results_your_old_card = そのときのあなたのカードは{ $card }でした。
results_in_lobby = みんなはロビーにいます。
