chat_panel_muted = { $players } en silencio
chat_panel_mute_player = Silenciar a { $name }
chat_panel_mute_heading = Silenciar
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Sala
chat_panel_address_everyone = Todos
chat_panel_title = Chat
chat_panel_options = Opciones del chat
chat_panel_open = Abrir el chat
chat_panel_fold = Plegar el chat
chat_panel_log = Conversación
chat_panel_nothing_said = Nadie ha dicho nada todavía.
chat_panel_first_unread = Nuevo
chat_panel_latest = Lo último
chat_panel_lobby = Vestíbulo
chat_panel_names_that_fit = Nombres que coinciden
chat_panel_who_hears = Quién lo oye
chat_panel_whisper_hint = Escribe @ y un nombre para susurrar.
chat_panel_whisper = Susurrar
chat_panel_say = Decir
chat_panel_emoji = Emojis
chat_panel_emoji_only = Solo emojis
chat_panel_must_be_silent = Debes guardar silencio, así que solo puedes enviar emojis.
chat_panel_reconnecting = Aún sin enviar: este dispositivo se está reconectando.
chat_panel_mute = Silenciar
chat_panel_unmute = Volver a oír
chat_panel_mute_hint = Oculta en este dispositivo lo que dice alguien. No se le avisa.
chat_panel_bots_hint = Los bots entienden frases cortas en inglés, como «Ann is the Bomber», «send me» y «vote for Di».
chat_panel_voice_calls = Llamadas externas
chat_panel_voice_hint = Abre llamadas, por ejemplo en Discord, Meet o Jitsi, y pega sus enlaces. Cada jugador recibe el de la sala en la que está, y el del vestíbulo antes y después de una partida.
chat_panel_save_links = Guardar enlaces
chat_panel_shortcuts = Atajos de teclado
chat_panel_use_keys = Usar estas teclas
chat_panel_key_talk = Hablar: lleva el cursor al chat
chat_panel_key_whisper = Susurrar: luego escribe un nombre o «sala»
chat_panel_escape = Esc
chat_panel_key_leave = Salir del chat, para que funcionen estas teclas
chat_panel_key_card = Mantener para ver mi carta
chat_panel_key_seen = Mantener para ver lo que he visto
chat_panel_key_secret = Mantener para ver un secreto nuevo
chat_panel_key_accept = Aceptar una solicitud
chat_panel_key_decline = Rechazarla
chat_panel_key_list = Mostrar esta lista
chat_panel_keys_outside = <kbd>T</kbd> hablar <kbd>@</kbd> susurrar <kbd>?</kbd> atajos
chat_panel_keys_inside = <kbd>Enter</kbd> enviar <kbd>Esc</kbd> volver a los atajos
chat_panel_remote_play = Juego a distancia <small>con un chat en cada sala</small>
chat_panel_join_call = Unirse a la llamada de { ROOM($room) }
chat_panel_join_lobby_call = Unirse a la llamada del vestíbulo
chat_panel_lobby_link = Enlace del vestíbulo
chat_panel_lobby_has_link = El vestíbulo tiene enlace.
chat_panel_room_link = Enlace de { ROOM($room) }
chat_panel_links =
    { $links ->
        [0] Opcional: un enlace para cada sala
        [1] { ROOM($room, "subject") } tiene enlace.
       *[other] { ROOM("A", "subject") } tiene enlace. { ROOM("B", "subject") } tiene enlace.
    }
chat_panel_unread = { $lines } sin leer
chat_panel_whisper_to = Susurrar a { $name }
chat_panel_say_to_room = A { ROOM($room) }
chat_panel_say_to_everyone = A todos
chat_panel_to_room = A { ROOM($room) }
chat_panel_to_everyone = A todos
chat_panel_hearer =
    { $gone ->
        [yes] { $name } ya no está en tu sala.
       *[no] Solo lo oirá { $name }.
    }
chat_panel_not_sent = { $reason } No se envió nada.
chat_panel_no_such_name = Aquí nadie se llama así.
chat_panel_several_names = Ese nombre coincide con más de un jugador.
chat_panel_own_name = Ese es tu propio nombre.
chat_panel_out_of_reach = { $name } no está en tu sala.
chat_panel_strayed = Escribiste esto para otros oyentes.
chat_panel_discard = Descartar
chat_panel_keep_for_room = Dejar para { ROOM($room) }
chat_panel_keep_for_player = Dejar para { $name }
chat_panel_keep_for_everyone = Dejar para todos
chat_panel_too_long =
    { $over ->
        [one] Sobra { $over } carácter.
       *[other] Sobran { $over } caracteres.
    }
chat_panel_too_large = Es demasiado para un solo mensaje.
chat_panel_whisper_back = Responder a { $name } en susurros
chat_panel_speaker =
    { $mine ->
        [yes] Tú
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] Tú en { ROOM($room) }
       *[no] { $name } en { ROOM($room) }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] Susurras a { $hearer }
       *[no] { $name } te susurra
    }
chat_panel_round = Ronda { $round }
chat_panel_dealt = Partida { $game } repartida
chat_panel_after = Tras la partida { $game }
chat_panel_moved = { $heading } · Pasaste a { ROOM($room) }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
