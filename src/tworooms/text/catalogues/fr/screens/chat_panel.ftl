chat_panel_muted = En sourdine : { $players }
chat_panel_mute_player = Masquer { $name }
chat_panel_mute_heading = Masquer
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Salle
chat_panel_address_everyone = Tous
chat_panel_title = Chat
chat_panel_options = Options du chat
chat_panel_open = Ouvrir le chat
chat_panel_fold = Replier le chat
chat_panel_log = Messages
chat_panel_nothing_said = Personne n’a encore rien dit.
chat_panel_first_unread = Nouveau
chat_panel_latest = Récents
chat_panel_lobby = Salon
chat_panel_names_that_fit = Noms possibles
chat_panel_who_hears = Qui l’entend
chat_panel_whisper_hint = Tape @ et un nom pour chuchoter.
chat_panel_whisper = Chuchoter
chat_panel_say = Dire
chat_panel_emoji = Émojis
chat_panel_emoji_only = Émojis seuls
chat_panel_must_be_silent = Tu dois garder le silence : tu ne peux envoyer que des émojis.
chat_panel_reconnecting = Pas encore envoyé : cet appareil se reconnecte.
chat_panel_mute = Masquer
chat_panel_unmute = Rétablir
chat_panel_mute_hint = Masque les messages de quelqu’un sur cet appareil, sans le prévenir.
chat_panel_bots_hint = Les bots comprennent de courtes phrases en anglais, comme « Ann is the Bomber », « send me » et « vote for Di ».
chat_panel_voice_calls = Appels vocaux
chat_panel_voice_hint = Ouvre des appels, par exemple sur Discord, Meet ou Jitsi, et colle leurs liens. Les joueurs reçoivent le lien de leur salle, et celui du salon avant et après une partie.
chat_panel_save_links = Enregistrer
chat_panel_shortcuts = Raccourcis clavier
chat_panel_use_keys = Activer ces touches
chat_panel_key_talk = Parler : place le curseur dans le chat
chat_panel_key_whisper = Chuchoter : tape ensuite un nom, ou « salle »
chat_panel_escape = Échap
chat_panel_key_leave = Quitter le chat, pour que ces touches marchent
chat_panel_key_card = Maintenir pour voir ma carte
chat_panel_key_seen = Maintenir pour revoir ce que j’ai vu
chat_panel_key_secret = Maintenir pour voir un nouveau secret
chat_panel_key_accept = Accepter une demande
chat_panel_key_decline = La refuser
chat_panel_key_list = Afficher cette liste
chat_panel_keys_outside = <kbd>T</kbd> parler <kbd>@</kbd> chuchoter <kbd>?</kbd> touches
chat_panel_keys_inside = <kbd>Entrée</kbd> envoyer <kbd>Échap</kbd> retour aux touches du jeu
chat_panel_remote_play = Jeu à distance <small>avec un chat par salle</small>
chat_panel_join_call = Rejoindre l’appel : { ROOM($room, "bare") }
chat_panel_join_lobby_call = Rejoindre l’appel du salon
chat_panel_lobby_link = Lien du salon
chat_panel_lobby_has_link = Le salon a un lien.
chat_panel_room_link = Lien : { ROOM($room, "bare") }
chat_panel_links =
    { $links ->
        [0] Facultatif : un lien par salle
        [1] { ROOM($room, "subject") } a un lien.
       *[other] { ROOM("A", "subject") } a un lien. { ROOM("B", "subject") } a un lien.
    }
chat_panel_unread = { $lines } à lire
chat_panel_whisper_to = Chuchoter à { $name }
chat_panel_say_to_room = Dire { ROOM($room, "in") }
chat_panel_say_to_everyone = Dire à tous
chat_panel_to_room = À { ROOM($room) }
chat_panel_to_everyone = À tous
chat_panel_hearer =
    { $gone ->
        [yes] { $name } n’est plus dans ta salle.
       *[no] Personne n’entendra, sauf { $name }.
    }
chat_panel_not_sent = { $reason } Rien n’a été envoyé.
chat_panel_no_such_name = Personne ici ne porte ce nom.
chat_panel_several_names = Ce nom correspond à plusieurs joueurs.
chat_panel_own_name = C’est ton propre nom.
chat_panel_out_of_reach = { $name } n’est pas dans ta salle.
chat_panel_strayed = Tu as écrit ceci pour d’autres oreilles.
chat_panel_discard = Effacer
chat_panel_keep_for_room = Garder pour { ROOM($room) }
chat_panel_keep_for_player = Garder pour { $name }
chat_panel_keep_for_everyone = Garder pour tous
chat_panel_too_long =
    Il y a { $over ->
        [one] { $over } caractère
       *[other] { $over } caractères
    } de trop.
chat_panel_too_large = C’est trop pour un seul message.
chat_panel_whisper_back = Répondre tout bas à { $name }
chat_panel_speaker =
    { $mine ->
        [yes] Toi
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] Toi { ROOM($room, "in") }
       *[no] { $name } { ROOM($room, "in") }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] Tu chuchotes à { $hearer }
       *[no] { $name } te chuchote
    }
chat_panel_round = Manche { $round }
chat_panel_dealt = Partie { $game } distribuée
chat_panel_after = Après la partie { $game }
chat_panel_moved = { $heading } · Tu passes { ROOM($room, "in") }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
