party_no_seat = Este aparelho não tem lugar na partida.
party_wrong_mode = Isso não existe neste tipo de partida.
party_not_dealt = As cartas ainda não foram distribuídas.
party_not_in_game = Você não está nesta partida.
party_no_such_member = Esse jogador não está mais aqui.

party_unnamed_host = Host
party_full = Neste servidor, uma partida comporta no máximo { NUMBER($most, useGrouping: 0) }.
party_locked = O host trancou esta partida. Peça para entrar.
party_name_blank = Digite um nome pelo qual possam chamar você.
party_name_too_long =
    { $most ->
        [one] Um nome pode ter no máximo { $most } caractere.
       *[other] Um nome pode ter no máximo { $most } caracteres.
    }
party_name_taken = { $name } já está aqui. Acrescente uma letra para ninguém confundir vocês.
party_name_maybe_yours = { $name } já está aqui. Se for você, peça seu lugar de volta. Se não, acrescente uma letra.
party_name_repeated = { $name } já está aqui. Acrescente uma letra para ninguém confundir.
party_rename_in_lobby = Você pode mudar seu nome no lobby.
party_host_cannot_leave = Antes de sair, o host tem que passar a função a outra pessoa.
party_has_a_card =
    { $running ->
        [yes] { $name } tem uma carta nesta partida. O host pode marcar a pessoa como ausente.
       *[no] { $name } tem uma carta nesta partida. Vá primeiro para o lobby.
    }

party_too_few_bots = Adicione pelo menos um bot.
party_choose_in_lobby = O baralho e os ajustes podem ser mudados no lobby.
party_too_many_cards = São mais cartas do que cabe em qualquer partida aqui.
party_nests_too_deep = O servidor não consegue ler este JSON: há níveis demais.
party_too_many_settings = São mais rodadas ou variações do que existem.
party_no_such_card = Não existe a carta { $card }.
party_game_under_way = Há uma partida em andamento.
party_nothing_to_abandon = Não há partida para abandonar.

party_timer_closed = Este cronômetro não aceita mais aparelhos. Você ainda pode assistir.
party_count_before_game = O número de jogadores pode ser mudado antes de uma partida.
party_names_before_game = Os nomes podem ser mudados antes de uma partida.
party_no_card_to_look_at = Esse jogador não tem carta para ver.

party_is_bot = { $name } é um bot.
party_seated = Esta aba já tem um lugar. Entre como outra pessoa para pedir outro.
party_host_already = Você já é host.
party_claim_answered = Esse pedido já foi respondido.
party_claim_not_yours = Outra pessoa tem que responder a esse pedido.
party_claim_needs_another = Este aparelho aprovou. Outro jogador também tem que aprovar.
party_claim_wait = Os outros têm mais { $seconds } segundos para responder. Depois, tente de novo.
party_cannot_host = { $name } está sem celular, e o host precisa de um.

party_secret_digits = Uma senha tem de { $least } a { $most } dígitos.
party_host_needs_a_phone = O host precisa de um celular. Antes, outra pessoa tem que assumir como host.
party_secret_on_another_phone = Para seguir jogando sem este celular, escolha sua senha no de outra pessoa.
party_no_approver = Outra pessoa com celular tem que aprovar a senha nova, e não há ninguém.
party_needs_own_phone = Para isso, você precisa do seu próprio celular.
party_has_a_phone = { $name } tem celular.
party_borrow_in_room = { $name } está na { ROOM($room) } e pode pegar um celular emprestado lá.
party_used_token = Essa tentativa já foi enviada. Digite a senha de novo.
party_wrong_secret =
    { $left ->
        [0] Senha errada, e era a última tentativa neste celular. Use um celular que já funcionou ou peça uma senha nova.
        [one] Senha errada. Resta { $left } tentativa neste celular.
       *[other] Senha errada. Restam { $left } tentativas neste celular.
    }
party_no_tries_left = { $name } não tem mais tentativas neste celular. Use um celular que já funcionou ou peça uma senha nova.
party_last_loan =
    { $minutes ->
        [0] Seu lugar foi usado pela última vez agora há pouco, no celular de { $name }.
        [one] Seu lugar foi usado pela última vez há { $minutes } minuto, no celular de { $name }.
       *[other] Seu lugar foi usado pela última vez há { $minutes } minutos, no celular de { $name }.
    }
party_wrong_guesses =
    { $count ->
        [one] Digitaram uma senha errada em seu nome no celular de { $names }.
       *[other]
            { $phones ->
                [one] Digitaram { $count } senhas erradas em seu nome no celular de { $names }.
               *[other] Digitaram { $count } senhas erradas em seu nome nos celulares de { $names }.
            }
    }

party_is_back = { $name } voltou.
party_on_another_device = { $name } agora está em outro aparelho.
party_on_a_phone = { $name } agora tem celular.
party_new_secret = { $name } joga sem celular, com uma senha nova digitada no celular de { $asker }.
party_new_host = { $name } agora é host.
party_approved = Aprovado por { $names }.
party_abandoned = O host abandonou a partida.
party_interrupted = O servidor ficou fora do ar, então a partida está pausada.
party_you_left = Você saiu da partida.
party_you_were_removed = O host removeu você.
party_your_seat_moved = Seu lugar passou para outro aparelho.
party_your_seat_has_a_secret = Seu lugar agora joga sem celular, com uma senha digitada no celular de { $asker }.
party_you_were_denied = A resposta foi não.

party_no_chat = Esta partida não tem chat.
party_chat_after_game = O chat abre para você quando esta partida acabar.
party_chat_opening_reveal = Ninguém fala durante a revelação de abertura.
party_whisper_in_game = Sussurros são só durante a partida.
party_whisper_public_talk = Nesta partida, a sala inteira ouve toda conversa.
party_chat_out_of_earshot = Isso era para quem não pode mais ouvir você.
party_chat_blank = Digite algo para dizer.
party_chat_too_long =
    { $most ->
        [one] Uma mensagem pode ter no máximo { $most } caractere.
       *[other] Uma mensagem pode ter no máximo { $most } caracteres.
    }
party_chat_mute = Você tem que ficar em silêncio, então só pode mandar emojis.
party_chat_too_large = É demais para uma mensagem só.
party_changeover_between_games = O tempo para mudar de sala é definido entre as partidas.
party_changeover_range = O tempo para mudar de sala pode ser de 0 a { $most } segundos.
party_bad_lobby_link = O link do lobby tem que ser um endereço que comece com https://.
party_bad_link = O link da { ROOM($room) } tem que ser um endereço que comece com https://.

party_list_no_names = Não há nenhum nome aqui. Ponha um nome "entre aspas" para mantê-lo como está.
party_list_too_large =
    { $most ->
        [one] Uma lista pode ter { $most } palavra. Cole só os nomes.
       *[other] Uma lista pode ter { $most } palavras. Cole só os nomes.
    }
party_list_name_too_long = { $text } é longo demais. { $limit } Separe os nomes com vírgula ou uma nova linha.
party_unclear_open_quote = A linha { $line }, { $text }, abre aspas que não fecham. Feche-as ou apague-as.
party_unclear_no_name = A linha { $line }, { $text }, não tem nada na coluna do nome. Preencha-a ou apague-a.
party_unclear_stray_row = A linha { $line }, { $text }, não é uma linha da tabela. Preencha-a ou apague-a.
party_unclear_one_or_several = A linha { $line }, { $text }, pode ser uma pessoa ou várias. Ponha uma linha com “Nome” acima dos nomes, ou um nome por linha.
party_unclear_one_or_two = A linha { $line }, { $text }, pode ser uma pessoa ou duas. Se for uma, ponha acima dos nomes a linha “Last name, First name” (sobrenome, nome) ou “First name, Last name” (nome, sobrenome). Se forem duas, ponha um nome por linha.
party_unclear_second_list = A linha { $line }, { $text }, começa uma segunda lista, além dos destinatários. Cole só os destinatários ou só a lista.
party_unclear_title_or_name = A linha { $line }, { $text }, pode ser um título ou um nome. Se for título, apague. Se for jogador, marque como as linhas abaixo.
