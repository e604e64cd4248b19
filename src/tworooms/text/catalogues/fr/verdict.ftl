verdict_that_outcome =
    { $outcome ->
        [blue] Les Bleus gagnent.
        [red] Les Rouges gagnent.
       *[neither] Aucun camp ne gagne.
    }
    .title =
        { $outcome ->
            [blue] Victoire bleue
            [red] Victoire rouge
           *[neither] Aucun camp ne gagne
        }
verdict_that_won_alone = { CAPITAL(FORM($card, "the")) } gagne en solo.
    .title = { CAPITAL(FORM($card, "the")) } gagne en solo
verdict_that_contagion_won = Les zombies gagnent.
    .title = Les zombies gagnent
verdict_that_as_written = { $text }
verdict_that_passed_call = { $name }, { FORM($card, "the") }, n’a rien annoncé.
verdict_that_called_player = { $name }, { FORM($card, "the") }, a désigné { $second_name }.
verdict_that_called_card = { $name }, { FORM($card, "the") }, a annoncé { FORM($second_card, "the") }.
verdict_that_called_side = { $name }, { FORM($card, "the") }, a annoncé « { $side } ».
verdict_that_called_honour =
    { $so ->
        [yes] { $name }, { FORM($card, "the") }, a dit oui, sur l’honneur.
       *[no] { $name }, { FORM($card, "the") }, a dit non, sur l’honneur.
    }
verdict_that_stood_in = { CAPITAL(FORM($card, "the")) } était la carte enterrée : { FORM($second_card, "the") } a donc servi de doublure.
verdict_that_treated =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a partagé sa carte avec { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } n’a jamais partagé sa carte avec { FORM($second_card, "the") }, et a succombé.
    }
verdict_that_mended =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a partagé sa carte avec { FORM($second_card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } n’a jamais partagé sa carte avec { FORM($second_card, "the") } : la bombe n’a donc pas explosé.
    }
verdict_that_held_back = { CAPITAL(FORM($card, "the")) } n’a pas explosé, car la première explosion avait déjà touché { FORM($second_card, "the") }.
verdict_that_blew_up =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a fait sauter { ROOM($room) }.
       *[no] { CAPITAL(FORM($card, "the")) } a fait sauter { ROOM($room) }, et a raté { FORM($second_card, "the") }.
    }
verdict_that_lived = { CAPITAL(FORM($card, "the")) } a survécu.
verdict_that_in_blast =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a péri { ROOM($room, "in") }.
       *[no] { CAPITAL(FORM($card, "the")) } a survécu { ROOM($room, "in") }.
    }
verdict_that_players_ended_it = { $name } ({ $card }) a partagé sa carte avec { $second_name } ({ $second_card }), ce qui met fin à la partie.
verdict_that_room_died =
    { $card_count ->
        [0] Tout le monde a péri { ROOM($room, "in") }.
       *[other] Tout le monde a péri { ROOM($room, "in") }, sauf { FORM($card, "the") }.
    }
verdict_that_player_won_it =
    { $what ->
        [card] { $name } ({ $card }) a partagé sa carte avec { $second_name } ({ $second_card }), ce qui met fin à la partie. Personne ne meurt.
       *[colour] { $name } ({ $card }) a partagé sa couleur avec { $second_name } ({ $second_card }), ce qui met fin à la partie. Personne ne meurt.
    }
verdict_that_only_infected = Il ne reste que des zombies. { verdict_that_contagion_won }
verdict_that_came_out_ahead =
    { $outcome ->
        [blue] Des deux camps, le bleu a pris le dessus.
        [red] Des deux camps, le rouge a pris le dessus.
       *[neither] Aucun camp n’a pris le dessus.
    }
verdict_that_overruled = Et pourtant : { $because } { verdict_that_won_alone }
verdict_that_cards_ended_it = { CAPITAL(FORM($card, "the")) } a partagé sa carte avec { FORM($second_card, "the") }, ce qui met fin à la partie.
verdict_that_card_won_it = { CAPITAL(FORM($card, "the")) } a fait le partage qui met fin à la partie. Personne ne meurt.
verdict_that_toll =
    { $room ->
        [unknown]
            { $card_count ->
                [0] Tout le monde a péri dans leur salle.
               *[other] Tout le monde a péri dans leur salle, mais l’explosion épargne { FORM($card, "the") }.
            }
       *[other]
            { $card_count ->
                [0] Tout le monde a péri { ROOM($room, "in") }.
               *[other] Tout le monde a péri { ROOM($room, "in") }, mais l’explosion épargne { FORM($card, "the") }.
            }
    }
verdict_that_avoided = Et pourtant, { FORM($card, "the") } n’a jamais partagé sa carte avec { FORM($later_cards, "the") }. { verdict_that_won_alone }
verdict_that_infected_lose = Quiconque est { FORM($conditions, "as") } perd, quelle que soit sa carte.
verdict_that_bonds_count = Quiconque est { FORM($conditions, "as") } ne gagne que selon la salle où est son partenaire.
verdict_that_no_calls = Il n’y a pas d’annonce : personne ne gagne donc ainsi.
verdict_that_bet_settled =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a annoncé « { $side } », et gagne.
       *[no] { CAPITAL(FORM($card, "the")) } a annoncé « { $side } », et perd.
    }
verdict_that_bet_judged =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } a annoncé « { $side } », et avait raison.
       *[no] { CAPITAL(FORM($card, "the")) } a annoncé « { $side } », et avait tort.
    }
verdict_that_team_won =
    { $so ->
        [yes] Jouait pour le camp { $side }, qui a gagné.
       *[no] Jouait pour le camp { $side }, qui a perdu.
    }
verdict_that_unheld = Personne n’avait { FORM($card, "the") } à la fin : tout objectif qui cite cette carte échoue.
verdict_that_with_card =
    { $so ->
        [yes] A fini { ROOM($room, "in") } avec { FORM($card, "the") }.
       *[no] A fini { ROOM($room, "in") }, loin { FORM($card, "de") }.
    }
verdict_that_cards_together =
    { $so ->
        [yes] { CAPITAL(FORM($second_card, "the")) } a fini avec { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($second_card, "the")) } a fini loin { FORM($card, "de") }.
    }
verdict_that_with_partner =
    { $so ->
        [yes] { CAPITAL(FORM($conditions, "as")) } avec { $name }, a fini dans la même salle.
       *[no] { CAPITAL(FORM($conditions, "as")) } avec { $name }, a fini dans l’autre salle.
    }
verdict_that_met =
    { $so ->
        [yes] A partagé sa carte avec { FORM($cards, "the") }.
       *[no] N’a jamais partagé sa carte avec { FORM($cards, "the") }.
    }
verdict_that_no_share = N’a jamais partagé avec personne.
verdict_that_circular = Son sort et celui de { $name } dépendaient l’un de l’autre.
verdict_that_partner_won =
    { $so ->
        [yes] A partagé en premier avec { $name }, qui a gagné.
       *[no] A partagé en premier avec { $name }, qui a perdu.
    }
verdict_that_no_call = N’a rien annoncé.
verdict_that_guessed_outcome =
    { $so ->
        [yes] A annoncé « { $side } », et avait raison.
       *[no]
            { $outcome ->
                [neither] A annoncé « { $side } », mais aucun camp n’a gagné.
               *[other] A annoncé « { $side } », mais le camp { $second_side } a gagné.
            }
    }
verdict_that_guessed_buried =
    { $so ->
        [yes] A annoncé { FORM($card, "the") }, qui était bien la carte enterrée.
       *[no] A annoncé { FORM($card, "the") }, mais la carte enterrée était { FORM($second_card, "the") }.
    }
verdict_that_guessed_holder =
    { $so ->
        [yes] A désigné { $name }, qui était bien { FORM($card, "the") }.
       *[no] A désigné { $name }, qui n’était pas { FORM($card, "the") }.
    }
verdict_that_was_picked =
    { $so ->
        [yes] Était le choix { FORM($card, "de") }.
       *[no] N’était pas le choix { FORM($card, "de") }.
    }
verdict_that_on_honour =
    { $so ->
        [yes] A déclaré, sur l’honneur, avoir atteint son objectif.
       *[no] A déclaré, sur l’honneur, ne pas avoir atteint son objectif.
    }
verdict_that_lost_early = Avait déjà perdu au début de la dernière manche, et ne pouvait gagner qu’en annonçant le résultat.
verdict_that_won_at_once =
    { $so ->
        [yes] A fait un partage qui lui a aussitôt donné la victoire.
       *[no] N’a jamais fait de partage qui donne la victoire.
    }
verdict_that_named_nobody = N’a désigné personne avec le pouvoir de cette carte.
verdict_that_named_hostage =
    { $so ->
        [yes] A désigné { $name }, qui était otage au dernier échange.
       *[no] A désigné { $name }, qui n’était pas otage à la dernière manche.
    }
verdict_that_outcome_was =
    { $outcome ->
        [blue] La partie revient aux Bleus.
        [red] La partie revient aux Rouges.
       *[neither] La partie ne revient à aucun camp.
    }
verdict_that_alive =
    { $so ->
        [yes] A survécu { ROOM($room, "in") }.
       *[no] A péri dans l’explosion { ROOM($room, "in") }.
    }
verdict_that_leading = Dirigeait { ROOM($room) } à la fin.
verdict_that_held = Avait { FORM($card, "the") } à la fin.
verdict_that_moved =
    { $count ->
        [0] N’a jamais quitté { ROOM($room) }.
       *[other] A changé de salle { $count } fois.
    }
verdict_that_hostage =
    { $rounds ->
        [1]
            { $count ->
                [0] N’a pas été otage dans l’unique manche.
               *[1] A été otage dans l’unique manche.
            }
       *[other]
            A été otage dans { $count ->
                [one] { $count } manche
               *[other] { $count } manches
            } sur { $rounds }.
    }
verdict_that_unseated =
    { $rounds ->
        [1]
            { $count ->
                [0] N’a renversé aucun chef par son vote dans l’unique manche.
               *[1] A renversé un chef par son vote dans l’unique manche.
            }
       *[other]
            A renversé un chef par son vote dans { $count ->
                [one] { $count } manche
               *[other] { $count } manches
            } sur { $rounds }.
    }
verdict_that_saw_unseating =
    { $so ->
        [yes] Était dans la salle quand un chef a été renversé.
       *[no] Aucun chef n’a été renversé en sa présence.
    }
verdict_that_not_leading = N’était pas chef à la fin.
verdict_that_led_both =
    { $so ->
        [yes] Dirigeait { ROOM($room) } à la fin, et avait dirigé l’autre.
       *[no] Dirigeait { ROOM($room) } à la fin, mais n’a jamais dirigé l’autre.
    }
verdict_that_all_players =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, comme tous les joueurs.
        [1] { CAPITAL(FORM($conditions, "as")) }, mais un joueur ne l’était pas.
       *[other] { CAPITAL(FORM($conditions, "as")) }, mais { $count } joueurs ne l’étaient pas.
    }
verdict_that_all_survivors =
    { $count ->
        [0] { CAPITAL(FORM($conditions, "as")) }, comme tous les survivants.
        [1] { CAPITAL(FORM($conditions, "as")) }, mais un survivant ne l’était pas.
       *[other] { CAPITAL(FORM($conditions, "as")) }, mais { $count } survivants ne l’étaient pas.
    }
verdict_link =
    { $contrast ->
        [yes] mais
       *[no] et
    }
verdict_place =
    { $so ->
        [yes] avec { FORM($card, "the") }
       *[no] loin { FORM($card, "de") }
    }
verdict_then_place =
    { $then_so ->
        [yes] avec { FORM($then_card, "the") }
       *[no] loin { FORM($then_card, "de") }
    }
verdict_pair_with_card_and_with_card = A fini { ROOM($room, "in") } { verdict_place }, { verdict_link } { verdict_then_place }.
verdict_pair_with_card_and_cards_together = A fini { ROOM($room, "in") } { verdict_place }, { verdict_link } { FORM($then_second_card, "the") } a fini { verdict_then_place }.
verdict_pair_with_card_and_unheld = A fini { ROOM($room, "in") } { verdict_place }, { verdict_link } personne n’avait { FORM($then_card, "the") } à la fin.
