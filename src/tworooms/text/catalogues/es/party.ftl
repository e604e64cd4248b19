party_no_seat = Este dispositivo no tiene puesto en la partida.
party_wrong_mode = Eso no se hace en este tipo de partida.
party_not_dealt = Aún no se han repartido las cartas.
party_not_in_game = No estás en esta partida.
party_no_such_member = Esa persona ya no está aquí.

party_unnamed_host = Anfitrión
party_full = En este servidor caben { NUMBER($most, useGrouping: 0) } por partida como máximo.
party_locked = El anfitrión cerró esta partida. Pídele que te deje entrar.
party_name_blank = Escribe un nombre por el que puedan llamarte.
party_name_too_long =
    { $most ->
        [one] Un nombre puede tener { $most } carácter como máximo.
       *[other] Un nombre puede tener { $most } caracteres como máximo.
    }
party_name_taken = { $name } ya está aquí. Añade una letra para que no te confundan.
party_name_maybe_yours = { $name } ya está aquí. Si eres tú, pide recuperar tu puesto. Si no, añade una letra.
party_name_repeated = { $name } ya está aquí. Añade una letra para evitar confusiones.
party_rename_in_lobby = Puedes cambiar tu nombre en el vestíbulo.
party_host_cannot_leave = El anfitrión debe ceder su rol a otra persona antes de irse.
party_has_a_card =
    { $running ->
        [yes] { $name } tiene carta en esta partida. El anfitrión puede marcar su ausencia.
       *[no] { $name } tiene carta en esta partida. Ve primero al vestíbulo.
    }

party_too_few_bots = Añade al menos un bot.
party_choose_in_lobby = El mazo y los ajustes se pueden cambiar en el vestíbulo.
party_too_many_cards = Son más cartas de las que caben aquí en una partida.
party_nests_too_deep = El servidor no puede leer este JSON: está demasiado anidado.
party_too_many_settings = Son más rondas o variantes de las que existen.
party_no_such_card = No existe la carta { $card }.
party_game_under_way = Hay una partida en curso.
party_nothing_to_abandon = No hay ninguna partida que abandonar.

party_timer_closed = Este cronómetro no admite más dispositivos. Aun así, puedes verlo.
party_count_before_game = El número de jugadores se puede cambiar antes de una partida.
party_names_before_game = Los nombres se pueden cambiar antes de una partida.
party_no_card_to_look_at = Esa persona no tiene carta que mirar.

party_is_bot = { $name } es un bot.
party_seated = Esta pestaña ya tiene un puesto. Únete como otra persona para pedir otro.
party_host_already = Ya tienes el rol de anfitrión.
party_claim_answered = Esa solicitud ya tiene respuesta.
party_claim_not_yours = Esa solicitud debe responderla otra persona.
party_claim_needs_another = Este dispositivo ya aprobó. También debe hacerlo otro jugador.
party_claim_wait = Los demás tienen { $seconds } segundos más para responder. Luego vuelve a intentarlo.
party_cannot_host = { $name } no tiene teléfono, y un anfitrión necesita uno.

party_secret_digits = Una clave tiene de { $least } a { $most } dígitos.
party_host_needs_a_phone = Un anfitrión necesita teléfono. Antes, otra persona debe asumir ese rol.
party_secret_on_another_phone = Para seguir jugando sin este teléfono, elige tu clave en el de otra persona.
party_no_approver = Otra persona con teléfono debe aprobar una clave nueva, y no hay nadie.
party_needs_own_phone = Para eso necesitas tu propio teléfono.
party_has_a_phone = { $name } tiene teléfono.
party_borrow_in_room = { $name } está en { ROOM($room) } y puede pedir prestado un teléfono allí.
party_used_token = Ese intento ya se había enviado. Vuelve a escribir la clave.
party_wrong_secret =
    { $left ->
        [0] Esa no es la clave, y era el último intento en este teléfono. Usa uno que ya te haya funcionado o pide una clave nueva.
        [one] Esa no es la clave. Queda { $left } intento en este teléfono.
       *[other] Esa no es la clave. Quedan { $left } intentos en este teléfono.
    }
party_no_tries_left = A { $name } no le quedan intentos en este teléfono. Usa uno que ya haya funcionado o pide una clave nueva.
party_last_loan =
    { $minutes ->
        [0] Tu puesto se usó por última vez hace un momento, en el teléfono de { $name }.
        [one] Tu puesto se usó por última vez hace { $minutes } minuto, en el teléfono de { $name }.
       *[other] Tu puesto se usó por última vez hace { $minutes } minutos, en el teléfono de { $name }.
    }
party_wrong_guesses =
    { $count ->
        [one] Se escribió una clave incorrecta a tu nombre en el teléfono de { $names }.
       *[other]
            { $phones ->
                [one] Se escribieron { $count } claves incorrectas a tu nombre en el teléfono de { $names }.
               *[other] Se escribieron { $count } claves incorrectas a tu nombre en los teléfonos de { $names }.
            }
    }

party_is_back = { $name } está de vuelta.
party_on_another_device = { $name } está ahora en otro dispositivo.
party_on_a_phone = { $name } ya tiene teléfono.
party_new_secret = { $name } juega sin teléfono, con una clave nueva escrita en el teléfono de { $asker }.
party_new_host = { $name } tiene ahora el rol de anfitrión.
party_approved = Con la aprobación de { $names }.
party_abandoned = El anfitrión canceló la partida.
party_interrupted = El servidor se interrumpió, así que la partida está en pausa.
party_you_left = Saliste de la partida.
party_you_were_removed = El anfitrión te sacó del grupo.
party_your_seat_moved = Tu puesto pasó a otro dispositivo.
party_your_seat_has_a_secret = Tu puesto juega ahora sin teléfono, con una clave escrita en el teléfono de { $asker }.
party_you_were_denied = La respuesta fue no.

party_no_chat = Esta partida no tiene chat.
party_chat_after_game = El chat se abrirá para ti cuando termine esta partida.
party_chat_opening_reveal = Nadie habla durante la revelación inicial.
party_whisper_in_game = Solo se susurra durante una partida.
party_whisper_public_talk = En esta partida toda la sala oye todo lo que se dice.
party_chat_out_of_earshot = Eso iba para gente que ya no puede oírte.
party_chat_blank = Escribe algo que decir.
party_chat_too_long =
    { $most ->
        [one] Un mensaje puede tener { $most } carácter como máximo.
       *[other] Un mensaje puede tener { $most } caracteres como máximo.
    }
party_chat_mute = Debes guardar silencio, así que solo puedes enviar emojis.
party_chat_too_large = Es demasiado para un solo mensaje.
party_changeover_between_games = El tiempo para cambiar de sala se ajusta entre partidas.
party_changeover_range = El tiempo para cambiar de sala puede ser de 0 a { $most } segundos.
party_bad_lobby_link = El enlace del vestíbulo debe ser una dirección web que empiece por https://.
party_bad_link = El enlace de { ROOM($room) } debe ser una dirección web que empiece por https://.

party_list_no_names = Aquí no se encuentra ningún nombre. Pon un nombre "entre comillas" para dejarlo tal cual.
party_list_too_large =
    { $most ->
        [one] Una lista puede tener { $most } palabra. Pega solo los nombres.
       *[other] Una lista puede tener { $most } palabras. Pega solo los nombres.
    }
party_list_name_too_long = { $text } es demasiado largo. { $limit } Separa los nombres con comas o saltos de línea.
party_unclear_open_quote = La línea { $line }, { $text }, abre unas comillas que no se cierran. Ciérralas o bórralas.
party_unclear_no_name = La línea { $line }, { $text }, no tiene nada en la columna del nombre. Complétala o bórrala.
party_unclear_stray_row = La línea { $line }, { $text }, no es una fila de la tabla. Complétala o bórrala.
party_unclear_one_or_several = La línea { $line }, { $text }, podría ser una persona o varias. Pon arriba una fila que diga «Name» sobre los nombres, o escribe cada uno en su propia línea.
party_unclear_one_or_two = La línea { $line }, { $text }, podría ser una persona o dos. Si es una, pon sobre los nombres una línea que diga «Last name, First name» (apellido, nombre) o «First name, Last name» (nombre, apellido). Si son dos, escribe cada nombre en su propia línea.
party_unclear_second_list = La línea { $line }, { $text }, empieza una segunda lista, además de los destinatarios. Pega solo los destinatarios o solo la lista.
party_unclear_title_or_name = La línea { $line }, { $text }, podría ser un título o un nombre. Bórrala si es un título, o márcala como las líneas de abajo si es un jugador.
