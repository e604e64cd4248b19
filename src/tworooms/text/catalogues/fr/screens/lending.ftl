lending_add_guest = Ajouter un invité sans téléphone
lending_how_it_works = Cette personne choisit un court secret. Avec lui, tout téléphone de sa salle devient le sien un instant.
lending_from_next_deal = Elle jouera dès la prochaine donne.
lending_their_name = Son nom
lending_next = Suite
lending_tag = sans tél.
lending_named = { $name } (sans tél.)
lending_choose = <b>{ $name }</b>, choisis un secret de { $least } à { $most } chiffres. Ne le montre à personne.
lending_once_more = Tape-le encore une fois.
lending_differed = Les deux diffèrent. Choisis à nouveau ton secret.
lending_type_secret = <b>{ $name }</b>, tape ton secret.
lending_too_short = Tape de { $least } à { $most } chiffres.
lending_digits_typed =
    { $count ->
        [one] { $count } chiffre tapé
       *[other] { $count } chiffres tapés
    }
lending_erase = Effacer
lending_enter = OK
lending_forgotten = J’ai oublié mon secret
lending_lend = Prêter
lending_hand_back = Rendre
lending_to_whom = Le prêter à qui ?
lending_hand_to = Passe ce téléphone à { $name }
lending_dead_battery = Quelqu’un à court de batterie
lending_whose_battery = Qui n’a plus de batterie ?
lending_not_the_host = Si c’est l’hôte, quelqu’un doit d’abord reprendre son rôle.
lending_borrowed = Téléphone prêté
lending_about_to_return = Ce téléphone va revenir à son propriétaire. Touche-le pour le garder.
lending_give_back = Rends ce téléphone à { $name }
lending_owner_is_sent = { $name } doit aller { ROOM($room, "in") }.
lending_i_am = Je suis { $name }
lending_i_am_still = C’est encore { $name }
lending_someone_guessed = C’était toi ?
lending_carry_on = Continuer
lending_at_the_deal =
    { $count ->
        [one] Cette personne n’a pas de téléphone, et doit en emprunter un pour voir sa carte.
       *[other] Ces personnes n’ont pas de téléphone, et doivent en emprunter un pour voir leur carte.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> n’a pas de salle
       *[other] <b>{ $name }</b> va { ROOM($room, "in") }
    }
lending_tell_to_walk = Dis à <b>{ $names }</b> (sans tél.) d’aller { ROOM($room, "in") }.
lending_told = Fait
lending_bring = Emmène <b>{ $names }</b> (sans tél.) avec toi.
lending_answer_owed = <b>{ $name }</b> n’a pas encore vu la réponse.
lending_calls = Annonces finales. Qui n’a pas de téléphone doit en emprunter un pour vérifier.
