chat_panel_muted = Silenciados: { $players }
chat_panel_mute_player = Silenciar { $name }
chat_panel_mute_heading = Silenciar
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Sala
chat_panel_address_everyone = Todos
chat_panel_title = Chat
chat_panel_options = Opções do chat
chat_panel_open = Abrir chat
chat_panel_fold = Recolher chat
chat_panel_log = Conversa
chat_panel_nothing_said = Ninguém disse nada ainda.
chat_panel_first_unread = Novas
chat_panel_latest = Recentes
chat_panel_lobby = Lobby
chat_panel_names_that_fit = Nomes possíveis
chat_panel_who_hears = Quem ouve
chat_panel_whisper_hint = Digite @ e um nome para sussurrar.
chat_panel_whisper = Sussurrar
chat_panel_say = Dizer
chat_panel_emoji = Emoji
chat_panel_emoji_only = Só emojis
chat_panel_must_be_silent = Você tem que ficar em silêncio, então só pode mandar emojis.
chat_panel_reconnecting = Ainda não foi: este aparelho está reconectando.
chat_panel_mute = Silenciar
chat_panel_unmute = Reativar
chat_panel_mute_hint = Esconde as falas de alguém neste aparelho. A pessoa não fica sabendo.
chat_panel_bots_hint = Os bots entendem frases curtas em inglês, como “Ann is the Bomber”, “send me” e “vote for Di”.
chat_panel_voice_calls = Links de chamada
chat_panel_voice_hint = Abra chamadas, por exemplo no Discord, Meet ou Jitsi, e cole os links. Os jogadores recebem o link da sala em que estão, e o do lobby antes e depois da partida.
chat_panel_save_links = Salvar links
chat_panel_shortcuts = Atalhos de teclado
chat_panel_use_keys = Usar estas teclas
chat_panel_key_talk = Falar: põe o cursor no chat
chat_panel_key_whisper = Sussurrar: depois digite um nome ou “sala”
chat_panel_escape = Esc
chat_panel_key_leave = Sair do chat, para estas teclas funcionarem
chat_panel_key_card = Segurar para ver minha carta
chat_panel_key_seen = Segurar para ver o que já vi
chat_panel_key_secret = Segurar para ver um novo segredo
chat_panel_key_accept = Aceitar um pedido
chat_panel_key_decline = Recusar o pedido
chat_panel_key_list = Mostrar esta lista
chat_panel_keys_outside = <kbd>T</kbd> falar <kbd>@</kbd> sussurrar <kbd>?</kbd> atalhos
chat_panel_keys_inside = <kbd>Enter</kbd> enviar <kbd>Esc</kbd> voltar às teclas do jogo
chat_panel_remote_play = Jogo a distância <small>com um chat em cada sala</small>
chat_panel_join_call = Entrar na chamada da { ROOM($room) }
chat_panel_join_lobby_call = Entrar na chamada do lobby
chat_panel_lobby_link = Link do lobby
chat_panel_lobby_has_link = O lobby tem link.
chat_panel_room_link = Link da { ROOM($room) }
chat_panel_links =
    { $links ->
        [0] Opcional: um link para cada sala
        [1] A { ROOM($room) } tem link.
       *[other] A { ROOM("A") } e a { ROOM("B") } têm link.
    }
chat_panel_unread =
    { $lines ->
        [one] { $lines } nova
       *[other] { $lines } novas
    }
chat_panel_whisper_to = Sussurrar para { $name }
chat_panel_say_to_room = Para { ROOM($room, "to") }
chat_panel_say_to_everyone = Para todos
chat_panel_to_room = Para { ROOM($room, "to") }
chat_panel_to_everyone = Para todos
chat_panel_hearer =
    { $gone ->
        [yes] { $name } não está mais na sua sala.
       *[no] Só { $name } vai ouvir.
    }
chat_panel_not_sent = { $reason } Nada foi enviado.
chat_panel_no_such_name = Ninguém aqui tem esse nome.
chat_panel_several_names = Esse nome serve para mais de um jogador.
chat_panel_own_name = Esse é o seu próprio nome.
chat_panel_out_of_reach = { $name } não está na sua sala.
chat_panel_strayed = Você escreveu isto para outros ouvintes.
chat_panel_discard = Descartar
chat_panel_keep_for_room = Manter para { ROOM($room, "to") }
chat_panel_keep_for_player = Manter para { $name }
chat_panel_keep_for_everyone = Manter para todos
chat_panel_too_long =
    { $over ->
        [one] Há { $over } caractere a mais.
       *[other] Há { $over } caracteres a mais.
    }
chat_panel_too_large = É demais para uma mensagem só.
chat_panel_whisper_back = Sussurrar de volta para { $name }
chat_panel_speaker =
    { $mine ->
        [yes] Você
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] Você na { ROOM($room) }
       *[no] { $name } na { ROOM($room) }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] Você sussurra para { $hearer }
       *[no] { $name } sussurra para você
    }
chat_panel_round = Rodada { $round }
chat_panel_dealt = Partida { $game }: cartas distribuídas
chat_panel_after = Após a partida { $game }
chat_panel_moved = { $heading } · Você foi para { ROOM($room, "to") }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
