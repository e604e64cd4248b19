eyes_play = Jouer les yeux fermés
eyes_tap = Toucher
eyes_key_space = Espace
eyes_tap_meaning = Entendre ta salle et le temps
eyes_up = Vers le haut
eyes_up_meaning = Oui : accepter, révéler, choisir
eyes_down = Vers le bas
eyes_down_meaning = Non : refuser, passer, nom suivant
eyes_hold = Maintenir
eyes_key_escape = Échap
eyes_hold_meaning = Quitter, pour voir l’écran
eyes_sound_request = Une demande
eyes_sound_lead = Devenir chef
eyes_sound_turn = Ton tour
eyes_sound_hostages = Choix d’otages
eyes_sound_move = Changer de salle
eyes_sound_secret = Un secret a changé
eyes_sound_bell = Le gong
eyes_sound_standing = { ROOM("B", "opening") }, reste 1:20
eyes_welcome = Yeux fermés. Touche pour le temps. Glisse vers le haut pour oui, vers le bas pour non. Maintiens pour quitter. Essaie.
eyes_one_control = Tout l’écran devient un seul bouton.
eyes_has_voice = Le téléphone te dit ce qui se passe, mais jamais un secret. Un écouteur aide.
eyes_no_voice = Ce navigateur n’a pas de voix : apprends les sons.
eyes_auto_lock = Désactive le verrouillage auto, ou touche l’écran de temps en temps : un téléphone verrouillé est muet.
eyes_hear_sounds = Écouter les sons
eyes_notes_meaning =
    Un toucher donne une note grave pour { ROOM("A") } ou deux pour { NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] la B
    }, puis une note longue par minute et un bip par dizaine de secondes.
eyes_start = Fermer les yeux
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = Sans salle.
eyes_nobody_asks =
    { $yes ->
        [yes] Ça veut dire oui. Personne ne demande rien pour l’instant.
       *[no] Ça veut dire non. Personne ne demande rien pour l’instant.
    }
eyes_answered =
    { $yes ->
        [yes] oui.
       *[no] non.
    }
eyes_no_room = Sans salle
eyes_reconnecting = Reconnexion.
eyes_failed = Ça n’a pas marché.
eyes_opened = Yeux ouverts.
eyes_open_them = Ouvre les yeux.
eyes_up_for_yes = Vers le haut : oui
eyes_down_for_no = Vers le bas : non
eyes_idle = Touche pour le temps. Maintiens pour quitter.
eyes_title = Yeux fermés
eyes_leave = Quitter
eyes_time_is_up = Temps écoulé.
eyes_ask_send = Envoyer { $names } en face ?
eyes_ask_pick = Choisir { $name } comme otage ?
eyes_ask_arrived = Va { ROOM($room, "in") }. Tu y es ?
eyes_ask_lead = { $name } t’offre les commandes. Tu les prends ?
eyes_ask_share =
    { $what ->
        [colour] { $name } demande un partage de couleurs. Tu acceptes ?
       *[card] { $name } demande un partage de cartes. Tu acceptes ?
    }
eyes_ask_back = Tu es indisponible. Es-tu de retour ?
eyes_ask_begin = Tout le monde est dans sa salle, la partie peut commencer ?
eyes_ask_reveal = À toi. Montrer ta carte à la salle ?
eyes_time_left =
    { $minutes ->
        [0]
            Il reste { $seconds ->
                [one] { $seconds } seconde
               *[other] { $seconds } secondes
            }.
        [one]
            { $seconds ->
                [0] Il reste { $minutes } minute.
                [one] Il reste { $minutes } minute { $seconds } seconde.
               *[other] Il reste { $minutes } minute { $seconds } secondes.
            }
       *[other]
            { $seconds ->
                [0] Il reste { $minutes } minutes.
                [one] Il reste { $minutes } minutes { $seconds } seconde.
               *[other] Il reste { $minutes } minutes { $seconds } secondes.
            }
    }
eyes_round = Manche { $round }.
eyes_no_clock = Sans chrono.
eyes_secret_changed = Un de tes secrets a changé. Maintiens pour quitter, et lis-le.
eyes_shared = Tu as partagé.
eyes_shown = Quelqu’un t’a montré quelque chose.
