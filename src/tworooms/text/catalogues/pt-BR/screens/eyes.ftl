eyes_play = Jogar de olhos fechados
eyes_tap = Toque
eyes_key_space = Espaço
eyes_tap_meaning = Ouvir sua sala e o tempo
eyes_up = Para cima
eyes_up_meaning = Sim: aceitar, revelar, escolher
eyes_down = Para baixo
eyes_down_meaning = Não: recusar, passar, próximo nome
eyes_hold = Segure
eyes_key_escape = Esc
eyes_hold_meaning = Sair, para ver a tela
eyes_sound_request = Um pedido
eyes_sound_lead = A liderança
eyes_sound_turn = Sua vez
eyes_sound_hostages = Escolher reféns
eyes_sound_move = Mudar de sala
eyes_sound_secret = Um segredo mudou
eyes_sound_bell = O sino
eyes_sound_standing = { ROOM("B", "opening") }, falta 1:20
eyes_welcome = Olhos fechados. Toque para ouvir o tempo. Deslize para cima para sim, para baixo para não. Segure para sair. Experimente agora.
eyes_one_control = A tela inteira vira um único controle.
eyes_has_voice = O celular conta o que acontece, mas nunca um segredo. Um fone ajuda.
eyes_no_voice = Este navegador não tem voz, então aprenda os sons.
eyes_auto_lock = Desative o bloqueio automático ou toque de vez em quando: celular bloqueado fica mudo.
eyes_hear_sounds = Ouvir os sons
eyes_notes_meaning = Um toque dá uma nota grave para a { ROOM("A") } ou duas para a { ROOM("B") }, depois uma nota longa por minuto e um bipe a cada dez segundos.
eyes_start = Fechar os olhos
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = Sem sala.
eyes_nobody_asks =
    { $yes ->
        [yes] Isso quer dizer sim. Ninguém está pedindo agora.
       *[no] Isso quer dizer não. Ninguém está pedindo agora.
    }
eyes_answered =
    { $yes ->
        [yes] sim.
       *[no] não.
    }
eyes_no_room = Sem sala
eyes_reconnecting = Reconectando.
eyes_failed = Não deu certo.
eyes_opened = Olhos abertos.
eyes_open_them = Abra os olhos.
eyes_up_for_yes = Deslize para cima: sim
eyes_down_for_no = Deslize para baixo: não
eyes_idle = Toque para ouvir o tempo. Segure para sair.
eyes_title = Olhos fechados
eyes_leave = Sair
eyes_time_is_up = Acabou o tempo.
eyes_ask_send = Enviar { $names } para a outra sala?
eyes_ask_pick = Escolher { $name } como refém?
eyes_ask_arrived = Vá para { ROOM($room, "to") }. Já chegou?
eyes_ask_lead = { $name } oferece a liderança a você. Aceita?
eyes_ask_share =
    { $what ->
        [colour] { $name } quer comparar cores. Aceita?
       *[card] { $name } quer comparar cartas. Aceita?
    }
eyes_ask_back = Você consta como ausente. Já voltou?
eyes_ask_begin = Cada um já está na sua sala, para a partida começar?
eyes_ask_reveal = Sua vez. Mostrar sua carta à sala?
eyes_time_left =
    { $minutes ->
        [0]
            { $seconds ->
                [0] Faltam { $seconds } segundos.
                [one] Falta { $seconds } segundo.
               *[other] Faltam { $seconds } segundos.
            }
        [one]
            { $seconds ->
                [0] Falta { $minutes } minuto.
                [one] Falta { $minutes } minuto e { $seconds } segundo.
               *[other] Falta { $minutes } minuto e { $seconds } segundos.
            }
       *[other]
            { $seconds ->
                [0] Faltam { $minutes } minutos.
                [one] Faltam { $minutes } minutos e { $seconds } segundo.
               *[other] Faltam { $minutes } minutos e { $seconds } segundos.
            }
    }
eyes_round = Rodada { $round }.
eyes_no_clock = Sem relógio.
eyes_secret_changed = Um segredo seu mudou. Segure para sair e leia.
eyes_shared = Vocês compararam.
eyes_shown = Alguém mostrou algo a você.
