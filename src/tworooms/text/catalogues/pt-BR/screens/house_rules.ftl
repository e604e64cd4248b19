house_rules_title = Regras da casa
house_rules_own_rounds = Suas rodadas e seus reféns
house_rules_own_rounds_hint = De uma a nove rodadas, para qualquer número de jogadores.
house_rules_rounds = Número de rodadas
house_rules_fewer_rounds = Uma rodada a menos
house_rules_more_rounds = Uma rodada a mais
house_rules_each_room_sends = Reféns de cada sala
house_rules_fewer_hostages = Um refém a menos na rodada { $round }
house_rules_more_hostages = Um refém a mais na rodada { $round }
house_rules_set_rounds =
    { $rounds ->
        [one] Em vez disso, suas regras da casa, abaixo, definem { $rounds } rodada.
       *[other] Em vez disso, suas regras da casa, abaixo, definem { $rounds } rodadas.
    }
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } rodada, enviando { $hostages }
       *[other] { $rounds } rodadas, enviando { $hostages }
    }
house_rules_odd_card = A carta da sobra
house_rules_odd_card_hint = Ocupa a vaga que sobra depois de igualar os times.
house_rules_odd_card_in_brief = Outra carta da sobra
house_rules_premature_loss = Derrota antecipada
house_rules_premature_loss_hint = Uma carta cinza que chega à última rodada já derrotada ganha uma segunda chance: acertar o time vencedor.
