eyes_play = Jugar a ciegas
eyes_tap = Tocar
eyes_key_space = Espacio
eyes_tap_meaning = Oír tu sala y el tiempo
eyes_up = Deslizar arriba
eyes_up_meaning = Sí: aceptar, revelar, elegir
eyes_down = Deslizar abajo
eyes_down_meaning = No: rechazar, pasar, otro nombre
eyes_hold = Mantener
eyes_key_escape = Esc
eyes_hold_meaning = Salir, para ver la pantalla
eyes_sound_request = Una solicitud
eyes_sound_lead = El mando
eyes_sound_turn = Tu turno
eyes_sound_hostages = Elige rehenes
eyes_sound_move = Cambia de sala
eyes_sound_secret = Cambió un secreto
eyes_sound_bell = La campana
eyes_sound_standing = { ROOM("B", "opening") }, queda 1:20
eyes_welcome = Ojos cerrados. Toca para oír el tiempo. Desliza hacia arriba para decir sí y hacia abajo para decir no. Mantén pulsado para salir. Pruébalo ahora.
eyes_one_control = Toda la pantalla se convierte en un solo control.
eyes_has_voice = El teléfono te cuenta lo que pasa, pero nunca un secreto. Un auricular ayuda.
eyes_no_voice = Este navegador no tiene voz, así que apréndete los sonidos.
eyes_auto_lock = Desactiva el bloqueo automático o toca de vez en cuando: un teléfono bloqueado no suena.
eyes_hear_sounds = Oír los sonidos
eyes_notes_meaning = Al tocar suena una nota grave para { ROOM("A") } o dos para { NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] la B
    }, y luego una nota larga por cada minuto y un pitido por cada diez segundos.
eyes_start = Cerrar los ojos
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = Sin sala.
eyes_nobody_asks =
    { $yes ->
        [yes] Eso significa sí. Ahora nadie pregunta nada.
       *[no] Eso significa no. Ahora nadie pregunta nada.
    }
eyes_answered =
    { $yes ->
        [yes] sí.
       *[no] no.
    }
eyes_no_room = Sin sala
eyes_reconnecting = Reconectando.
eyes_failed = No se pudo hacer.
eyes_opened = Ojos abiertos.
eyes_open_them = Abre los ojos.
eyes_up_for_yes = Desliza arriba: sí
eyes_down_for_no = Desliza abajo: no
eyes_idle = Toca para oír el tiempo. Mantén para salir.
eyes_title = A ciegas
eyes_leave = Salir
eyes_time_is_up = Se acabó el tiempo.
eyes_ask_send = ¿Enviar a { $names } al otro lado?
eyes_ask_pick = ¿Elegir a { $name } como rehén?
eyes_ask_arrived = Ve a { ROOM($room) }. ¿Ya llegaste?
eyes_ask_lead = { $name } te ofrece el mando. ¿Lo tomas?
eyes_ask_share =
    { $what ->
        [colour] { $name } pide compartir colores. ¿Aceptas?
       *[card] { $name } pide compartir cartas. ¿Aceptas?
    }
eyes_ask_back = Figuras como ausente. ¿Ya volviste?
eyes_ask_begin = ¿Están todos en su sala, para empezar la partida?
eyes_ask_reveal = Tu turno. ¿Muestras tu carta a la sala?
eyes_time_left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] Queda un segundo.
               *[other] Quedan { $seconds } segundos.
            }
        [one]
            { $seconds ->
                [0] Queda un minuto.
                [one] Queda un minuto y un segundo.
               *[other] Queda un minuto y { $seconds } segundos.
            }
       *[other]
            { $seconds ->
                [0] Quedan { $minutes } minutos.
                [one] Quedan { $minutes } minutos y un segundo.
               *[other] Quedan { $minutes } minutos y { $seconds } segundos.
            }
    }
eyes_round = Ronda { $round }.
eyes_no_clock = Sin reloj.
eyes_secret_changed = Cambió un secreto tuyo. Mantén pulsado para salir y leerlo.
eyes_shared = Ya compartiste.
eyes_shown = Alguien te mostró algo.
