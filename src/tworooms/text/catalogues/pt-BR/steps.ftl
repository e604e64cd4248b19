steps_adds = Subir um nível acrescenta { FORM($cards, "the") }.
steps_none_left = Não há nível acima deste baralho para { $players } jogadores. Jogue de novo ou escolha outras cartas.
steps_too_many_questions = Foram consultados baralhos demais de uma vez. Espere um pouco.

steps_idea =
    .proof = Só eles podem provar quem são.
    .trust = Agora cada lado tem que arriscar uma comparação de cartas para vencer.
    .disguise = Comparar cores não é mais garantia.
    .company = Agora há quem jogue sem time e só queira saber na sala de quem termina.
    .second_bomb = Cada lado ganha uma segunda chance.
    .reticence = Recusar uma comparação não é mais prova de culpa.
    .travel = Agora, ir como refém tem valor por si só.
    .force = Agora uma comparação pode ser forçada.
    .acting = Alguns jogadores têm um papel a encenar.
    .couple = Dois jogadores sem time se importam com onde o outro termina.
    .messengers = Agora as notícias podem circular entre as salas.
    .mark = Agora comparar cartas pode deixar uma marca em você.
    .cure = Uma comparação de cartas pode deixar uma marca em você, e outra pode curá-la.
    .hunt = Alguém sem time tem outros para caçar.
    .tyranny = Um jogador derrota todos os outros, a menos que seja achado a tempo.
    .politics = Há mais em jogo na liderança.
    .swap = Um jogador pode terminar com uma carta diferente da que recebeu.
    .missing = Ninguém sabe qual carta ficou fora da distribuição.
    .partner = Sua primeira comparação pode selar o destino de alguém.
    .sudden = Uma comparação errada pode encerrar a partida.
    .immunity = Dois jogadores estão a salvo de todos os poderes.
    .passion = Romance ou guerra podem substituir o objetivo de um jogador.
    .doors = Não são mais só os líderes que decidem quem muda de sala.
    .plague = Um terceiro lado cresce a cada mordida.

steps_fitted = O baralho foi ajustado para { $players } jogadores.
steps_gains = Ele ganha { FORM($cards, "the") }.
steps_drops = O baralho perde { FORM($cards, "the") }.
steps_drops_many =
    { $count ->
        [one] O baralho perde uma carta.
       *[other] O baralho perde { $count } cartas.
    }
steps_fewer_copies = Há menos cópias { FORM($cards, "de") }.
steps_plain_cards =
    { $count ->
        [0] Ele não tem cartas comuns de time.
        [one] Ele tem uma carta comum de time.
       *[other] Ele tem { $count } cartas comuns de time.
    }
steps_showing =
    { $showing ->
        [none] Agora as cartas ficam em segredo.
        [card] Agora é permitido mostrar a carta inteira, mas não só a cor.
       *[colour] Agora é permitido mostrar a cor, além da carta inteira.
    }
steps_burying =
    { $bury ->
        [yes] Agora uma carta é enterrada.
       *[no] Agora nenhuma carta é enterrada.
    }
steps_rounds =
    { $count ->
        [one] Agora há uma rodada.
       *[other] Agora há { $count } rodadas.
    }
steps_hostages = Agora os reféns são { $counts }.
steps_timing = As rodadas têm novas durações.
steps_no_opening = Agora não há revelação de abertura.
steps_odd_card = Se sobrar uma vaga, agora ela fica para { FORM($card, "the") }.
