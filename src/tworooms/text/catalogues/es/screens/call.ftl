call_join = Usar voz
call_leave = Dejar la voz
call_title = Voz
call_open =
    { $others ->
        [0] Opciones de voz, no hay nadie más
        [one] Opciones de voz, hay { $others } persona más
       *[other] Opciones de voz, hay { $others } personas más
    }
call_mute = Silenciar mi micrófono
call_unmute = Activar mi micrófono
call_use_microphone = Usar mi micrófono
call_hold_to_talk = Mantén para hablar
call_key = Silenciar o activar el micrófono, o mantener para hablar
call_push_to_talk = Pulsar para hablar
call_push_to_talk_hint = Solo se te oye mientras mantienes pulsado el botón del micrófono o la tecla M.
call_reach =
    { $reach ->
        [connected] En la llamada
        [connecting] Conectando…
        [unreachable] No se logra conectar
       *[absent] No está en la llamada
    }
call_volume_of = Volumen de { $name }
call_microphone = Micrófono
call_only_listen = Ninguno, solo escucho

call_sound_check = Prueba de sonido
call_level = Nivel de tu micrófono
call_hear_yourself = Escucharme
call_stop_check = Detener
call_play_sound = Oír un sonido
call_check_stage =
    { $stage ->
        [recording] Di algo. Nadie más lo oye.
        [playing] Así se te oye.
       *[idle] Los auriculares evitan el eco en la llamada.
    }
call_check_failed = Este navegador no reprodujo la grabación. Si la barra se mueve cuando hablas, se te oye.

call_step_aside = Hablar aparte
call_step_back = Volver a la sala
call_decline = Ahora no
call_take_back = Cancelar
call_asked_aside = { $name } quiere hablar en privado.
call_asking_aside = Le pediste a { $name } hablar aparte.
call_you_aside = Solo te oye { $name }.
call_pair_aside = { $one } está hablando aparte con { $two }.

call_visiting = Oyes y hablas en { ROOM($room) }.
call_visit = Ir a { ROOM($room) }
call_stay_silent = No debes hacer ningún ruido. La app no toca tu micrófono, porque cortarlo te delataría.
call_blocked = Tu navegador pide un toque antes de reproducir la llamada.
call_unblock = Oír la llamada
call_put_away = Ocultar esto
call_refused = El micrófono está bloqueado, así que solo escuchas. Para hablar, permítelo en los ajustes del navegador para este sitio y toca el micrófono.
call_insecure = En esta dirección los navegadores no permiten el micrófono, así que solo escuchas. Para hablar, pide al anfitrión un enlace seguro o usa el chat.
call_no_microphone = No se encontró ningún micrófono, así que solo escuchas. Para hablar, conecta uno y toca el micrófono.
call_microphone_busy = El micrófono no se activó. Cierra cualquier otra llamada que lo use y toca el micrófono.
call_unreachable = El sonido no llega a { $names }. Prueba otra red o usa el chat. Quien administra el servidor puede arreglarlo con un servidor de retransmisión.
call_no_webrtc = Este navegador tiene las llamadas desactivadas. Abre el enlace en otro o usa el chat.
call_in_another_tab = La llamada pasó a tu otra pestaña.
