### The best moments of an evening.

## In one game. $name held $card, and $other is a card too. With a timer, $named is no.

evening_feat_won_alone =
    { $named ->
        [yes] { $name } beat everyone, and won alone as { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } beat everyone, and won alone.
    }
evening_feat_contagion_won = The bites went round until only zombies were left.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) found { FORM($other, "the") }, and ended the game with one share.
       *[no] { $card } found { FORM($other, "the") }, and ended the game with one share.
    }
# $card is the Bomber, and $other the President.
evening_feat_delivered = In the very last exchange, { $name } carried the bomb to { FORM($other, "the") }.
# In these two, $card is the President, and $other the Bomber.
evening_feat_escaped = In the very last exchange, { $name }, { FORM($card, "the") }, got away from { FORM($other, "the") }.
evening_feat_walked_in = In the very last exchange, { $name }, { FORM($card, "the") }, was sent straight to { FORM($other, "the") }.
evening_feat_long_shot = { $name }, { FORM($card, "the") }, had one guess, and got it right.
evening_feat_dud =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, ended with a dud, for want of a share with { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } ended with a dud, for want of a share with { FORM($other, "the") }.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, died for want of a share with { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } died for want of a share with { FORM($other, "the") }.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, called the result.
       *[no] { CAPITAL(FORM($card, "the")) } called the result.
    }

## Over the evening. $names is a list of $people names, and $count is 2 or more.

evening_record_streak =
    { $people ->
        [one] { $names } won { $count } of their games in a row.
       *[other] { $names } each won { $count } of their games in a row.
    }
evening_record_hostage =
    { $people ->
        [one] { $names } was sent as a hostage { $count } times.
       *[other] { $names } were each sent as a hostage { $count } times.
    }
evening_record_partners =
    { $people ->
        [one] { $names } shared with { $count } people in a single game.
       *[other] { $names } each shared with { $count } people in a single game.
    }
