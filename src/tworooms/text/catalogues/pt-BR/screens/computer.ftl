computer_title = Este computador
computer_running_at = Nos celulares, abra <b>{ $address }</b>
computer_no_network = Este computador não está em uma rede em que celulares possam entrar.
computer_details = Endereço e ajuda
computer_scan = O QR code leva à sua partida, assim que você criar uma.
computer_qr_code = QR code do endereço deste computador
computer_keeps_running = O app continua rodando se você fechar esta página. Abra o app de novo para voltar.
computer_cannot_save = Não dá para salvar as partidas.
computer_may_sleep = Não dá para manter este computador acordado daqui. Desative a suspensão durante a festa.
computer_noted = Entendi
computer_log = O que deu errado
computer_licences = Licenças
computer_stop = Parar
computer_stop_title = Parar o app?
computer_game_is_on =
    { $games ->
        [one] Há uma partida em andamento.
       *[other] Há { $games } partidas em andamento.
    }
computer_stop_means = Todos os celulares perdem a conexão. Tudo fica salvo e continua quando você abrir o app de novo.
computer_stop_now = Parar o app
computer_keep_running = Deixar rodando
computer_stopped = O app parou
computer_stopped_means = Suas partidas estão salvas. Pode fechar esta página e abrir o app de novo quando quiser.
computer_lost = O app não está rodando. Abra-o de novo, e suas partidas continuam.
