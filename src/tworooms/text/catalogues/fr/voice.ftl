voice_out_of_earshot = Cette personne est maintenant hors de portée de voix.
voice_no_phone = Pour le vocal, il te faut ton propre appareil.
voice_not_your_room = On ne peut t’entendre que dans ta salle.
voice_already_aside = Tu es déjà en aparté. Reviens d’abord dans la salle.
voice_room_too_large = Le vocal accueille { $most } personnes au plus, et cette salle en a davantage. Utilise le chat, ou demande à l’hôte le lien d’un appel externe.
voice_lobby_too_large = Le vocal accueille { $most } personnes au plus : il attend que vous soyez dans des salles plus petites. D’ici là, utilise le chat, ou demande à l’hôte le lien d’un appel externe.
