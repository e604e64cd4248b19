story_player = { $name } ({ $card })

story_dealt = As cartas foram distribuídas.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = Sem sala: { $players }.
story_buried = Carta enterrada: { $card }.
story_set_aside = Carta separada: { $card }.

story_leader =
    { $how ->
        [appointed] { $by } nomeou { $leader } líder da { ROOM($room) }.
        [handed] { $by } passou a liderança da { ROOM($room) } para { $leader }.
        [voted] { $leader } virou líder da { ROOM($room) } com o voto de { $by }.
        [usurped] { $leader } usurpou a liderança da { ROOM($room) }.
       *[drawn] { $leader } virou líder da { ROOM($room) } por sorteio.
    }
story_leader_replaced =
    { $how ->
        [voted] { $leader } virou líder da { ROOM($room) } com o voto de { $by }, derrubando { $unseated }.
        [usurped] { $leader } usurpou a liderança da { ROOM($room) }, derrubando { $unseated }.
       *[other] { story_leader }
    }
story_leader_lost = A { ROOM($room) } ficou sem líder.

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } compararam cartas à força.
               *[colour] { $players } compararam cores à força.
            }
       *[no]
            { $what ->
                [card] { $players } compararam cartas.
               *[colour] { $players } compararam cores.
            }
    }
story_declined = { $player } se recusou a comparar com { $asker }.
story_showed =
    { $what ->
        [card] { $player } mostrou a carta para { $to }.
       *[colour] { $player } mostrou a cor para { $to }.
    }
story_showed_room =
    { $what ->
        [card] { $player } mostrou a carta à sala.
       *[colour] { $player } mostrou a cor à sala.
    }

story_power = { $player } usou seu poder.
story_power_on = { $player } usou seu poder em { $targets }.
story_held = { $player } ficou sob custódia na { ROOM($room) }.
story_named = { $player } previu que { $named } iria como refém.
story_lost_early = { $player } já tinha perdido e passou a ter que acertar o resultado.
story_no_longer = { $player } deixou de estar { FORM($conditions, "as") }.
story_became = { $player } ficou { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } entrou em romance com { $partner }.
       *[no] { $player } entrou em guerra com { $partner }.
    }
story_sobered = { $name } curou a bebedeira e recebeu a carta { $card }.
story_got_card = { $name } recebeu de { $giver } a carta { $card }.

story_bounced = Expulsaram { $player } da { ROOM($room) }.
story_pulled = Puxaram { $player } para fora da { ROOM($room) }.
story_sent = A { ROOM($room) } enviou { $players }.

story_paused = A partida foi pausada.
story_resumed = A partida continuou.
story_time_added =
    { $seconds ->
        [one] O host acrescentou { $seconds } segundo.
       *[other] O host acrescentou { $seconds } segundos.
    }
story_away = { $player } passou a constar como ausente.
story_back = { $player } voltou.
story_leader_ensured = O host garantiu que a { ROOM($room) } tivesse líder.
story_moved_room_on = O host interveio pela { ROOM($room) }.
story_moved_call_on = O host interveio em um palpite.
story_refused =
    { $by_host ->
        [yes] O passo { $step } ({ $action }, do host) foi recusado: { $reason }
       *[no] O passo { $step } ({ $action }, de { $name }) foi recusado: { $reason }
    }

story_decided_by_share = Esta comparação encerrou a partida na hora.
story_otherwise_outcome =
    { $outcome ->
        [blue] Sem isso, e com todo o resto igual, o time azul teria vencido.
        [red] Sem isso, e com todo o resto igual, o time vermelho teria vencido.
       *[neither] Sem isso, e com todo o resto igual, nenhum time teria vencido.
    }
story_otherwise = Sem isso, e com todo o resto igual, a partida teria outros vencedores.
story_no_turning_point = Nenhum momento se destaca.
story_kept_clear = { CAPITAL(FORM($card, "the")) } venceu pelo que nunca aconteceu: uma comparação de cartas com { FORM($cards, "the") }.
story_never_turned =
    { $together ->
        [yes] { CAPITAL(FORM($pair, "the")) } ficaram na mesma sala do começo ao fim.
       *[no] { CAPITAL(FORM($pair, "the")) } ficaram em salas diferentes do começo ao fim.
    }
