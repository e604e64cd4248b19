call_join = Vocal
call_leave = Raccrocher
call_title = Vocal
call_open =
    { $others ->
        [0] Options du vocal, personne d’autre ici
        [one] Options du vocal, { $others } autre personne ici
       *[other] Options du vocal, { $others } autres personnes ici
    }
call_mute = Couper mon micro
call_unmute = Rétablir mon micro
call_use_microphone = Utiliser mon micro
call_hold_to_talk = Appuie et parle
call_key = Couper ou rétablir ton micro, ou maintenir pour parler
call_push_to_talk = Talkie-walkie
call_push_to_talk_hint = On ne t’entend que si tu maintiens le bouton du micro, ou la touche M.
call_reach =
    { $reach ->
        [connected] Dans l’appel
        [connecting] Connexion…
        [unreachable] Injoignable
       *[absent] Pas dans le vocal
    }
call_volume_of = Volume pour { $name }
call_microphone = Micro
call_only_listen = Aucun, j’écoute juste
call_sound_check = Test du son
call_level = Niveau de ton micro
call_hear_yourself = M’écouter
call_stop_check = Stop
call_play_sound = Jouer un son
call_check_stage =
    { $stage ->
        [recording] Dis quelque chose. Personne d’autre ne l’entend.
        [playing] Voilà comment on t’entend.
       *[idle] Un casque évite l’écho dans l’appel.
    }
call_check_failed = Ce navigateur n’a pas lu l’enregistrement. Si la barre bouge quand tu parles, on t’entend.
call_step_aside = En aparté
call_step_back = Retour à la salle
call_decline = Plus tard
call_take_back = Annuler
call_asked_aside = { $name } veut te parler en privé.
call_asking_aside = Tu as proposé un aparté à { $name }.
call_you_aside = Personne ne t’entend, sauf { $name }.
call_pair_aside = { $one } et { $two } sont en aparté.
call_visiting = Tu écoutes et parles { ROOM($room, "in") }.
call_visit = Aller { ROOM($room, "in") }
call_stay_silent = Tu ne dois faire aucun bruit. L’appli ne touche pas à ton micro, car le couper te trahirait.
call_blocked = Ton navigateur attend que tu touches l’écran pour diffuser l’appel.
call_unblock = Écouter l’appel
call_put_away = Masquer
call_refused = Le micro est bloqué : tu ne fais qu’écouter. Pour parler, autorise-le pour ce site dans les réglages du navigateur, puis touche le micro.
call_insecure = À cette adresse, les navigateurs interdisent le micro : tu ne fais qu’écouter. Pour parler, demande un lien sécurisé à l’hôte, ou utilise le chat.
call_no_microphone = Aucun micro trouvé : tu ne fais qu’écouter. Pour parler, branches-en un, puis touche le micro.
call_microphone_busy = Le micro n’a pas démarré. Ferme tout autre appel qui l’utilise, puis touche le micro.
call_unreachable = Le son ne passe pas avec { $names }. Essaie un autre réseau, ou utilise le chat. Qui gère le serveur peut y remédier avec un relais.
call_no_webrtc = Les appels sont désactivés dans ce navigateur. Ouvre le lien dans un autre, ou utilise le chat.
call_in_another_tab = L’appel est passé dans ton autre onglet.
