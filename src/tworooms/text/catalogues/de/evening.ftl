evening_feat_won_alone =
    { $named ->
        [yes] { $name } schlug alle und gewann allein, als { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } schlug alle und gewann allein.
    }
evening_feat_contagion_won = Es wurde gebissen, bis nur noch Zombies übrig waren.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) fand { FORM($other, "acc") }, teilte einmal und beendete so das Spiel.
       *[no] { CAPITAL(FORM($card, "the")) } fand { FORM($other, "acc") }, teilte einmal und beendete so das Spiel.
    }
evening_feat_delivered = Beim allerletzten Austausch brachte { $name } { FORM($other, "dat") } die Bombe.
evening_feat_escaped = Beim allerletzten Austausch entkam { $name } ({ $card }) { FORM($other, "dat") }.
evening_feat_walked_in = Beim allerletzten Austausch wurde { $name } ({ $card }) { FORM($other, "dat") } direkt in die Arme geschickt.
evening_feat_long_shot = { $name } ({ $card }) hatte einen Versuch und lag richtig.
evening_feat_dud =
    { $named ->
        [yes] { $name } ({ $card }) teilte nie mit { FORM($other, "dat") } und stand mit einem Blindgänger da.
       *[no] { CAPITAL(FORM($card, "the")) } teilte nie mit { FORM($other, "dat") } und stand mit einem Blindgänger da.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name } ({ $card }) teilte nie mit { FORM($other, "dat") } und starb daran.
       *[no] { CAPITAL(FORM($card, "the")) } teilte nie mit { FORM($other, "dat") } und starb daran.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name } ({ $card }) sagte den Ausgang richtig an.
       *[no] { CAPITAL(FORM($card, "the")) } sagte den Ausgang richtig an.
    }

evening_record_streak =
    { $people ->
        [one] { $names } gewann { $count } Spiele in Folge.
       *[other] { $names } gewannen je { $count } Spiele in Folge.
    }
evening_record_hostage =
    { $people ->
        [one] { $names } wurde { $count }-mal als Geisel geschickt.
       *[other] { $names } wurden je { $count }-mal als Geisel geschickt.
    }
evening_record_partners =
    { $people ->
        [one] { $names } teilte in einem einzigen Spiel mit { $count } Leuten.
       *[other] { $names } teilten in einem einzigen Spiel mit je { $count } Leuten.
    }
