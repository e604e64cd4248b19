lessons_title = Como jogar
lessons_step = { $step } de { $steps }
lessons_back = Voltar
lessons_next = Avançar
lessons_done = Entendi
lessons_president = Presidente
lessons_bomber = Homem-Bomba

lessons_teach = Ensinar a turma
lessons_rejoin = Voltar à aula
lessons_read_aloud = Ler em voz alta por mim
lessons_play = Virar as páginas por mim
lessons_pause = Pausar
lessons_first_page = Esta é a primeira página.
lessons_finish = Concluir
lessons_end = Encerrar a aula para todos
lessons_step_out = Sair da aula
lessons_follows = { $name } vira as páginas.
lessons_join_with = Ainda não entrou? O código do grupo é <b>{ $code }</b>.
lessons_just_arrived = Chegou agora?
lessons_try = Treinar

lessons_card_says = <small>A carta diz:</small> “{ $text }”
lessons_new = Novidades desta partida
lessons_changed = Desde a última partida
lessons_left = <b>Fora do baralho agora:</b> { $cards }.
lessons_lifted = <b>Não vale mais:</b> “{ $rule }”
lessons_yet_to_read =
    { $count ->
        [one] { $name } ainda não leu as novidades.
       *[other] { $count } jogadores ainda não leram as novidades.
    }
lessons_read_it_out = Leia em voz alta antes de começar.
