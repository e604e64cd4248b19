refusals_host_only = Só o host pode fazer isso.
refusals_players_only = Só um jogador pode fazer isso.

refusals_not_started = A partida ainda não começou.
refusals_leaders_first = Antes, as duas salas precisam de um novo líder.
refusals_in_opening = Nada mais acontece durante a revelação de abertura.
refusals_in_round = Isso não vale durante uma rodada.
refusals_after_bell = O sino já tocou.
refusals_after_last_exchange = A última travessia já aconteceu.
refusals_game_over = A partida acabou.
refusals_paused = A partida está pausada.
refusals_too_late = Tarde demais: a partida já avançou.
refusals_no_such_player = Esse jogador não existe nesta partida.
refusals_in_no_room = Você não está em nenhuma sala, então só pode falar.
refusals_you_are_away = Você consta como ausente. Primeiro avise que voltou.
refusals_hostages_final = Os reféns desta sala são definitivos.
refusals_yourself = Escolha outra pessoa.
refusals_repeated = Indique cada jogador só uma vez.
refusals_other_room = { $name } não está na sua sala.
refusals_not_across = { $name } não está na outra sala.
refusals_is_away = { $name } está ausente.

refusals_untimed = Esta partida não tem relógio.
refusals_started = A partida já começou.
refusals_cannot_pause = Só o host ou um líder pode pausar e retomar.
refusals_already_paused = A partida já está pausada.
refusals_not_paused = A partida não está pausada.

refusals_has_leader = Esta sala já tem líder.
refusals_self_appointed = Outra pessoa tem que nomear você.
refusals_not_leader = Só o líder da sala pode fazer isso.
refusals_no_offer = Ninguém está oferecendo a liderança a você.
refusals_lead_seized = A liderança foi usurpada, então não há votação nesta rodada.
refusals_led_last = { $name } liderou a rodada passada.
refusals_hand_back = { $name } passou a liderança a você, e não dá para devolver nesta rodada.
refusals_already_leads = { $name } já lidera.

refusals_before_bell = Os reféns são enviados depois do sino.
refusals_leader_stays = O líder não pode ser enviado.
refusals_others_are_free = Quem está sob custódia só vai quando faltam outros livres.
refusals_held = { $name } está sob custódia nesta rodada.
refusals_hostage_count =
    { $count ->
        [one] Nesta rodada, cada sala envia { $count } jogador.
       *[other] Nesta rodada, cada sala envia { $count } jogadores.
    }

refusals_lapsed = Este pedido não pode mais ser concluído.
refusals_secret_cards = Nesta partida, as cartas ficam em segredo.
refusals_no_colours = Nesta partida, só se mostram cartas inteiras.
refusals_face_up = Sua carta já está aberta.
refusals_not_asked = Esse jogador não está pedindo para comparar com você.
refusals_request_changed =
    { $what ->
        [card] { $name } agora pede para comparar cartas, não cores. Nada foi mostrado.
       *[colour] { $name } agora pede para comparar cores, não cartas. Nada foi mostrado.
    }
refusals_not_asking = Você não está pedindo para comparar com ninguém.
refusals_not_your_turn = Não é a sua vez.
refusals_condition = Você está { FORM($condition, "as") }. { $meaning }

refusals_no_power = Sua carta não tem poder.
refusals_power_spent = Você já usou seu poder.
refusals_power_spent_this_round = Você já usou seu poder nesta rodada.
refusals_power_in_last_round = Seu poder não pode ser usado na última rodada.
refusals_power_before_last_round = Seu poder só pode ser usado na última rodada.
refusals_cursed = Você está sob maldição, e seu poder exige falar.
refusals_nobody_can_move = Os reféns de uma sala são definitivos, então ninguém mais pode mudar de sala.
refusals_room_not_larger = Sua sala tem que ser a maior.
refusals_room_not_smaller = Sua sala tem que ser a menor.
refusals_room_not_even = Sua sala tem que ter um número par de jogadores.
refusals_target_count =
    { $count ->
        [one] Seu poder mira em { $count } jogador.
       *[other] Seu poder mira em { $count } jogadores.
    }

refusals_not_time_to_call = Os palpites vêm entre a última travessia e a revelação.
refusals_no_call = Você não tem palpite a dar.
refusals_call_comes_later = Outro palpite vem antes do seu.
refusals_bad_call = Esse palpite não é possível.
refusals_possible_calls =
    { $count ->
        [1] Diga { $first }.
        [2] Diga { $first } ou { $last }.
       *[3] Diga { $first }, { $second } ou { $last }.
    }

refusals_back_for_another = Só o host pode fazer isso por outra pessoa.
refusals_no_call_awaited = Não falta nenhum palpite.
refusals_already_away = { $name } já está ausente.
refusals_not_away = { $name } não está ausente.
refusals_no_draw_needed = A { ROOM($room) } não precisa de sorteio de líder agora.
refusals_room_not_awaited = A partida não está esperando a { ROOM($room) }.

refusals_nothing_to_take_back = Não há resposta para desfazer.
refusals_not_in_the_app = Nesta partida, isso se faz ao vivo, não no app.
refusals_not_an_answer = Essa não é uma das respostas.
refusals_no_sudden_end = Nenhuma comparação dessa carta pode encerrar a partida agora.
refusals_already_ready = A { ROOM($room) } já está pronta.
refusals_name_count =
    { $count ->
        [one] Indique { $count } jogador.
       *[other] Indique { $count } jogadores.
    }
refusals_hostages_elsewhere = Os reféns têm que estar na { ROOM($room) }.
