results_tag_condition =
    { $id ->
        [blind] 失明
        [coy] 矜持
        [cursed] 诅咒
        [foolish] 糊涂
        [honest] 诚实
        [immune] 免疫
        [in_hate] 结仇
        [in_love] 相爱
        [liar] 说谎
        [paranoid] 多疑
        [savvy] 精明
        [shy] 害羞
       *[zombie] 僵尸
    }
results_your_card = 你的牌：{ $card }。
results_buried = 被埋的牌：{ $card }
results_waiting_for_deal = 等待{ $host }再次发牌。
results_tag_died = 死亡
results_won = 胜
results_lost = 负
results_in_no_room = 不属于任何房间
results_blown_up = 已炸毁
results_you_won = 你赢了！
results_you_lost = 你输了。
results_back_to_lobby = 回到大厅
results_last_game = 上一局
results_your_old_card = 那一局你的牌是{ $card }。
results_in_lobby = 大家都在大厅。
