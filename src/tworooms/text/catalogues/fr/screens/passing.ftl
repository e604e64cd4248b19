passing_title = Un téléphone
passing_hint = Distribue, puis fais circuler ce téléphone.
passing_deal = Distribuer
passing_too_long = C’est trop de texte. Ne colle que les noms, ou leur colonne.
passing_check_names = Vérifier les noms
passing_check_first = Vérifie d’abord les noms.
passing_type_names = Écris tous les noms, le tien aussi.
passing_keep_names = Garder mes anciens noms
passing_new_list = Autre liste
passing_cards_left_out = On montre sa carte en montrant ce téléphone, qui ne sait pas qui a vu quoi. Les cartes qui dépendent des partages, des pouvoirs ou des chefs ne sont donc pas proposées.
passing_change_name = Changer un nom
passing_add_name = Ajouter un nom
passing_name = Nom
passing_save = Valider
passing_add = Ajouter
passing_remove = Retirer
passing_look_away = Les autres, regardez ailleurs.
passing_someone_else = Quelqu’un d’autre
passing_see_card = Voir ma carte
passing_whose_card = La carte de qui ?
passing_only_your_own = N’ouvre que la tienne. Chaque coup d’œil est compté, à la vue de tous.
passing_putting_away = Cette carte va être rangée.
passing_my_card = Ma carte
passing_hold_card = Maintiens pour voir ta salle et ta carte
passing_both_rooms = Les 2 salles
passing_my_colour = Ma couleur
passing_hold_colour = Maintiens pour ne montrer que ta couleur
passing_hide = Fini, cacher
passing_go_back = Retour
passing_who_moves = Qui part
passing_change_rooms = Changez de salle
passing_moved = C’est fait
passing_who_plays = Qui joue ? <small>Écris les noms, ou colle-les depuis un chat, un mail ou un tableur.</small>
passing_players =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } <small>touche un nom pour le changer</small>
passing_deck = Le paquet <small>pour { $players } · touche une carte pour la lire</small>
passing_pass_to = <small>Passe le téléphone à</small> { $name }
passing_for_the_eyes_of = <small>Rien que pour</small> { $name }
passing_i_am = Je suis { $name }
passing_have_looked = Cartes vues : { $looked } sur { $players }
passing_opened =
    { $times ->
        [0] jamais ouverte
        [1] ouverte 1 fois
        [2] ouverte 2 fois
       *[other] ouverte { $times } fois
    }
passing_opened_before =
    { $times ->
        [0] Personne n’a encore ouvert cette carte.
        [1] Cette carte a déjà été ouverte une fois.
        [2] Cette carte a déjà été ouverte deux fois.
       *[other] Cette carte a déjà été ouverte { $times } fois.
    }
