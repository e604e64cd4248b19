evening_feat_won_alone =
    { $named ->
        [yes] { $name } derrotou todo mundo e venceu sem mais ninguém, como { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } derrotou todo mundo e venceu sem mais ninguém.
    }
evening_feat_contagion_won = As mordidas se espalharam até só restarem zumbis.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) achou { FORM($other, "the") } e encerrou a partida com uma comparação.
       *[no] { CAPITAL(FORM($card, "the")) } achou { FORM($other, "the") } e encerrou a partida com uma comparação.
    }
evening_feat_delivered = Bem na última travessia, { $name } levou a bomba até { FORM($other, "the") }.
evening_feat_escaped = Bem na última travessia, { $name }, { FORM($card, "the") }, escapou { FORM($other, "de") }.
evening_feat_walked_in = Bem na última travessia, { $name }, { FORM($card, "the") }, foi parar bem ao lado { FORM($other, "de") }.
evening_feat_long_shot = { $name }, { FORM($card, "the") }, tinha um só palpite e acertou.
evening_feat_dud =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, viu a bomba falhar por não ter comparado com { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } viu a bomba falhar por não ter comparado com { FORM($other, "the") }.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, morreu por não ter comparado com { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } morreu por não ter comparado com { FORM($other, "the") }.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, acertou o resultado.
       *[no] { CAPITAL(FORM($card, "the")) } acertou o resultado.
    }

evening_record_streak =
    { $people ->
        [one] { $names } venceu { $count } partidas seguidas.
       *[other] { $names } venceram { $count } partidas seguidas cada.
    }
evening_record_hostage =
    { $people ->
        [one] { $names } foi refém { $count } vezes.
       *[other] { $names } foram reféns { $count } vezes cada.
    }
evening_record_partners =
    { $people ->
        [one] { $names } comparou com { $count } pessoas em uma só partida.
       *[other] { $names } compararam com { $count } pessoas cada, em uma só partida.
    }
