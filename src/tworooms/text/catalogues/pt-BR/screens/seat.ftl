seat_ask_to_host = Pedir para ser host
seat_hand_back = Devolver para { $name }
seat_help_in = Ajudar alguém a entrar
seat_dead_battery = Acabou a bateria? A pessoa escaneia isto com outro celular e pede o lugar dela. Se não houver outro, escolha “Emprestar este celular” no menu.
seat_lend_phone = Emprestar este celular
seat_join_as_another = Entrar como outra pessoa nesta aba
seat_take_over = Pedir para assumir como host
seat_too_few_online = Há poucos jogadores online. Desbloqueiem os celulares, ou aprove de novo em dois minutos.
seat_waiting = Esperando aprovação
seat_host_offline = O host está offline. Se foi embora, um jogador pode pedir para assumir.
seat_approve = Aprovar
seat_never_mind = Deixa pra lá
seat_give_up = Ceder seu lugar?
seat_removed_earlier = O aparelho dessa pessoa foi removido antes.
seat_deny = Negar
seat_approved_by =
    { $count ->
        [one] { $names } aprovou.
       *[other] { $names } aprovaram.
    }
seat_still_connected =
    { $kind ->
        [hosting] O aparelho de { $name } ainda consta como conectado, então { $name } tem que aprovar este número por lá. Se ele desligou ou sumiu, espere aqui: em até meio minuto, o pedido vai para outros.
       *[seat] O aparelho de { $name } ainda está conectado, então aprove este número por lá. Se ele desligou, espere aqui: em até meio minuto, o pedido vai para outra pessoa.
    }
seat_not_now = Agora não
seat_make_host_question = Tornar { $name } host?
seat_make_host_meaning = A pessoa ganha os controles de host, e você os perde. Só ela pode devolvê-los.
seat_make_host = Sim, passar
seat_stay_host = Seguir como host
seat_show_to =
    { $host ->
        [yes] Mostre este número para { $name }, que é host.
       *[no] Mostre este número para { $name }.
    }
seat_show_to_any =
    { $whom ->
        [pair] Mostre este número a dois jogadores.
        [another] Mostre este número a mais um jogador.
       *[anyone] Mostre este número a um jogador.
    }
seat_show_to_some =
    { $whom ->
        [pair] Mostre este número a dois destes jogadores: { $names }.
        [another] Mostre este número a mais um destes jogadores: { $names }.
       *[anyone] Mostre este número a um destes jogadores: { $names }.
    }
seat_request =
    { $kind ->
        [hosting] { $name } pede para ser host
        [return] { $name } pede para voltar
       *[seat] É mesmo { $name }?
    }
seat_asked_for =
    { $mine ->
        [yes] Outro aparelho pede seu lugar e sua carta.
       *[no] Outro aparelho pede o lugar e a carta de { $name }.
    }
seat_secret_asked_for =
    { $mine ->
        [yes] Alguém no celular de { $asker } pede para jogar com seu lugar e sua carta, com uma senha que escolheu.
       *[no] Alguém no celular de { $asker } escolheu uma senha nova para jogar como { $name }, sem celular.
    }
seat_approve_only_if =
    { $mine ->
        [yes] Só aprove se ele for seu e mostrar este número.
       *[no] Só aprove se { $name } mostrar este número a você.
    }
