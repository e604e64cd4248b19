evening_screen_open = A noite até aqui
evening_screen_title = Nossa noite
evening_screen_games = As partidas
evening_screen_moments = Melhores momentos
evening_screen_game = Partida { $number }
evening_screen_record = A noite toda
evening_screen_save = Salvar como imagem
evening_screen_picture = A noite em uma imagem
evening_screen_keep_it = Se nada foi baixado, toque na imagem e segure para salvar.
evening_screen_no_picture = Este navegador não conseguiu desenhar a imagem. Um print desta página também serve.
evening_screen_played =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
evening_screen_part =
    { $left ->
        [yes] jogou { $games } e saiu
       *[no] jogou { $games }
    }
evening_screen_top =
    { $people ->
        [one] { $names } venceu mais.
       *[other] { $names } venceram mais.
    }
evening_screen_crowded_top = { $people } jogadores dividem o primeiro lugar.
evening_screen_teams = Azul { $blue }, Vermelho { $red }
evening_screen_earlier_games =
    { $games ->
        [one] Após { $games } partida anterior:
       *[other] Após { $games } partidas anteriores:
    }
evening_screen_no_names = Um cronômetro não sabe nomes, então só os times têm placar.
evening_screen_running = Há uma partida em andamento.
evening_screen_time_left = Tempo restante
