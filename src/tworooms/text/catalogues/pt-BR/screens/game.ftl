game_no_clock = Sem relógio
game_round_of = Rodada <b>{ $round } de { $rounds }</b>
game_you_asked =
    { $what ->
        [colour] Você pediu para comparar cores com { $name }.
       *[card] Você pediu para comparar cartas com { $name }.
    }
game_majority =
    { $votes ->
        [one] { $votes } voto elege um novo líder.
       *[other] { $votes } votos elegem um novo líder.
    }
game_bell_soon = O sino já vai tocar.
game_time_is_up = Tempo!
game_my_card = Minha carta
game_hold_to_read = Segure para ler sua carta
game_you_are_in_room = Você está na { ROOM($room) }
game_go_to_room = Vá para { ROOM($room, "to") }
game_with_others = com mais { $count }
game_with = com { $names }
game_choose_answer = Escolha uma resposta primeiro.
game_make_call = Dar o palpite
game_my_card_button = Minha carta <small>segure e veja</small>
game_seen = Já vi
game_show = Mostrar
game_power = Poder
game_cards_in_game = Cartas desta partida
game_mark =
    { $away ->
        [yes] Marcar ausente
       *[no] Marcar de volta
    }
game_add_time = Mais 30 s
game_ring_bell = Tocar o sino
game_make_host = Tornar host
game_remove = Remover
game_manage_players = Gerenciar jogadores
game_away_meaning = Quem consta como ausente mantém a carta e a sala, mas ninguém fica esperando.
game_abandon_question = Abandonar esta partida?
game_abandon_meaning = Todos voltam ao lobby, e ninguém vence.
game_keep_playing = Seguir jogando
game_abandon = Abandonar
game_draw_leader = Sortear: { ROOM($room, "bare") }
game_move_room_on = Avançar { ROOM($room, "bare") }
game_move_on = Avançar
game_unlock_party = Destrancar o grupo
game_lock_party = Trancar o grupo
game_rules_in_force = Regras em vigor
game_who_is_where = Quem está onde
game_pause = Pausar
game_resume = Retomar
game_abandon_game = Abandonar partida
game_read_without_holding = Ler minha carta sem segurar
game_arrived = Estou na { ROOM($room) }
game_old_room_is_deaf = Sua sala anterior não ouve mais você no chat. Saia da chamada dela, se houver.
game_last_exchange = Essa foi a última travessia. Corra!
game_sent_across = Enviaram você para a outra sala.
game_ready_to_swap = reféns prontos
game_roamer = { $name } ({ $card }) pode falar nas duas salas.
game_players = Jogadores
game_has_votes = Tem o voto de { $names }.
game_vote_for_them = Votar para líder
game_vote_for_myself = Votar em mim para líder
game_face_up = Esta carta está aberta. Segure “Já vi” para ler.
game_nothing_to_do = Não há o que fazer agora.
game_appoint = Nomear líder
game_leads_at_once = Assume na hora
game_votes_needed =
    { $votes ->
        [one] Precisa de { $votes } voto
       *[other] Precisa de { $votes } votos
    }
game_offer_lead = Oferecer a liderança
game_take_back_vote = Retirar meu voto
game_show_my_card = Mostrar minha carta
game_show_my_colour = Mostrar minha cor
game_nothing_back = Só você mostra
game_share_cards = Comparar cartas
game_share_colours = Comparar cores
game_quicker =
    { $colours ->
        [yes] Atalho: segure um nome e deslize para cima (cartas) ou para baixo (cores).
       *[no] Atalho: segure um nome e deslize para cima para comparar cartas.
    }
game_pad_vote = Votar
game_pad_unvote = Tirar voto
game_pad_appoint = Nomear
game_pad_offer = Ceder posto
game_rest_first = Segure o nome um instante, depois deslize.
game_stay_on_pad = Deixe o dedo aí até encher.
game_shared_already =
    { $what ->
        [colour] Já compararam cores
       *[card] Já compararam cartas
    }
game_find_hint = 12 ou A
game_jump_to = A partir do número { $number }
game_your_badge = Seu crachá
game_calling_other_room = A outra sala está esperando você
game_other_room_waits = <b>A outra sala está esperando.</b> Marque { $count } e envie.
game_my_power = Meu poder
game_power_used = Você usou seu poder.
game_use_power = Usar meu poder
game_choose = Escolha { $count }
game_choose_in_room = Escolha { $count } na { ROOM($room) }
game_choose_more = Escolha mais { $count }.
game_asks_to_share =
    { $what ->
        [colour]
            { $more ->
                [0] <b>{ $name }</b> quer comparar cores
               *[other] <b>{ $name }</b> quer comparar cores (+{ $more })
            }
       *[card]
            { $more ->
                [0] <b>{ $name }</b> quer comparar cartas
               *[other] <b>{ $name }</b> quer comparar cartas (+{ $more })
            }
    }
game_send_across = Enviar <b>{ $names }</b>?
game_tick_to_send = Marque { $count } para enviar.
game_calling_lead = { $name } oferece a liderança a você
game_offers_you_lead = <b>{ $name }</b> oferece a liderança a você
game_calling_share = { $name } quer comparar
game_waiting_to_accept = Esperando <b>{ $name }</b> aceitar.
game_decline = Recusar
game_accept = Aceitar
game_accept_hint = segure e veja
game_keep_holding = Continue segurando para ver.
game_eyes_only = Só para os seus olhos
game_hold_to_see = Segure e veja
game_you_are_away = Você consta como ausente.
game_i_am_back = Voltei
game_everyone_ready = Todo mundo pronto?
game_everyone_in_room = Cada um está na sua sala?
game_start = Iniciar partida
game_calling_hostages = Sua sala está esperando seus reféns
game_refuse_lead = Recusar
game_take_lead = Assumir
game_calling_call = Todos esperam seu palpite
game_your_call = Todos esperam seu palpite.
game_calling_turn = É a sua vez
game_show_the_room = Mostrar sua carta à sala?
game_pass = Passar
game_reveal = Revelar
game_paused = Em pausa.
game_who_can_resume = O host ou um líder pode retomar.
game_withdraw = Desistir
game_dismiss = Dispensar
game_next = A seguir
game_tick_more = Marque mais { $count } para enviar.
game_send = Enviar { $count }
game_send_some = Enviar { $ticked }/{ $count }
game_leads = <b>{ $name }</b> lidera
game_will_be_sent = <b>{ $count }</b> a enviar
game_tag_votes = { $votes }/{ $majority } votos
game_tag_votes_for = vota em { $name }
game_hostage_tick = Refém: { $name }
game_no_leader = Ainda sem líder
game_tag_asks = pede a você
game_tag_asked = você pediu
game_tag_hostage = refém
game_tag_turn = na vez
game_tag_held = custódia
game_tag_leader = líder
game_tag_face_up = carta aberta
game_tag_double_vote = voto duplo
game_new_objective = <b>Seu objetivo agora.</b> { $objective }
game_condition = <b>{ $name }.</b> { $text }
game_blind_advice = Escolha “Jogar de olhos fechados” no menu, e o celular guia você.
game_task =
    { $done ->
        [yes] <b>Feito:</b> { $text }
       *[no] <b>A fazer:</b> { $text }
    }
game_seen_then = { $earlier }, depois { $later }
game_fetching_cards = Buscando as cartas…
game_cards_stay_secret = Nesta partida, as cartas ficam em segredo, a menos que a sua diga o contrário.
game_what_i_have_seen = O que já vi
game_seen_nothing = Nada ainda. Tudo o que mostrarem a você fica aqui.
game_slide_for_more = Deslize o dedo para cima para ver mais.
game_tag_elsewhere = fora desta sala
game_to_whole_room =
    { $remote ->
        [yes] Para a sala inteira, nas telas
       *[no] Para a sala inteira, nos celulares
    }
game_turn_phone = Ou vire seu celular
game_only_app_counts = Só a comparação pelo app vale para poderes.
game_hold_to_show_card = Segure e mostre a carta
game_my_colour = Minha cor
game_hold_to_show_colour = Segure e mostre a cor
game_shown_only_in_round = Só se mostram cartas durante uma rodada.
game_card_is_known = Todos já conhecem sua carta.
game_reveal_card = Revelar minha carta
game_reveal_colour = Revelar minha cor
game_watching =
    { $waiting ->
        [yes] Você está assistindo e entra na próxima partida.
       *[no] Você está assistindo.
    }
game_in_no_room =
    { $remote ->
        [yes] Você não tem sala: ouça e fale nas duas.
       *[no] Você não tem sala: circule e fale nas duas.
    }
game_in_order =
    { $remote ->
        [yes] Silêncio. Um de cada vez: seu número é { $place }.
       *[no] Silêncio. Fiquem em ordem: seu número é { $place }.
    }
game_lead_offered = { $by } ofereceu a liderança a { $to }.
game_room_ready = A { ROOM($room) } está pronta.
game_arrivals = Gente nova na sala: { $names }.
game_find_your_side =
    { $first ->
        [yes] Descubra quem está do seu lado: segure um nome e deslize para comparar.
       *[no] Descubra quem está do seu lado.
    }
game_cards_secret_find = As cartas ficam em segredo. Descubra quem está do seu lado.
game_keep_card_hidden = Guarde sua carta para você.
game_show_nothing_yet = Ninguém mostre a carta ainda!
game_new_leaders_first = Antes, cada sala escolhe um novo líder.
game_hostages_final = Os reféns da sua sala são definitivos.
game_you_lead = Você lidera.
game_no_whispering = Nada de sussurros: a sala inteira tem que ouvir você.
game_turn_off_auto_lock = Desative o bloqueio automático, ou você pode perder o sino.
game_step_in = Intervir
game_many_offline = <b>Offline na { ROOM($room) }:</b> { $count } jogadores
game_offline = <b>Offline na { ROOM($room) }:</b> { $names }
game_waiting_for_start = Esperando { $name } iniciar o relógio.
game_waiting_for_turn = Esperando { $name } revelar ou passar.
game_waiting_for_lead = Esperando { $name } assumir a liderança.
game_waiting_for_hostages = Esperando { $name } enviar os reféns.
game_round_is_on = A rodada está valendo.
game_needs_leader = <b>Sua sala precisa de líder.</b> Toque em alguém para nomear.
game_tap_a_name =
    { $sharing ->
        [yes] Segure um nome e deslize para comparar ou votar. Toque para mais.
       *[no] Toque em um nome para votar.
    }
