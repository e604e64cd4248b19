unrefereed_leader = Escolham um novo líder
    .stand_down = O líder deixa o cargo.
    .appoint = Nomeiem outra pessoa, que tem que aceitar.
unrefereed_opening = A revelação de abertura
    .line_up = Fiquem em fila e em silêncio.
    .show = Na sua vez, mostre sua carta à sala ou passe.
unrefereed_send =
    { $count ->
        [one] Enviem { $count } jogador
       *[other] Enviem { $count } jogadores
    }
unrefereed_talk_and_send =
    { $count ->
        [one] Conversem e enviem { $count } jogador
       *[other] Conversem e enviem { $count } jogadores
    }
unrefereed_pick =
    { $count ->
        [one] O líder anuncia à própria sala { $count } jogador, e não pode se escolher.
       *[other] O líder anuncia à própria sala { $count } jogadores, e não pode se escolher.
    }
unrefereed_pick_stands =
    { $count ->
        [one] Vale a escolha do líder, de { $count } jogador, como estava ao tocar o sino.
       *[other] Vale a escolha do líder, de { $count } jogadores, como estava ao tocar o sino.
    }
unrefereed_leaders_meet = Os líderes se encontram entre as salas, sem os reféns.
unrefereed_change_rooms = Quando os dois estiverem prontos, os reféns mudam de sala ao mesmo tempo.

unrefereed_take_card_aside = { $card }: troque sua carta pela que foi separada.
unrefereed_second_chance = { $cards }: se você não puder mais vencer, dará um palpite sobre o resultado no fim.
unrefereed_step_forward_by_name = { $name } ({ $card }), dê um passo à frente. { $question }
unrefereed_step_forward = { $card }, dê um passo à frente. { $question }

unrefereed_ask_sudden_end = Mantenham as cartas escondidas. Alguma comparação encerrou a partida antes da última travessia?
    .hint = Se sim, respondam ao resto conforme a situação no momento dessa comparação.
unrefereed_ask_share_room = Em que sala foi essa comparação?
unrefereed_ask_call =
    { $about ->
        [buried_card] Mantenham as cartas escondidas. { $card }: dê um passo à frente e diga qual é a carta enterrada.
        [player] Mantenham as cartas escondidas. { $card }: dê um passo à frente e indique um jogador.
        [honour] Mantenham as cartas escondidas. { $card }: dê um passo à frente e diga, sob palavra de honra, se cumpriu seu objetivo.
        [second_chance] Mantenham as cartas escondidas. { $card }: se você já tinha perdido no início da última rodada, dê um passo à frente. Quem você diz que venceu?
       *[outcome] Mantenham as cartas escondidas. { $card }: dê um passo à frente. Quem você diz que venceu?
    }
unrefereed_ask_buried = Qual carta foi enterrada?
unrefereed_ask_room = Em que sala está { FORM($card, "the") }?
unrefereed_ask_shared = { CAPITAL(FORM($card, "the")) } comparou cartas com { FORM($other, "the") }?
unrefereed_since_dealt = Contem só as comparações feitas desde que { FORM($card, "the") } mudou de mãos pela última vez.
unrefereed_ask_set_aside = { CAPITAL(FORM($card, "the")) } ainda é a carta separada para { FORM($taker, "the") }?
unrefereed_ask_condition = { CAPITAL(FORM($card, "the")) } está { FORM($conditions, "as") }?
unrefereed_ask_all_players = Todo jogador é { FORM($condition, "as") }?
    .hint = Os mortos também contam.
unrefereed_ask_all_survivors = Todo sobrevivente é { FORM($condition, "as") }?
unrefereed_skip_fallen = Não contem { FORM($card, "the") }, que morreu.
unrefereed_skip_roamers = Não contem quem não tem sala.

unrefereed_done = Pronto
unrefereed_room = { ROOM($room, "opening") }
unrefereed_no_caller = Ninguém se apresenta
unrefereed_no_holder = Ninguém tem essa carta
unrefereed_another_card = Outra carta
unrefereed_sudden_share = { CAPITAL(FORM($card, "the")) } comparou cartas com { FORM($other, "the") }
unrefereed_winning_share =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } comparou cartas
        [colour] { CAPITAL(FORM($card, "the")) } comparou cores
       *[either] { CAPITAL(FORM($card, "the")) } comparou cartas ou cores
    }
unrefereed_winning_share_unless =
    { $what ->
        [card] { CAPITAL(FORM($card, "the")) } comparou cartas e ainda não estava { FORM($conditions, "as") }
        [colour] { CAPITAL(FORM($card, "the")) } comparou cores e ainda não estava { FORM($conditions, "as") }
       *[either] { CAPITAL(FORM($card, "the")) } comparou cartas ou cores e ainda não estava { FORM($conditions, "as") }
    }
