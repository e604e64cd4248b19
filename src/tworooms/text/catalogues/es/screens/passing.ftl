passing_title = Un teléfono
passing_hint = Reparte y pasa este teléfono de mano en mano.
passing_deal = Repartir
passing_too_long = Es demasiado texto. Pega solo los nombres o su columna.
passing_check_names = Revisa los nombres
passing_check_first = Primero revisa los nombres.
passing_type_names = Escribe el nombre de todos, también el tuyo.
passing_keep_names = Conservar los nombres que tenía
passing_new_list = Lista nueva
passing_cards_left_out = Los jugadores muestran sus cartas mostrando este teléfono, que no sabe quién vio qué. Por eso no se ofrecen cartas que dependan de compartir, de poderes o de líderes.
passing_change_name = Cambiar un nombre
passing_add_name = Añadir un nombre
passing_name = Nombre
passing_save = Guardar
passing_add = Añadir
passing_remove = Quitar
passing_look_away = Los demás, no miren.
passing_someone_else = Otra persona
passing_see_card = Ver mi carta
passing_whose_card = ¿La carta de quién?
passing_only_your_own = Abre solo la tuya. Cada vistazo se cuenta, a la vista de todos.
passing_putting_away = Esta carta se está ocultando.
passing_my_card = Mi carta
passing_hold_card = Mantén para ver tu sala y tu carta
passing_both_rooms = Ambas salas
passing_my_colour = Mi color
passing_hold_colour = Mantén para mostrar solo tu color
passing_hide = Listo, ocultarla
passing_go_back = Volver
passing_who_moves = Quién se mueve
passing_change_rooms = Cambien de sala ahora
passing_moved = Ya cambiaron
passing_who_plays = ¿Quién juega? <small>Escribe los nombres o pégalos de un chat, un correo o una hoja de cálculo.</small>
passing_players =
    { $players ->
        [one] { $players } jugador <small>toca un nombre para cambiarlo</small>
       *[other] { $players } jugadores <small>toca un nombre para cambiarlo</small>
    }
passing_deck = El mazo <small>para { $players } · toca una carta para leerla</small>
passing_pass_to = <small>Pásale el teléfono a</small> { $name }
passing_for_the_eyes_of = <small>Solo para los ojos de</small> { $name }
passing_i_am = Soy { $name }
passing_have_looked = Cartas vistas: { $looked } de { $players }
passing_opened =
    { $times ->
        [0] aún sin abrir
        [1] se abrió una vez
        [2] se abrió dos veces
       *[other] se abrió { $times } veces
    }
passing_opened_before =
    { $times ->
        [0] Nadie ha abierto antes esta carta.
        [1] Esta carta ya se abrió una vez.
        [2] Esta carta ya se abrió dos veces.
       *[other] Esta carta ya se abrió { $times } veces.
    }
