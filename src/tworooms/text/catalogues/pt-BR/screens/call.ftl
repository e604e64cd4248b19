call_join = Ligar voz
call_leave = Sair da voz
call_title = Voz
call_open =
    { $others ->
        [0] Opções de voz, mais ninguém aqui
        [one] Opções de voz, mais { $others } pessoa aqui
       *[other] Opções de voz, mais { $others } pessoas aqui
    }
call_mute = Silenciar meu microfone
call_unmute = Reativar meu microfone
call_use_microphone = Usar meu microfone
call_hold_to_talk = Segure para falar
call_key = Silenciar ou reativar o microfone, ou segurar para falar
call_push_to_talk = Apertar para falar
call_push_to_talk_hint = Só ouvem você enquanto segura o botão do microfone ou a tecla M.
call_reach =
    { $reach ->
        [connected] Na chamada
        [connecting] Conectando…
        [unreachable] Fora de alcance
       *[absent] Não ligou a voz
    }
call_volume_of = Volume de { $name }
call_microphone = Microfone
call_only_listen = Nenhum, só vou ouvir

call_sound_check = Teste de som
call_level = Volume do seu microfone
call_hear_yourself = Ouvir minha voz
call_stop_check = Parar
call_play_sound = Tocar um som
call_check_stage =
    { $stage ->
        [recording] Diga algo. Ninguém mais ouve.
        [playing] É assim que ouvem você.
       *[idle] Fones de ouvido evitam eco na chamada.
    }
call_check_failed = Este navegador não tocou a gravação. Se a barra se mexe quando você fala, dá para ouvir você.

call_step_aside = Falar a sós
call_step_back = Voltar à sala
call_decline = Agora não
call_take_back = Deixa pra lá
call_asked_aside = { $name } quer falar a sós.
call_asking_aside = Você chamou { $name } para falar a sós.
call_you_aside = Só { $name } ouve você.
call_pair_aside = { $one } e { $two } foram falar a sós.

call_visiting = Você ouve e fala na { ROOM($room) }.
call_visit = Ir para { ROOM($room, "to") }
call_stay_silent = Você não pode fazer nenhum som. O app não mexe no seu microfone, pois cortá-lo entregaria você.
call_blocked = Seu navegador pede um toque antes de tocar a chamada.
call_unblock = Ouvir a chamada
call_put_away = Dispensar
call_refused = O microfone está bloqueado, então você só ouve. Para falar, libere-o nos ajustes do navegador para este site e toque no microfone.
call_insecure = Neste endereço, os navegadores não liberam o microfone, então você só ouve. Para falar, peça ao host um link seguro ou use o chat.
call_no_microphone = Nenhum microfone foi encontrado, então você só ouve. Para falar, conecte um e toque no microfone.
call_microphone_busy = O microfone não iniciou. Feche outras chamadas que o usem e toque no microfone.
call_unreachable = O som não chega até { $names }. Tente outra rede ou use o chat. Quem cuida do servidor pode resolver isso com um relay.
call_no_webrtc = As chamadas estão desativadas neste navegador. Abra o link em outro ou use o chat.
call_in_another_tab = A chamada passou para sua outra aba.
