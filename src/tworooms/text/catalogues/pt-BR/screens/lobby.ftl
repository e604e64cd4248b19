lobby_add_room_screen = Adicionar telão
lobby_deal_when_ready = Distribua quando todos entrarem.
lobby_deal = Distribuir
lobby_deck = O baralho <small>para { $players } · toque em uma carta para ler</small>
lobby_rules =
    { $edition ->
        [parlour] As regras <small>edição de salão</small>
       *[standard] As regras <small>edição padrão</small>
    }
lobby_waiting_for_deal = Você entrou. Esperando { $host } distribuir.
lobby_play_too = Jogar também
lobby_rename = Mudar nome
lobby_only_host = Ser só host, sem jogar
lobby_sit_out = Ficar fora desta
lobby_make_host = Tornar host
lobby_leave = Sair do grupo
lobby_remove = Remover do grupo
lobby_locked = (trancado)
lobby_fill_with_bots = Encher de bots
lobby_add_bot = Mais um bot
lobby_unlock = Destrancar
lobby_lock = Trancar
lobby_players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
lobby_more_needed =
    { $count ->
        [one] falta { $count }
       *[other] faltam { $count }
    }
lobby_sitting_out = Você está de fora e não vai receber carta.
lobby_deal_me_in = Quero jogar
lobby_your_badge = Os outros acham você por este crachá.
lobby_last_result = Último resultado
lobby_forgetful = O app não guarda lista do que você viu. Use a memória!
lobby_offline =
    { $count ->
        [0] Ninguém está offline
        [one] { $count } jogador está offline
       *[other] { $count } jogadores estão offline
    }
lobby_offline_meaning = Um celular só em repouso recebe a carta ao acordar. Se você distribuir sem os marcados, eles ficam de fora até pedirem para jogar.
lobby_tag_back = voltou
lobby_deal_anyway = Distribuir assim mesmo
lobby_deal_without =
    { $count ->
        [0] Distribuir a todos
        [one] Distribuir sem { $count } jogador
       *[other] Distribuir sem { $count } jogadores
    }
lobby_keep_seen = Guardar uma lista do que cada jogador viu
lobby_keep_seen_meaning = Desative se lembrar fizer parte do jogo.
