rules_teams = Cada pessoa tem uma carta secreta. Azul e Vermelho são times, e uma carta sem time diz como vence.
rules_two_teams = Cada pessoa tem uma carta secreta, que a põe no time azul ou no vermelho.
rules_rooms = O jogo acontece em duas salas. Ninguém pode falar com a outra sala nem ficar escutando.
rules_talk = Você pode dizer qualquer coisa, verdade ou não.
rules_share = Para ter provas, peça para comparar: se o outro jogador aceitar, vocês mostram um ao outro.
rules_leaders = O primeiro jogador nomeado por outra pessoa lidera a sala. Quando mais da metade da sala vota em outro, ele assume.
rules_exchange = No fim da rodada, cada líder envia reféns para a outra sala, mas nunca pode se enviar.
rules_basic_victory = Após a última travessia, o Homem-Bomba explode a sala em que está. Se o Presidente estiver nela, vence o time vermelho. Se não, vence o azul.

rules_who_goes = Os líderes escolhem quem vai, mas nunca podem se escolher.
rules_principals =
    { $edition ->
        [parlour] O time azul tem um VIP para proteger. O vermelho tem um Homem-Bomba.
       *[standard] O time azul tem um Presidente para proteger. O vermelho tem um Homem-Bomba.
    }
rules_your_card =
    { $mode ->
        [timer] Olhe sua carta quando ninguém mais puder ver.
        [one_phone] O celular passa de mão em mão e mostra a cada jogador sua carta e sua sala.
       *[phones] Sua carta está no seu celular. Toque nela e segure para ler.
    }

rules_tap_to_share = Para pedir, toque em um nome.
rules_tap_to_vote = Para nomear ou votar, toque em um nome.
rules_tick_to_send = O líder marca os nomes. Se enviarem você, seu celular diz para onde ir.

rules_deal = Embaralhe e dê a cada jogador uma carta, virada para baixo.
rules_split = Divida os jogadores ao acaso em duas metades, uma para a { ROOM("A") } e outra para a { ROOM("B") }.
rules_leader_cards = Ponha uma carta de líder em cada sala.
rules_pointing = Para nomear ou votar, aponte.
rules_abdication = Um líder pode oferecer a liderança a outra pessoa, que não pode devolvê-la nessa rodada.
rules_crossing = A escolha dos reféns é definitiva. Os líderes se encontram entre as salas, e os reféns atravessam juntos. Então começa a próxima rodada.
rules_audience = Mostre a um jogador ou à sala inteira.
rules_colour_band = Para mostrar só a cor, cubra tudo abaixo da faixa.
rules_powers = Para usar um poder, mostre sua carta. Uma comparação forçada vale mesmo para quem está com timidez, reticente ou algo assim.
rules_swaps = Uma carta trocada começa do zero: nenhuma comparação anterior conta para ela.
rules_reveal = Após a última travessia, revelem todas as cartas para ver quem venceu.
rules_go = Agora, vão para suas salas.

rules_rounds_untimed =
    { $rounds ->
        [1] Uma rodada sem relógio: ela acaba quando os dois líderes estão prontos.
        [3] Três rodadas sem relógio: cada uma acaba quando os dois líderes estão prontos.
        [5] Cinco rodadas sem relógio: cada uma acaba quando os dois líderes estão prontos.
       *[other] { $rounds } rodadas sem relógio: cada uma acaba quando os dois líderes estão prontos.
    }
rules_rounds_equal_minutes =
    { $minutes ->
        [one]
            { $rounds ->
                [1] Uma rodada de { $minutes } minuto.
                [3] Três rodadas de { $minutes } minuto cada.
                [5] Cinco rodadas de { $minutes } minuto cada.
               *[other] { $rounds } rodadas de { $minutes } minuto cada.
            }
       *[other]
            { $rounds ->
                [1] Uma rodada de { $minutes } minutos.
                [3] Três rodadas de { $minutes } minutos cada.
                [5] Cinco rodadas de { $minutes } minutos cada.
               *[other] { $rounds } rodadas de { $minutes } minutos cada.
            }
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] Uma rodada de { $lengths } segundos.
        [3] Três rodadas de { $lengths } segundos cada.
        [5] Cinco rodadas de { $lengths } segundos cada.
       *[other] { $rounds } rodadas de { $lengths } segundos cada.
    }
rules_rounds_minutes =
    { $rounds ->
        [3] Três rodadas, de { $lengths } minutos.
        [5] Cinco rodadas, de { $lengths } minutos.
       *[other] { $rounds } rodadas, de { $lengths } minutos.
    }
rules_rounds_seconds =
    { $rounds ->
        [3] Três rodadas, de { $lengths } segundos.
        [5] Cinco rodadas, de { $lengths } segundos.
       *[other] { $rounds } rodadas, de { $lengths } segundos.
    }
rules_one_hostage = Após cada rodada, cada líder envia um refém para a outra sala.
rules_hostages_once =
    { $count ->
        [1] Depois dela, cada líder envia um refém para a outra sala.
       *[other] Depois dela, cada líder envia { $count } reféns para a outra sala.
    }
rules_hostage_counts = Rodada a rodada, cada líder envia { $counts } reféns para a outra sala.
rules_pick_before_bell = Os líderes têm que escolher os reféns antes do sino.
rules_showing =
    { $showing ->
        [none] As cartas ficam em segredo: diga o que quiser, mas não mostre nada.
        [card] Você pode mostrar a carta inteira, mas não pode mostrar só a cor.
       *[colour] Você pode mostrar a carta inteira ou só a cor.
    }
rules_variation_public_talk = Nada de sussurros: a sala inteira tem que poder ouvir tudo o que você diz.
rules_variation_new_leader = Após cada travessia, as duas salas têm que escolher um líder diferente.
rules_variation_opening_reveal = Antes de cada rodada, cada pessoa, na sua vez, mostra a carta à sala ou passa.
rules_variation_premature_loss = Algumas cartas cinza podem perder antes da última rodada. Quem as tem passa então a dar um palpite sobre o resultado, como o Apostador.
rules_buried_card = Uma carta do baralho é enterrada: ninguém fica com ela, e ninguém sabe qual é.
rules_ambassadors = Todos sabem quem são os Embaixadores, que não pertencem a nenhuma sala. Eles podem falar nas duas.
rules_zombies_win =
    { $need ->
        [everyone] Os zumbis deixam seus times e só vencem se todo jogador for zumbi.
       *[survivors] Os zumbis deixam seus times e só vencem se todo sobrevivente for zumbi.
    }
rules_love_and_hate = Jogadores em romance só vencem se terminarem juntos, e os em guerra, se terminarem separados.

rules_page_teams = Dois times secretos
rules_page_rooms = Duas salas
rules_page_talk =
    { $showing ->
        [none] Fale e blefe
       *[other] Fale, blefe, compare
    }
rules_page_leaders = Escolha um líder
rules_page_exchange = Reféns atravessam
rules_page_victory = Bum
rules_page_cards = Também no baralho
rules_page_short = O jogo em resumo

rules_heading_aim = O objetivo
rules_heading_setting_up = Preparação
rules_heading_round = Cada rodada
rules_heading_in_force = Nesta partida
rules_heading_showing = Como mostrar
rules_heading_end = O fim
