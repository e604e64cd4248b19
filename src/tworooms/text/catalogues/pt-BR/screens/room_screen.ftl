room_screen_title = Telão
room_screen_directions = Uma TV, um tablet ou um celular extra pode mostrar o relógio e tocar o sino para uma sala inteira. Ele não mostra segredos. Abra nele este endereço:
room_screen_open_here = Abrir aqui, em nova aba
room_screen_set_up = Configurar esta tela
room_screen_full_screen = Tela cheia
room_screen_leave = Sair desta tela
room_screen_scan_to_join = Escaneie e entre
room_screen_players = Jogadores
room_screen_keep_hidden = Mantenham as cartas escondidas
room_screen_buried = A carta enterrada: { $card }
room_screen_latecomers = Chegou agora? Entre em { $code } para a próxima partida.
room_screen_count =
    { $players ->
        [0] { $players } jogadores
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
room_screen_waiting =
    { $locked ->
        [yes] Trancado, esperando as cartas
       *[no] Esperando as cartas
    }
