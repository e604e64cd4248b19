party_no_seat = Cet appareil n’a pas de place dans la partie.
party_wrong_mode = Cela ne se fait pas dans ce type de partie.
party_not_dealt = Aucune partie n’a été distribuée.
party_not_in_game = Tu n’es pas dans cette partie.
party_no_such_member = Cette personne n’est plus là.
party_unnamed_host = Hôte
party_full = Sur ce serveur, une partie compte au plus { NUMBER($most, useGrouping: 0) } personnes.
party_locked = L’hôte a verrouillé cette partie. Demande-lui de t’ouvrir.
party_name_blank = Écris le nom par lequel les autres t’appelleront.
party_name_too_long =
    Un nom compte au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
party_name_taken = { $name } est déjà là. Ajoute une lettre pour qu’on vous distingue.
party_name_maybe_yours = { $name } est déjà là. Si c’est toi, demande à reprendre ta place. Sinon, ajoute une lettre.
party_name_repeated = { $name } est déjà là. Ajoute une lettre pour qu’on les distingue.
party_rename_in_lobby = Tu peux changer de nom dans le salon.
party_host_cannot_leave = L’hôte doit passer son rôle à quelqu’un avant de partir.
party_has_a_card =
    { $running ->
        [yes] { $name } a une carte dans cette partie. L’hôte peut l’indiquer comme indisponible.
       *[no] { $name } a une carte dans cette partie. Retourne d’abord au salon.
    }
party_too_few_bots = Ajoute au moins un bot.
party_choose_in_lobby = Le paquet et les réglages se changent dans le salon.
party_too_many_cards = C’est plus de cartes qu’une partie ne peut en contenir ici.
party_nests_too_deep = Le serveur ne peut pas lire ce JSON : il est trop imbriqué.
party_too_many_settings = C’est plus de manches ou de variantes qu’il n’en existe.
party_no_such_card = Il n’y a pas de carte { $card }.
party_game_under_way = Une partie est en cours.
party_nothing_to_abandon = Il n’y a pas de partie à quitter.
party_timer_closed = Ce chrono n’accepte plus d’appareils. Tu peux quand même le regarder.
party_count_before_game = Le nombre de joueurs se change avant une partie.
party_names_before_game = Les noms se changent avant une partie.
party_no_card_to_look_at = Cette personne n’a pas de carte à regarder.
party_is_bot = { $name } est un bot.
party_seated = Cet onglet a une place. Rejoins sous un autre nom pour en demander une autre.
party_host_already = Tu es déjà l’hôte.
party_claim_answered = Cette demande a déjà reçu une réponse.
party_claim_not_yours = C’est à quelqu’un d’autre de répondre à cette demande.
party_claim_needs_another = Cet appareil a approuvé. Un autre joueur doit le faire aussi.
party_claim_wait = Les autres ont encore { $seconds } s pour répondre. Réessaie ensuite.
party_cannot_host = { $name } n’a pas de téléphone, et il en faut un à l’hôte.
party_secret_digits = Un secret compte de { $least } à { $most } chiffres.
party_host_needs_a_phone = Il faut un téléphone à l’hôte. Quelqu’un d’autre doit d’abord devenir hôte.
party_secret_on_another_phone = Pour continuer sans ce téléphone, choisis ton secret sur celui de quelqu’un d’autre.
party_no_approver = Une autre personne avec un téléphone doit approuver un nouveau secret, et il n’y en a pas.
party_needs_own_phone = Pour ça, il te faut ton propre téléphone.
party_has_a_phone = { $name } a un téléphone.
party_borrow_in_room = { $name } est { ROOM($room, "in") }, et peut y emprunter un téléphone.
party_used_token = Cet essai a déjà été envoyé. Retape le secret.
party_wrong_secret =
    { $left ->
        [0] Mauvais secret, et c’était le dernier essai sur ce téléphone. Prends-en un qui a déjà marché, ou demande un nouveau secret.
        [one] Mauvais secret. Il reste { $left } essai sur ce téléphone.
       *[other] Mauvais secret. Il reste { $left } essais sur ce téléphone.
    }
party_no_tries_left = { $name } n’a plus d’essai sur ce téléphone. Prends-en un qui a déjà marché, ou demande un nouveau secret.
party_last_loan =
    { $minutes ->
        [0] Ta place vient d’être utilisée, sur le téléphone de { $name }.
        [one] Ta place a servi pour la dernière fois il y a { $minutes } minute, sur le téléphone de { $name }.
       *[other] Ta place a servi pour la dernière fois il y a { $minutes } minutes, sur le téléphone de { $name }.
    }
party_wrong_guesses =
    { $count ->
        [one] Un mauvais secret a été tapé à ton nom sur le téléphone de { $names }.
       *[other]
            { $phones ->
                [one] { $count } mauvais secrets ont été tapés à ton nom sur le téléphone de { $names }.
               *[other] { $count } mauvais secrets ont été tapés à ton nom sur les téléphones de { $names }.
            }
    }
party_is_back = { $name } est de retour.
party_on_another_device = { $name } joue maintenant sur un autre appareil.
party_on_a_phone = { $name } a maintenant un téléphone.
party_new_secret = { $name } joue sans téléphone, avec un nouveau secret tapé sur celui de { $asker }.
party_new_host = { $name } est maintenant l’hôte.
party_approved = Approuvé par { $names }.
party_abandoned = L’hôte a abandonné la partie.
party_interrupted = Le serveur s’est interrompu : la partie est en pause.
party_you_left = Tu as quitté la partie.
party_you_were_removed = L’hôte a retiré ta place.
party_your_seat_moved = Ta place est passée sur un autre appareil.
party_your_seat_has_a_secret = Ta place se joue maintenant sans téléphone, avec un secret tapé sur celui de { $asker }.
party_you_were_denied = La réponse est non.
party_no_chat = Cette partie n’a pas de chat.
party_chat_after_game = Le chat s’ouvrira pour toi à la fin de cette partie.
party_chat_opening_reveal = Personne ne parle pendant la révélation d’ouverture.
party_whisper_in_game = On ne chuchote que pendant une partie.
party_whisper_public_talk = Dans cette partie, toute la salle entend tout.
party_chat_out_of_earshot = C’était destiné à des gens qui ne t’entendent plus.
party_chat_blank = Écris quelque chose.
party_chat_too_long =
    Un message compte au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
party_chat_mute = Tu dois garder le silence : tu ne peux envoyer que des émojis.
party_chat_too_large = C’est trop pour un seul message.
party_changeover_between_games = Le délai pour changer de salle se règle entre les parties.
party_changeover_range = Le délai pour changer de salle va de 0 à { $most } secondes.
party_bad_lobby_link = Le lien du salon doit être une adresse web commençant par https://.
party_bad_link = Le lien de { ROOM($room) } doit être une adresse web commençant par https://.
party_list_no_names = Aucun nom trouvé ici. Mets un nom "entre guillemets" pour le garder tel quel.
party_list_too_large =
    Une liste compte au plus { $most ->
        [one] { $most } mot
       *[other] { $most } mots
    }. Ne colle que les noms.
party_list_name_too_long = { $text } est trop long. { $limit } Sépare les noms par une virgule ou un retour à la ligne.
party_unclear_open_quote = La ligne { $line }, { $text }, ouvre un guillemet jamais refermé. Ferme-le ou supprime-le.
party_unclear_no_name = La ligne { $line }, { $text }, n’a rien dans la colonne des noms. Complète-la ou supprime-la.
party_unclear_stray_row = La ligne { $line }, { $text }, n’est pas une ligne du tableau. Complète-la ou supprime-la.
party_unclear_one_or_several = La ligne { $line }, { $text }, peut être une personne ou plusieurs. Ajoute une ligne avec « Name » au-dessus des noms, ou mets un nom par ligne.
party_unclear_one_or_two = La ligne { $line }, { $text }, peut être une personne ou deux. Pour une, ajoute au-dessus des noms la ligne « Last name, First name » (nom, prénom) ou « First name, Last name » (prénom, nom). Pour deux, mets un nom par ligne.
party_unclear_second_list = La ligne { $line }, { $text }, commence une seconde liste, en plus des destinataires. Ne colle que les destinataires, ou que la liste.
party_unclear_title_or_name = La ligne { $line }, { $text }, peut être un titre ou un nom. Supprime-la si c’est un titre, ou présente-la comme les suivantes si c’est un joueur.
