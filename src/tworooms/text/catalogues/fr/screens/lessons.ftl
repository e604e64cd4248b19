lessons_title = Comment jouer
lessons_step = { $step } sur { $steps }
lessons_back = Retour
lessons_next = Suite
lessons_done = Compris
lessons_president = Président
lessons_bomber = Artificier
lessons_teach = Expliquer le jeu
lessons_rejoin = Retour à la leçon
lessons_read_aloud = Lire à ma place
lessons_play = Tourner les pages pour moi
lessons_pause = Pause
lessons_first_page = C’est la première page.
lessons_finish = Finir
lessons_end = Finir la leçon pour tous
lessons_step_out = Quitter la leçon
lessons_follows = { $name } tourne les pages.
lessons_join_with = Pas encore dedans ? Le code du groupe est <b>{ $code }</b>.
lessons_just_arrived = Tu arrives ?
lessons_try = M’exercer
lessons_card_says = <small>Elle dit :</small> « { $text } »
lessons_new = Les nouveautés
lessons_changed = Depuis la dernière partie
lessons_left = <b>Hors du paquet désormais :</b> { $cards }.
lessons_lifted = <b>Ne s’applique plus :</b> « { $rule } »
lessons_yet_to_read =
    { $count ->
        [one] { $name } n’a pas encore lu les nouveautés.
       *[other] { $count } joueurs n’ont pas encore lu les nouveautés.
    }
lessons_read_it_out = Lis ceci à voix haute avant de commencer.
