builder_playsets = Cenários
builder_cards = Cartas
builder_settings = Ajustes
builder_saved = Salvos
builder_delete_warning = { $name } vai sumir deste aparelho para sempre.
builder_title = Cartas e regras
builder_undo = Desfazer
builder_done = Pronto
builder_deck = O baralho
builder_warning = Atenção:
builder_ready = Pronto para distribuir.
builder_more = Mais
builder_easy = Fácil
builder_medium = Médio
builder_hard = Difícil
builder_fewer_players = Menos jogadores
builder_more_players = Mais jogadores
builder_none_suggested = Nenhum cenário foi feito para esse número. Tente uma surpresa ou um dos outros.
builder_other_playsets = Outros cenários
builder_open_saved = Abrir, compartilhar ou excluir
builder_use = Usar
builder_basic_cards = Cartas básicas
builder_basic_cards_fill = As cartas básicas preenchem as outras vagas.
builder_basic_cards_only = Tem só as cartas básicas.
builder_find = Buscar carta
builder_find_hint = Nome ou efeito
builder_which_cards = Quais cartas
builder_all_cards = Todas
builder_chosen = No baralho
builder_blue_and_red = Azul e vermelho
builder_grey = Cinza
builder_green = Verde
builder_own_cards = Caseiras
builder_expansion = Expansão
builder_difficulty = Dificuldade
builder_any_difficulty = Qualquer nível
builder_show_all = Ver todas as cartas
builder_repeatable = Um par que você pode repetir.
builder_edition = Edição
builder_standard = Edição padrão
builder_standard_hint = O jogo da caixa, com todos os personagens avançados.
builder_parlour = Edição de salão
builder_parlour_hint = O jogo popular: um VIP, menos cartas e reféns escolhidos até o sino.
builder_rounds = Rodadas
builder_three_rounds = Três rodadas
builder_three_rounds_hint = A partida de sempre, para qualquer número.
builder_five_rounds = Cinco rodadas
builder_five_rounds_hint = Uma partida mais longa, para 11 ou mais.
builder_clock = O relógio
builder_classic = Tempos clássicos
builder_classic_hint = Cada rodada tem um minuto a menos, até chegar a um.
builder_equal = Rodadas iguais
builder_equal_hint = Três minutos cada.
builder_untimed = Sem relógio
builder_untimed_hint = A rodada acaba quando os dois líderes estão prontos.
builder_own_lengths = Seus próprios tempos
builder_own_lengths_hint = Defina cada rodada, de dez segundos a uma hora.
builder_showing = O que mostrar
builder_show_auto = Automático
builder_show_auto_hint = O que combinar com estas cartas e este número de jogadores.
builder_show_none = Cartas secretas
builder_show_none_hint = Diga o que quiser, mas não mostre nada.
builder_show_card = Cartas inteiras
builder_show_card_hint = Mostre a carta toda, ou nada.
builder_show_colour = Cartas ou cores
builder_show_colour_hint = Você também pode mostrar só a cor. Melhor com 11 ou mais.
builder_variations = Variações
builder_public_talk = Conversa pública
builder_public_talk_hint = Nada de sussurros: a sala inteira tem que poder ouvir.
builder_new_leader = Novo líder a cada rodada
builder_new_leader_hint = Após uma travessia, as duas salas escolhem outra pessoa.
builder_opening_reveal = Revelação de abertura
builder_opening_reveal_hint = Antes da rodada, cada um, na sua vez, mostra a carta ou passa.
builder_bury = Enterrar uma carta
builder_bury_hint = Uma carta extra não vai para ninguém. Só na edição padrão.
builder_save_these = Salvar estas cartas e ajustes
builder_nothing_saved = Nada salvo ainda. Salve um cenário para jogar de novo ou compartilhar.
builder_save_title = Salvar um cenário
builder_name = Nome
builder_blurb = Qual é a graça (opcional)
builder_save = Salvar
builder_saved_notice = Salvo neste aparelho.
builder_name_first = Dê um nome primeiro.
builder_replace = Substituir o antigo
builder_storage_failed = Não foi salvo: o armazenamento deste navegador está cheio ou desativado.
builder_export_instead = Exportar um arquivo
builder_delete = Excluir
builder_delete_question = Excluir este cenário?
builder_delete_it = Excluir
builder_keep_it = Manter
builder_share = Compartilhar
builder_share_title = Compartilhar este cenário
builder_link = Link
builder_copy_link = Copiar link
builder_link_copied = Link copiado.
builder_link_selected = O link está selecionado: é só copiar.
builder_send_link = Enviar link
builder_link_hint = O link contém o cenário inteiro. Quem roda o próprio jogo pode colá-lo em Salvos.
builder_show_qr = Mostrar QR code
builder_scan = Escaneie para abrir
builder_qr = O link, em QR code
builder_too_long_for_qr = Este cenário é longo demais para um QR code. Copie o link em uma mensagem ou exporte como arquivo.
builder_export = Exportar como arquivo
builder_import = Importar arquivo
builder_not_imported = Nada foi importado
builder_wont_open = Este cenário não abre
builder_try_again = Tentar de novo
builder_shared_with_you = Um cenário compartilhado com você
builder_host_it = Criar partida
builder_save_here = Salvar neste aparelho
builder_link_damaged = Este link está cortado, danificado ou é de uma versão mais nova do jogo. Peça o link inteiro de novo, ou o cenário em arquivo.
builder_name_taken = Você já tem um cenário chamado { $name }. Mude o nome para ficar com os dois.
builder_kept_for = Este navegador os guarda só para { $address }. Para guardar um de vez, abra-o, toque em Compartilhar e exporte um arquivo.
builder_no_match =
    { $edition ->
        [parlour] Nenhuma carta especial da edição de salão corresponde.
       *[standard] Nenhuma carta especial da edição padrão corresponde.
    }
builder_places_left =
    { $left ->
        [0] Baralho para { $players } · sem vagas
        [one] Baralho para { $players } · { $left } vaga
       *[other] Baralho para { $players } · { $left } vagas
    }
builder_players_range = · { $fewest }–{ $most } jogadores
builder_use_playset = Usar { $name }
builder_add = Incluir { $name }
builder_remove = Remover { $name }
builder_not_on_one_phone = Não dá com um celular só. { $reason }
builder_surprise = Surpresa: { $cards }.
builder_no_surprise = Surpresa: para tão poucos, só as cartas básicas.
builder_surprise_us = Surpresa <small>um baralho aleatório para { $players }</small>
builder_good_for = Bons para { $players } jogadores <small>{ $present } aqui agora</small>
builder_copies =
    { $copies ->
        [1] No baralho.
       *[other] { $copies } vezes no baralho.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = Traz { $cards }.
builder_length =
    { $unit ->
        [minutes] Minutos da rodada { $round }
       *[seconds] Segundos da rodada { $round }
    }
builder_unit =
    { $unit ->
        [minutes] min
       *[seconds] s
    }
builder_round = Rodada { $round }
builder_set_aside =
    { $cards ->
        [0] As cartas que uma edição não tem ficam guardadas.
        [one] De lado até você voltar à outra edição: { $cards } carta.
       *[other] De lado até você voltar à outra edição: { $cards } cartas.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] De lado até você voltar à outra edição: enterrar uma carta.
        [one] De lado até você voltar à outra edição: { $cards } carta e a opção de enterrar.
       *[other] De lado até você voltar à outra edição: { $cards } cartas e a opção de enterrar.
    }
