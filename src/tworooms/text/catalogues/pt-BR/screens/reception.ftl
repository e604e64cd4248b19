reception_title = Se um celular não conectar
reception_nobody_yet = Ninguém chegou?
reception_step = Passo { $step } de { $steps }
reception_next = Não resolveu
reception_back = Voltar
reception_start_again = Recomeçar
reception_not_now = Agora não

reception_state =
    { $state ->
        [offline] O computador deste jogo não está em nenhuma rede. Conecte-o ao Wi-Fi ou ao ponto de acesso de um celular.
        [closed] Este servidor foi configurado para atender só o próprio computador. Inicie-o sem esse ajuste.
        [reached] Outro aparelho conseguiu entrar, então o lado do computador funciona.
       *[unreached] Nenhum outro aparelho alcançou o computador ainda.
    }
reception_moved = O computador tem um novo endereço, e o QR code mudou junto. Peça para todos escanearem de novo.

reception_wifi_title = Confira o Wi-Fi
reception_wifi = Cada celular tem que estar no mesmo Wi-Fi que o computador do jogo, sem VPN. Se ainda não carregar, desligue os dados móveis do celular.
reception_firewall_title = Confira o firewall
reception_firewall =
    { $system ->
        [windows] Se o Windows perguntou sobre o firewall, escolha <b>Permitir</b>. Se não, busque no menu Iniciar <b>Permitir um aplicativo pelo Firewall do Windows</b> e marque <b>Privada</b> e <b>Pública</b> ao lado deste app, ou do Python.
        [macos] Se o Mac perguntou sobre conexões de entrada, escolha <b>Permitir</b>. Se não, abra <b>Ajustes do Sistema</b>, <b>Rede</b>, <b>Firewall</b>, <b>Opções</b> e permita este app, ou o Python.
        [linux] Se o computador tiver firewall, abra os ajustes dele e permita conexões de entrada na porta <b>{ $port }</b>.
       *[other] O firewall desse computador tem que deixar o jogo aceitar conexões.
    }
reception_address_title = Tente outro endereço
reception_other_address = O computador tem vários endereços. Ponha outro no QR code.
reception_hotspot_title = Use um ponto de acesso
reception_hotspot = Redes de visitantes e de hotel costumam isolar os aparelhos. Ligue o ponto de acesso de um celular e conecte a ele o computador e todos os outros. Não precisa de internet, e o QR code se ajusta sozinho.
reception_type = Se a câmera não escanear, digite <b>{ $link }</b> no navegador.

reception_add_wifi = Incluir QR code do Wi-Fi
reception_wifi_sheet = Um QR code para o Wi-Fi
reception_wifi_purpose = Os convidados o escaneiam para entrar no Wi-Fi, e depois escaneiam o do jogo. Ele fica só nesta aba.
reception_wifi_name = Nome do Wi-Fi
reception_wifi_password = Senha, se houver
reception_wifi_show = Mostrar o código
reception_wifi_ticket = O Wi-Fi
reception_wifi_first = Escaneie o Wi-Fi
reception_wifi_picture = QR code para entrar no Wi-Fi
reception_wifi_remove = Remover
