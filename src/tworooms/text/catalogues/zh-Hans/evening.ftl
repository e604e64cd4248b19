evening_feat_won_alone =
    { $named ->
        [yes] { $name }击败所有人，以{ $card }的身份独自获胜。
       *[no] { $card }击败所有人，独自获胜。
    }
evening_feat_contagion_won = 你咬我、我咬你，最后只剩下僵尸。
evening_feat_ended_it =
    { $named ->
        [yes] { $name }（{ $card }）找到了{ $other }，一次互看终结全局。
       *[no] { $card }找到了{ $other }，一次互看终结全局。
    }
evening_feat_delivered = 就在最后一次交换中，{ $name }把炸弹带到了{ $other }身边。
evening_feat_escaped = 就在最后一次交换中，{ $name }（{ $card }）甩掉了{ $other }。
evening_feat_walked_in = 就在最后一次交换中，{ $name }（{ $card }）被径直送到了{ $other }面前。
evening_feat_long_shot = { $name }（{ $card }）只有一次机会，却一猜就中。
evening_feat_dud =
    { $named ->
        [yes] { $name }（{ $card }）没能与{ $other }互看，最后只剩一颗哑弹。
       *[no] { $card }没能与{ $other }互看，最后只剩一颗哑弹。
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }（{ $card }）没能与{ $other }互看，不治身亡。
       *[no] { $card }没能与{ $other }互看，不治身亡。
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }（{ $card }）猜中了胜负。
       *[no] { $card }猜中了胜负。
    }
evening_record_streak =
    { $people ->
        [1] { $names }连赢了{ $count }局。
       *[other] { $names }都连赢了{ $count }局。
    }
evening_record_hostage =
    { $people ->
        [1] { $names }当了{ $count }次人质。
       *[other] { $names }各当了{ $count }次人质。
    }
evening_record_partners =
    { $people ->
        [1] { $names }在一局里与{ $count }人互看过。
       *[other] { $names }都在一局里与{ $count }人互看过。
    }
