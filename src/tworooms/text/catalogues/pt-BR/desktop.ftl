desktop_running = Two Rooms and a Boom está rodando. Sua página é { $url }
desktop_already_running = Two Rooms and a Boom já está rodando. Sua página é { $url }
desktop_guests = Convidados no mesmo Wi-Fi abrem { $url }
desktop_how_to_stop = Escolha Parar na sua página, ou pressione Ctrl+C aqui.
desktop_not_yours = Só o computador que roda o app pode pedir isso.

desktop_cannot_start = Não foi possível iniciar Two Rooms and a Boom
desktop_try_again = Depois, abra o app de novo.
desktop_not_answering = Outra cópia do app travou ao iniciar ou parar. Espere um minuto ou reinicie o computador.
desktop_cannot_write = As partidas são salvas em { $folder }, e não dá para gravar nada lá: { $cause }. Permita a gravação ou libere espaço.
desktop_cannot_listen = Este computador não deixa o jogo usar a rede. { $report }
desktop_unexpected = Ocorreu um erro inesperado ({ $kind }). Baixe o app de novo ou reinicie o computador.
desktop_needs_loopback = A página do app precisa de --host 0.0.0.0, :: ou 127.0.0.1. Para { $host }, use tworooms serve.
desktop_needs_a_file = O app guarda as partidas em um arquivo. Para Redis, use tworooms serve.
desktop_finding_a_folder =
    { $system ->
        [windows] Para chegar a uma pasta, cole o caminho na barra de endereços do Explorador de Arquivos.
        [macos] Para chegar a uma pasta, escolha Ir para Pasta no menu Ir do Finder e cole o caminho.
       *[other] Para chegar a uma pasta, pressione Ctrl+L no gerenciador de arquivos e cole o caminho.
    }

desktop_store =
    { $problem ->
        [full] O disco está cheio, e { $file } não pode crescer. Libere espaço.
        [locked] Outro programa bloqueou { $file }. Feche esse programa.
        [in_use] Um servidor tworooms iniciado em um terminal está usando { $file }. Jogue no endereço que ele mostra, ou pare-o com Ctrl+C.
        [read_only] { $file } é somente leitura, ou a pasta dele é. Permita a gravação.
        [newer] Uma versão mais nova do app gravou { $file }. Use essa versão, ou tire o arquivo de lá para começar do zero.
        [gone] { $file } foi apagado, movido ou substituído. Ponha-o de volta, ou pare o app e abra de novo.
        [overwritten] { $file } foi sobrescrito. Pare o app e abra de novo.
        [failing] { $file } está em um disco cheio ou com defeito. Verifique o disco.
       *[damaged] O arquivo de partidas salvas, { $file }, está danificado. Tire-o de lá para começar do zero.
    }
desktop_store_failed = Não foi possível salvar as partidas. { $report }

desktop_wifi_needs_name = Digite o nome do Wi-Fi.
desktop_wifi_name_too_long = É longo demais para um nome de Wi-Fi. Digite como aparece nos ajustes do celular.
desktop_wifi_password = Uma senha de Wi-Fi tem de { $fewest } a { $most } caracteres. Deixe em branco se não houver.
