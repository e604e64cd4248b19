passing_title = Um celular
passing_hint = Distribua e passe este celular de mão em mão.
passing_deal = Distribuir
passing_too_long = É texto demais. Cole só os nomes, ou a coluna deles.
passing_check_names = Confira os nomes
passing_check_first = Confira os nomes primeiro.
passing_type_names = Digite o nome de todos, inclusive o seu.
passing_keep_names = Manter os nomes de antes
passing_new_list = Nova lista
passing_cards_left_out = Os jogadores mostram as cartas mostrando este celular, que não sabe quem viu o quê. Por isso, cartas que dependem de comparações, poderes ou líderes não são oferecidas.
passing_change_name = Mudar um nome
passing_add_name = Incluir um nome
passing_name = Nome
passing_save = Salvar
passing_add = Incluir
passing_remove = Remover
passing_look_away = Os outros, não olhem.
passing_someone_else = Outra pessoa
passing_see_card = Ver minha carta
passing_whose_card = Carta de quem?
passing_only_your_own = Veja só a sua. Cada olhada é contada, à vista de todos.
passing_putting_away = Esta carta está sendo guardada.
passing_my_card = Minha carta
passing_hold_card = Segure para ver sua sala e carta
passing_both_rooms = As duas salas
passing_my_colour = Minha cor
passing_hold_colour = Segure para mostrar só a cor
passing_hide = Pronto, esconder
passing_go_back = Voltar
passing_who_moves = Quem atravessa
passing_change_rooms = Mudem de sala agora
passing_moved = Já mudaram
passing_who_plays = Quem vai jogar? <small>Digite os nomes ou cole de uma conversa, um e-mail ou uma planilha.</small>
passing_players =
    { $players ->
        [0] { $players } jogadores <small>toque em um nome para mudar</small>
        [one] { $players } jogador <small>toque em um nome para mudar</small>
       *[other] { $players } jogadores <small>toque em um nome para mudar</small>
    }
passing_deck = O baralho <small>para { $players } · toque em uma carta para ler</small>
passing_pass_to = <small>Passe o celular para</small> { $name }
passing_for_the_eyes_of = <small>Só para os olhos de</small> { $name }
passing_i_am = Sou { $name }
passing_have_looked = Já olharam: { $looked } de { $players }
passing_opened =
    { $times ->
        [0] ainda não vista
        [1] vista uma vez
        [2] vista duas vezes
       *[other] vista { $times } vezes
    }
passing_opened_before =
    { $times ->
        [0] Ninguém viu esta carta antes.
        [1] Esta carta já foi vista uma vez.
        [2] Esta carta já foi vista duas vezes.
       *[other] Esta carta já foi vista { $times } vezes.
    }
