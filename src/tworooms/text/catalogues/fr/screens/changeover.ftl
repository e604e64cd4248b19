changeover_button =
    { $seconds ->
        [0] Délai pour changer de salle
       *[other] { $seconds } s pour changer de salle
    }
changeover_title = Délai pour changer de salle
changeover_hint = Après un échange, le chrono peut attendre que les otages traversent ou changent d’appel. Tout le monde voit l’attente, et peut jouer pendant ce temps.
changeover_label = Le chrono attend
changeover_choice =
    { $seconds ->
        [0] Pas du tout
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
changeover_done = OK
changeover_countdown = On attend les otages : { $seconds } s
