site_play_on_one_phone = Jogar com um celular
site_back_to_game = Voltar à sua partida
site_back_to_bots = Voltar aos bots
site_earlier_games = Partidas anteriores
site_kind_of_game =
    { $mode ->
        [one_phone] Um celular
        [timer] Cronômetro
       *[phones] Contra bots
    }
site_no_such_party = Esta partida não está neste navegador. Uma partida fica no aparelho em que começou.
site_works_offline =
    { $installed ->
        [yes] Pronto para jogar sem internet.
       *[no] Pronto para jogar sem internet. Para guardar, adicione à tela inicial.
    }

site_one_moment = Um momento
site_loading = Carregando o jogo: { $percent }%
site_starting = Iniciando…
site_not_loaded_yet = O jogo ainda não carregou.
site_try_again = Tentar de novo
site_download_failed = Não foi possível baixar o jogo. Verifique sua conexão.
site_outdated = Este site foi atualizado depois que a página foi aberta.
site_browser_too_old = Este navegador não roda o jogo sozinho. É preciso WebAssembly, no Chrome { $chrome }, Firefox { $firefox }, Safari ou iOS { $safari }, ou algo mais novo.
site_fault = O jogo parou de repente. O que foi salvo continua lá.
site_loading_printer = Carregando o necessário para imprimir, só desta vez…
site_printing_needs_network = Imprimir exige internet na primeira vez. Conecte-se e tente de novo.
site_printing_outdated = Imprimir exige a nova versão deste site. Termine ou abandone as partidas que aparecem na página inicial, feche as outras abas do site e abra-o de novo.

site_storage_blocked = Este navegador não está salvando sua partida. Dá para jogar, mas deixe esta aba aberta e não recarregue.
site_storage_unopened = O armazenamento deste navegador não abriu, então não dá para achar sua partida. Recarregue a página para tentar de novo.
site_storage_full = Este aparelho não consegue salvar a partida, pois o armazenamento está cheio ou com defeito. Libere espaço para continuar.

site_own_phones = Cada um no seu celular
site_own_phones_need = Este site roda em um só aparelho, então outros celulares não podem entrar. Para um celular por pessoa, você precisa do app em um notebook, ou de um servidor.
site_show_me_how = Ver como
site_with_the_app = Com o app
site_app_get =
    { $linked ->
        [yes] Baixe o app em um notebook com Windows, macOS ou Linux.
       *[no] Ponha o app em um notebook com Windows, macOS ou Linux. Peça a quem cuida deste site: ele se chama tworooms.
    }
site_app_open = Abra com um clique duplo e escolha <b>Criar partida</b> na página que aparecer.
site_app_invite = Os convidados entram no Wi-Fi do notebook e escaneiam o QR code. Não instalam nada.
site_get_the_app = Baixar o app
site_with_a_server = Com um servidor
site_server_how = Se alguém que você conhece tem um servidor tworooms, abra o endereço e crie a partida lá. Não precisa de notebook, e os convidados podem estar em qualquer lugar.
site_with_neither = Sem nenhum dos dois
site_neither_how = Um celular basta. Ele distribui em segredo, marca o tempo e diz quem venceu.
