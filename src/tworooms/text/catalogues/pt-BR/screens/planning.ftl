planning_players = Prévia para
planning_one_fewer = Prévia para um a menos
planning_one_more = Prévia para um a mais
planning_back = Voltar a quem está aqui
planning_ready = Pronto para { $players }.
planning_places_left =
    { $left ->
        [0] Prévia para { $players } · sem vagas
        [one] Prévia para { $players } · { $left } vaga
       *[other] Prévia para { $players } · { $left } vagas
    }
planning_also_changes = Isso muda mais do que suas cartas:
planning_change =
    { $setting ->
        [edition] A edição muda para: { $now }.
        [rounds] As rodadas mudam para: { $now }.
        [timing] O relógio muda para: { $now }.
       *[showing] O que se pode mostrar muda para: { $now }.
    }
planning_odd_card_changes = A carta da sobra muda.
planning_turned_on = Ativa: { $options }.
planning_turned_off = Desativa: { $options }.
planning_use_in_party = Usar no grupo { $code }
planning_use_in_game = Usar na sua partida aberta
planning_party_is_playing = Esse grupo está em uma partida. Abra este link de novo quando ele voltar ao lobby.
planning_kept_by_server = O computador que roda o jogo guarda uma cópia, então eles não se perdem se o endereço mudar.
