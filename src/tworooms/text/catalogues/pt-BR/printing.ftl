printing_players = Um baralho impresso é para { $fewest } a { $most } jogadores.
printing_title = Two Rooms and a Boom: cartas para { $players } jogadores
printing_advice = Imprima em tamanho real, frente e verso, virando pela borda curta. Corte por este lado.
printing_spare = Carta extra. Deixe fora do baralho.
printing_band =
    { $colour ->
        [blue] Azul
        [red] Vermelho
        [grey] Cinza
        [green] Verde
        [black] Preto
       *[unknown] Incógnita
    }

printing_leader = LÍDER
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = Segure onde todos possam ver.

printing_chart_round = Rodada
printing_chart_time = Tempo
printing_chart_hostages = Reféns, por número de jogadores
printing_chart_sent = Reféns
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+

printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Edição de salão
       *[standard] Edição padrão
    }
printing_rules_for = Regras para { $players } jogadores
printing_deck_heading = O baralho: { $count } cartas
printing_deck = { $copies }.
printing_copies = { $count } × { $card }
printing_credits = Two Rooms and a Boom foi criado por Alan Gerding e Sean McCoy e é publicado pela Tuesday Knight Games. Estas cartas não são oficiais. Se gostar do jogo, compre a caixa. Emblemas, recoloridos, de Lorc, Delapouite e outros, em game-icons.net, sob CC BY 3.0.
