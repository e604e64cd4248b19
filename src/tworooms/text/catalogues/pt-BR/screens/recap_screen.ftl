recap_screen_picture = O quadro
recap_screen_steps = Passo a passo
recap_screen_see = Ver o resumo
recap_screen_open_file = Abrir arquivo de partida
recap_screen_title = O resumo
recap_screen_close = Fechar
recap_screen_loading = Juntando as peças…
recap_screen_try_again = Tentar de novo
recap_screen_new_deal = As cartas de uma nova partida foram distribuídas.
recap_screen_new_game = Uma nova partida começou!
recap_screen_go_to_it = Ir para ela
recap_screen_download = Baixar esta partida
recap_screen_deal = O início
recap_screen_end = O fim
recap_screen_boom = Bum!
recap_screen_turning_point = A virada
recap_screen_see_it_happen = Ver como foi
recap_screen_in_words = O quadro em palavras
recap_screen_leader = líder
recap_screen_rooms = As salas
recap_screen_timeline = Linha do tempo
recap_screen_show = Exibir
recap_screen_everything = Tudo
recap_screen_highlights = Destaques
recap_screen_one_player = Um jogador
recap_screen_list = Lista
recap_screen_moment = Momento
recap_screen_back = Voltar
recap_screen_next = Avançar
recap_screen_score = O placar da noite
recap_screen_rank = { $rank }º
recap_screen_round = Rodada { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = A virada, na rodada { $round }
recap_screen_place = { $step } de { $steps }
recap_screen_and_more = e mais { $players }
recap_screen_more = mais { $players }
recap_screen_wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
recap_screen_paths = Os caminhos das cartas { $president } e { $bomber }. Estão descritos abaixo.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }, na { ROOM($room) }.
recap_screen_not_held = { $heading }: ninguém.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, líder)
       *[no] { $name } ({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, virou zumbi
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, como { $role }, virou zumbi
       *[no] { $card }, como { $role }
    }
