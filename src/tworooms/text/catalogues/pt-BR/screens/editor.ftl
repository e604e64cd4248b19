editor_make = Criar carta
editor_make_like = Criar uma carta como { $name }
editor_carry_on = Continuar com { $name }
editor_carry_on_unnamed = Continuar com sua carta sem nome
editor_own_card = Carta caseira
editor_edit = Editar
editor_keep_card = Guardar cópia
editor_unfit = Não dá para jogar com <b>{ $name }</b> do jeito que está. { $why }
editor_differs = Esta é a versão do baralho. A que você salvou, { $name }, é diferente.
editor_use_saved = Usar minha versão
editor_delete_question = Excluir esta carta?
editor_delete_warning = { $name } vai sumir deste aparelho e deste baralho. Cenários salvos e partidas já distribuídas mantêm suas cópias.
editor_named_by = Ela é citada no objetivo de { $cards }, que você terá que mudar.
editor_keep_cards =
    { $count ->
        [one] Guardar a carta caseira
       *[other] Guardar as { $count } cartas caseiras
    }
editor_cards_are_kept =
    { $count ->
        [one] A carta caseira dele está neste aparelho. Você pode editá-la em Cartas.
       *[other] As cartas caseiras dele estão neste aparelho. Você pode editá-las em Cartas.
    }

editor_title = Editor de cartas
editor_face = Visual
editor_winning = Objetivo
editor_abilities = Efeitos
editor_preview = Sua carta
editor_unnamed = Nova carta
editor_reading = O árbitro entende
editor_nothing_to_read = Escolha um objetivo, e as regras aparecem aqui.
editor_fate =
    { $fate ->
        [never_wins] Ela nunca pode vencer.
       *[never_loses] Ela nunca pode perder.
    }
editor_saved_and_added = Salva neste aparelho e incluída no baralho.
editor_kept_unfinished = Ainda não foi salva. Você pode continuar em Cartas.
editor_not_saved = A carta não foi salva
editor_deck_keeps_it = Ainda dá para jogar com ela: o grupo a guarda enquanto estiver no baralho.
editor_use_unsaved = Incluir no baralho mesmo assim
editor_discard =
    { $isNew ->
        [yes] Descartar esta carta
       *[no] Descartar minhas mudanças
    }
editor_discard_question =
    { $isNew ->
        [yes] Descartar esta carta?
       *[no] Descartar suas mudanças?
    }
editor_discard_it = Sim, descartar
editor_go_on = Continuar

editor_name = Nome
editor_text = O que a carta diz
editor_length = { $used } de { $most } caracteres
editor_emblem = Emblema
editor_choose_emblem = Escolha um emblema
editor_colour = Cor
editor_both_colours = Ambas
editor_colour_meaning =
    { $colour ->
        [blue] No time azul, no lugar de uma carta azul comum.
        [red] No time vermelho, no lugar de uma carta vermelha comum.
        [both] Um par, uma para cada time, que o baralho pode repetir.
       *[other] Sem time, então precisa de um objetivo próprio.
    }
editor_start_from = Partir de uma carta existente
editor_start_from_title = Partir de qual carta?

editor_how_it_wins = Como ela vence
editor_with_team = Com o time
editor_with_team_hint = Ela vence quando o time dela vence.
editor_by_goal = Por um objetivo próprio
editor_by_goal_hint = Monte com frases, e o árbitro julga.
editor_honour = Palavra de honra
editor_honour_hint = Para o que o árbitro não vê. No fim, quem tem a carta diz se conseguiu.
editor_wins_if = Para vencer…
editor_not = Não: dizer o contrário
editor_which_card = Qual carta?
editor_which_other_card = E qual outra carta?
editor_how_often = Quantas vezes?
editor_in_deck = No baralho
editor_no_such_card = Nenhuma carta daqui corresponde.
editor_join =
    { $join ->
        [all] e
       *[any] ou
    }
editor_add_part =
    { $join ->
        [all] E…
       *[any] Ou…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] Nem todos estes
               *[any] Nenhum destes
            }
       *[no]
            { $join ->
                [all] Todos estes
               *[any] Pelo menos um destes
            }
    }
editor_not_this = O contrário disto
editor_rejoin =
    { $join ->
        [all] Mudar “e” para “ou”
       *[any] Mudar “ou” para “e”
    }
editor_replace_part = Escolher outra frase
editor_turn_round = Dizer o contrário
editor_remove_part = Remover
editor_extend_part = Acrescentar só a esta parte:

editor_some_card = outra carta…
editor_missing_card = uma carta que não está aqui
editor_with =
    { $not ->
        [yes] Você não termina na mesma sala que { $card }
       *[no] Você termina na mesma sala que { $card }
    }
editor_some_together =
    { $not ->
        [yes] Duas outras cartas terminam em salas diferentes…
       *[no] Duas outras cartas terminam na mesma sala…
    }
editor_together =
    { $not ->
        [yes] No fim, { $one } e { $other } estão em salas diferentes
       *[no] No fim, { $one } e { $other } estão na mesma sala
    }
editor_shared =
    { $not ->
        [yes] Você nunca compara cartas com { $card }
       *[no] Você compara cartas com { $card }
    }
editor_alive =
    { $not ->
        [yes] Você termina sem vida
       *[no] Você termina com vida
    }
editor_leader =
    { $not ->
        [yes] Você não lidera uma sala no fim
       *[no] Você lidera uma sala no fim
    }
editor_stayed =
    { $not ->
        [yes] Você sai da sua primeira sala
       *[no] Você nunca sai da sua primeira sala
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] Você nunca é refém
               *[other] Você é refém menos de { $times } vezes
            }
       *[no]
            { $times ->
                [1] Você é refém pelo menos uma vez
               *[other] Você é refém pelo menos { $times } vezes
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] O time azul não vence
                [red] O time vermelho não vence
               *[neither] Um dos times vence
            }
       *[no]
            { $outcome ->
                [blue] O time azul vence
                [red] O time vermelho vence
               *[neither] Nenhum time vence
            }
    }

editor_none = Nada
editor_starts = Condições iniciais
editor_starts_hint = Quem tem a carta começa assim. Escolha quantas quiser, ou nenhuma.
editor_effect = Efeito de comparar cartas
editor_effect_hint = O que acontece com quem compara cartas com esta. As frases falam com essa pessoa.
editor_cleanses = Cura
editor_cleanses_hint = Você perde todas as suas condições.
editor_gives_none = Nenhuma condição nova
editor_gives_none_hint = Você não pega nada.
editor_power = Poder
editor_power_hint = Algo que quem tem a carta pode fazer durante uma rodada, mostrando-a.
editor_no_power = Sem poder
editor_no_power_hint = A maioria das cartas não tem.

editor_try = Testar
editor_trial_title = Jogo de bots
editor_trial_running = Os bots estão jogando com sua carta…
editor_trial_rate = { $rate } <small>de vitórias entre bots</small>
