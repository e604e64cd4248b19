editor_make = Créer une carte
editor_make_like = Créer une carte comme { $name }
editor_carry_on = Reprendre { $name }
editor_carry_on_unnamed = Reprendre ta carte sans nom
editor_own_card = Carte maison
editor_edit = Éditer
editor_keep_card = Garder une copie
editor_unfit = La carte <b>{ $name }</b> est injouable en l’état. { $why }
editor_differs = C’est la version du paquet. Celle que tu as enregistrée, { $name }, est différente.
editor_use_saved = Prendre ma version
editor_delete_question = Effacer cette carte ?
editor_delete_warning = { $name } disparaîtra de cet appareil et de ce paquet. Les scénarios enregistrés et les parties distribuées gardent leur copie.
editor_named_by = Elle est citée dans un objectif que tu devras modifier, pour { $cards }.
editor_keep_cards =
    { $count ->
        [one] Garder sa carte maison
       *[other] Garder ses { $count } cartes maison
    }
editor_cards_are_kept =
    { $count ->
        [one] Sa carte maison est sur cet appareil. Tu peux l’éditer dans Cartes.
       *[other] Ses cartes maison sont sur cet appareil. Tu peux les éditer dans Cartes.
    }
editor_title = Éditeur de carte
editor_face = Aspect
editor_winning = But
editor_abilities = Capacités
editor_preview = Ta carte
editor_unnamed = Sans nom
editor_reading = L’arbitre lit
editor_nothing_to_read = Choisis un objectif, et ses règles s’afficheront ici.
editor_fate =
    { $fate ->
        [never_wins] Elle ne peut jamais gagner.
       *[never_loses] Elle ne peut jamais perdre.
    }
editor_saved_and_added = Enregistrée sur cet appareil, et mise dans le paquet.
editor_kept_unfinished = Pas encore enregistrée. Tu peux la reprendre dans Cartes.
editor_not_saved = Carte non enregistrée
editor_deck_keeps_it = Elle reste jouable : le groupe la garde tant qu’elle est dans le paquet.
editor_use_unsaved = L’ajouter quand même
editor_discard =
    { $isNew ->
        [yes] Jeter cette carte
       *[no] Jeter mes modifications
    }
editor_discard_question =
    { $isNew ->
        [yes] Jeter cette carte ?
       *[no] Jeter tes modifications ?
    }
editor_discard_it = Oui, jeter
editor_go_on = Continuer
editor_name = Nom
editor_text = Texte de la carte
editor_length = { $used }/{ $most } caractères
editor_emblem = Emblème
editor_choose_emblem = Choisir un emblème
editor_colour = Couleur
editor_both_colours = Les 2
editor_colour_meaning =
    { $colour ->
        [blue] Dans le camp bleu, à la place d’une simple carte bleue.
        [red] Dans le camp rouge, à la place d’une simple carte rouge.
        [both] Une paire, une carte par camp, qu’un paquet peut répéter.
       *[other] Sans camp : il lui faut son propre objectif.
    }
editor_start_from = Partir d’une carte existante
editor_start_from_title = Partir de quelle carte ?
editor_how_it_wins = Pour gagner
editor_with_team = Avec son camp
editor_with_team_hint = Elle gagne quand son camp gagne.
editor_by_goal = Par son propre objectif
editor_by_goal_hint = Compose-le avec des phrases, et l’arbitre en jugera.
editor_honour = Sur l’honneur
editor_honour_hint = Pour ce que l’arbitre ne voit pas. À la fin, qui a la carte dit si c’est réussi.
editor_wins_if = Tu gagnes si…
editor_not = Non : dire l’inverse
editor_which_card = Quelle carte ?
editor_which_other_card = Et quelle autre carte ?
editor_how_often = Combien de fois ?
editor_in_deck = Dans le paquet
editor_no_such_card = Aucune carte ne correspond.
editor_join =
    { $join ->
        [all] et
       *[any] ou
    }
editor_add_part =
    { $join ->
        [all] Et…
       *[any] Ou…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] Pas tous ces points
               *[any] Aucun de ces points
            }
       *[no]
            { $join ->
                [all] Tous ces points
               *[any] Au moins un de ces points
            }
    }
editor_not_this = L’inverse de ceci
editor_rejoin =
    { $join ->
        [all] Changer « et » en « ou »
       *[any] Changer « ou » en « et »
    }
editor_replace_part = Choisir une autre phrase
editor_turn_round = Dire l’inverse
editor_remove_part = Retirer
editor_extend_part = Ajouter à ce seul élément :
editor_some_card = une autre carte…
editor_missing_card = une carte absente
editor_with =
    { $not ->
        [yes] Tu ne finis pas dans la salle où est { $card }
       *[no] Tu finis dans la salle où est { $card }
    }
editor_some_together =
    { $not ->
        [yes] Deux autres cartes finissent dans des salles différentes…
       *[no] Deux autres cartes finissent dans la même salle…
    }
editor_together =
    { $not ->
        [yes] À la fin, { $one } et { $other } sont dans des salles différentes
       *[no] À la fin, { $one } et { $other } sont dans la même salle
    }
editor_shared =
    { $not ->
        [yes] Tu ne partages jamais ta carte avec { $card }
       *[no] Tu partages ta carte avec { $card }
    }
editor_alive =
    { $not ->
        [yes] Tu n’es plus en vie à la fin
       *[no] Tu es en vie à la fin
    }
editor_leader =
    { $not ->
        [yes] Tu n’es chef d’aucune salle à la fin
       *[no] Tu es chef d’une salle à la fin
    }
editor_stayed =
    { $not ->
        [yes] Tu quittes ta salle de départ
       *[no] Tu ne quittes jamais ta salle de départ
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] Tu n’es jamais otage
               *[other] Tu es otage moins de { $times } fois
            }
       *[no]
            { $times ->
                [1] Tu es otage au moins une fois
               *[other] Tu es otage au moins { $times } fois
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] Le camp bleu ne gagne pas
                [red] Le camp rouge ne gagne pas
               *[neither] L’un des camps gagne
            }
       *[no]
            { $outcome ->
                [blue] Le camp bleu gagne
                [red] Le camp rouge gagne
               *[neither] Aucun camp ne gagne
            }
    }
editor_none = Aucun
editor_starts = États de départ
editor_starts_hint = Qui a la carte commence ainsi. Choisis-en autant que tu veux, ou aucun.
editor_effect = Effet d’un partage de cartes
editor_effect_hint = Ce qui arrive à qui fait un partage de cartes avec son détenteur. Les phrases s’adressent à cette personne.
editor_cleanses = Guérison
editor_cleanses_hint = Tu perds tous tes états.
editor_gives_none = Aucun nouvel état
editor_gives_none_hint = Tu n’attrapes rien.
editor_power = Pouvoir
editor_power_hint = Ce que son détenteur peut faire pendant une manche, en montrant la carte.
editor_no_power = Aucun
editor_no_power_hint = La plupart des cartes n’en ont pas.
editor_try = Tester
editor_trial_title = Test des bots
editor_trial_running = Des bots jouent avec ta carte…
editor_trial_rate = { $rate } <small>de victoires chez les bots</small>
