offers_pick = Marque quem vai para a outra sala.
offers_pick_by_bell = Marque quem vai: o sino envia sua escolha.
offers_pick_and_send = Marque quem vai e envie quando quiser. Não tem volta.

offers_hitch =
    { $hitch ->
        [face_up] A carta dessa pessoa está aberta, então não haveria comparação.
        [seized] A liderança já foi usurpada. Você abriria sua carta e não lideraria.
        [no_voting] A liderança foi usurpada, então não há voto para dobrar enquanto isso durar.
        [cancelled] O outro time usou este poder aqui. Nenhum voto valeria em dobro nesta rodada, nem o deles nem o seu.
        [doubled_already] Seu voto já vale em dobro.
        [held] Essa pessoa já está sob custódia.
        [leads] Essa pessoa lidera, e um líder já não pode ser enviado.
       *[too_few] Há poucos outros livres, então essa pessoa ainda poderia ser enviada.
    }

offers_draw_leader = Sorteia um líder, se a sala não tiver.
offers_skip_call = Segue sem o palpite que falta.
offers_move_on =
    { $phase ->
        [leaders] Sorteia o novo líder da sala.
        [opening] Passa a vez de quem deveria jogar.
       *[other] Envia a escolha provisória do líder e a completa por sorteio. Se a sala não tiver líder, sorteia um.
    }

offers_wait_for_start = Esperando o host começar.
offers_wait_for_leader =
    { $room ->
        [both] Esperando um novo líder nas duas salas.
       *[other] Esperando um novo líder na { ROOM($room) }.
    }
offers_wait_for_opening =
    { $room ->
        [both] Esperando a revelação de abertura nas duas salas.
       *[other] Esperando a revelação de abertura na { ROOM($room) }.
    }
offers_wait_for_hostages =
    { $room ->
        [both] Esperando os reféns das duas salas.
       *[other] Esperando os reféns da { ROOM($room) }.
    }
offers_wait_for_calls = Esperando os palpites finais.

offers_task = Comparar cartas com { FORM($card, "the") }
offers_task_if_buried = Comparar cartas com { FORM($card, "the") }, se { FORM($buried, "the") } for a carta enterrada
offers_task_shun =
    { $done ->
        [yes] Comparar cartas com { FORM($card, "the") }, o que conta contra você
       *[no] Evitar comparar cartas com { FORM($card, "the") }
    }
offers_task_shun_if_buried =
    { $done ->
        [yes] Comparar cartas com { FORM($card, "the") }, o que conta contra você se { FORM($buried, "the") } for a carta enterrada
       *[no] Evitar comparar cartas com { FORM($card, "the") }, se { FORM($buried, "the") } for a carta enterrada
    }
offers_task_named = Indicar um refém da última travessia: { $name }

offers_ask_outcome = Qual time venceu?
offers_ask_honour = Palavra de honra: você cumpriu o objetivo da sua carta?

offers_aim_love = Você só vence se terminar na mesma sala que { $name }.
offers_aim_hate = Você só vence se terminar na sala oposta à de { $name }.
offers_aim_call = Você só vence se der um palpite sobre o resultado após a última travessia, e acertar.
offers_aim_contagion =
    { $among ->
        [everyone] Você só vence se, no fim, todo jogador for { FORM($condition, "as") }.
       *[survivors] Você só vence se, no fim, todo sobrevivente for { FORM($condition, "as") }.
    }
