common_unreachable = Sem conexão com o jogo. Você está no mesmo Wi-Fi que o host?
common_cannot_save = O servidor não consegue salvar agora. Seu toque vai valer assim que ele conseguir.
common_downloaded = Veja nos seus downloads.
common_downloaded_insecurely = Veja nos seus downloads. Se o navegador bloqueou o arquivo como inseguro, escolha mantê-lo.
common_still_loading = Ainda carregando…
common_someone_who_left = Alguém que saiu
common_credits = Two Rooms and a Boom é um jogo de Alan Gerding e Sean McCoy. Este app não é oficial. Emblemas de { $source }.
common_warning = <b>Atenção:</b> { $text }
common_round = Rodada { $round }
common_round_hostages = envia { $hostages }
common_reconnecting = Reconectando…
common_press_and_hold = Toque e segure para ver.
common_colour =
    { $colour ->
        [blue] Azul
        [red] Vermelho
        [grey] Cinza
        [green] Verde
        [black] Preto
       *[unknown] Incógnita
    }
common_find_name = Buscar nome
common_find_name_among = Buscar entre { $count } nomes
common_your_name = Seu nome
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Fechar
common_server_stalled = O jogo está esperando o servidor…
common_home = Início
common_sound =
    { $on ->
        [yes] Som ligado
       *[no] Som desligado
    }
common_menu = Menu
common_tag_you = você
common_tag_host = host
common_tag_bot = bot
common_tag_not_playing = não joga
common_tag_offline = offline
common_tag_wins = venceu { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = ausente
common_tag_room = { ROOM($room, "bare") }
common_referees_reading = Como o árbitro entende
