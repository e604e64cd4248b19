cli_cannot_read = Não foi possível ler o arquivo: { $cause }.
cli_cannot_write = Não foi possível gravar “{ $file }”: { $cause }.
cli_failure =
    { $code ->
        [ENOENT] Arquivo ou pasta inexistente
        [ENOTDIR] Não é uma pasta
        [EACCES] Permissão negada
        [ENOSPC] Não há espaço no dispositivo
       *[other] { $report }
    }
cli_folder_not_game = Isto é uma pasta. Indique os arquivos de partida que estão nela.
cli_folder_not_playset = Isto é uma pasta. Indique um arquivo de cenário que esteja nela.
cli_no_playset = Esse arquivo ou cenário não existe.
cli_playsets = Os cenários são { $names }.
cli_other_edition = Este cenário é para a edição { $edition }.

cli_game =
    { $rounds ->
        [one] Edição { $edition }, { cli_player_count }, { $rounds } rodada
       *[other] Edição { $edition }, { cli_player_count }, { $rounds } rodadas
    }
cli_player_count =
    { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }
cli_the_deal = A distribuição
cli_round = Rodada { $round }
cli_the_end = O fim
cli_winners = Venceram
cli_losers = Perderam
cli_nobody = Ninguém.
cli_result = { $name } ({ $card }): { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Não terminou: as cartas foram distribuídas.
        [leaders] Não terminou: a rodada { $round } espera novos líderes.
        [opening] Não terminou: a rodada { $round } está na revelação de abertura.
        [round] Não terminou: a rodada { $round } está em andamento.
        [choosing] Não terminou: a rodada { $round } espera os reféns.
       *[calls] Não terminou: ainda falta um palpite.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Não terminou: as cartas foram distribuídas, e a partida está pausada.
        [leaders] Não terminou: a rodada { $round } espera novos líderes, e a partida está pausada.
        [opening] Não terminou: a rodada { $round } está na revelação de abertura, e a partida está pausada.
        [round] Não terminou: a rodada { $round } está em andamento, e a partida está pausada.
        [choosing] Não terminou: a rodada { $round } espera os reféns, e a partida está pausada.
       *[calls] Não terminou: ainda falta um palpite, e a partida está pausada.
    }

cli_edition =
    { $cards ->
        [one] Edição { $edition }: { $cards } carta
       *[other] Edição { $edition }: { $cards } cartas
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team }; { $level })
       *[other] { $copies } x { $card } ({ $team }; { $level })
    }
cli_players_between = jogadores: de { $fewest } a { $most }
cli_players_from = jogadores: { $fewest } ou mais
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: nenhuma
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = Cartas comuns de time preenchem as outras vagas.
cli_problem = Problema: { $problem }

cli_cannot_print = Não dá para imprimir para { $players }. { $reason }
cli_output_is_folder = “{ $file }” é uma pasta. Indique um arquivo, como cards.pdf.
cli_output_is_special = “{ $file }” não é um arquivo comum. Indique um, como cards.pdf.
cli_output_is_read_only = Não foi possível gravar “{ $file }”: é somente leitura.
cli_note = Nota: { $note }
cli_wrote =
    { $cards ->
        [one] { $file } gravado: { $cards } carta, duas cartas de líder e as regras.
       *[other] { $file } gravado: { $cards } cartas, duas cartas de líder e as regras.
    }
cli_how_to_print = Imprima em tamanho real, frente e verso, virando pela borda curta.

cli_no_games = Jogue pelo menos uma partida.
cli_choose_players = Escolha de { $fewest } a { $most } jogadores.
cli_cannot_deal = Não dá para distribuir isto para { $players }. { $reason }
cli_playing = Jogando
cli_bot_play =
    { $games ->
        [one] Jogo de bots: { $games } partida de { $players }, { $deck }
       *[other] Jogo de bots: { $games } partidas de { $players }, { $deck }
    }
cli_basic_deck = baralho básico
cli_policies = Os azuis são { $blue }, os vermelhos são { $red } e os cinzas são { $grey }.
cli_policy =
    { $policy ->
        [random] aleatórios
        [trusting] crédulos
        [honest] honestos
       *[smart] espertos
    }
cli_chat =
    { $on ->
        [yes] O chat está ligado.
       *[no] O chat está desligado.
    }
cli_seed = A semente é { $seed }.
cli_winner = Vencedor
cli_card_dealt = Carta recebida
cli_wins = Vitórias
cli_interval = Intervalo de 95%
cli_between = { $low } a { $high }
cli_stuck =
    { $games ->
        [one] { $games } partida travou e não contou para ninguém.
       *[other] { $games } partidas travaram e não contaram para ninguém.
    }
cli_bot_caveat = Estes números vêm de bots. Pessoas blefam e conversam, e o resultado será outro.

cli_ready = Two Rooms and a Boom está pronto.
cli_open = Abra { $url } e escolha Criar partida.
cli_scan = Convidados no mesmo Wi-Fi escaneiam o código acima, ou o do lobby.
cli_other_addresses = Se os celulares não alcançarem esse endereço, tente { $urls }.
cli_demo = Sua partida contra bots está em { $url }
cli_how_to_stop = Pressione Ctrl+C para parar.
