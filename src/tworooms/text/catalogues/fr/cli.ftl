cli_cannot_read = Impossible de lire le fichier : { $cause }.
cli_cannot_write = Impossible d’écrire « { $file } » : { $cause }.
cli_failure =
    { $code ->
        [ENOENT] Fichier ou dossier introuvable
        [ENOTDIR] Ce n’est pas un dossier
        [EACCES] Permission refusée
        [ENOSPC] Plus d’espace sur le disque
       *[other] { $report }
    }
cli_folder_not_game = C’est un dossier. Indique les fichiers de partie qu’il contient.
cli_folder_not_playset = C’est un dossier. Indique un fichier de scénario qu’il contient.
cli_no_playset = Ce fichier ou ce scénario n’existe pas.
cli_playsets = Les scénarios sont { $names }.
cli_other_edition = Ce scénario est pour l’édition { $edition }.
cli_game =
    Édition { $edition }, { cli_player_count }, { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
cli_player_count =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
cli_the_deal = La donne
cli_round = Manche { $round }
cli_the_end = La fin
cli_winners = Gagnants
cli_losers = Perdants
cli_nobody = Personne.
cli_result = { $name } ({ $card }) : { $reason }
cli_unfinished =
    { $phase ->
        [dealt] Inachevée : les cartes sont distribuées.
        [leaders] Inachevée : la manche { $round } attend de nouveaux chefs.
        [opening] Inachevée : la manche { $round } en est à la révélation d’ouverture.
        [round] Inachevée : la manche { $round } est en cours.
        [choosing] Inachevée : la manche { $round } attend ses otages.
       *[calls] Inachevée : il reste une annonce à faire.
    }
cli_unfinished_and_paused =
    { $phase ->
        [dealt] Inachevée : les cartes sont distribuées, et la partie est en pause.
        [leaders] Inachevée : la manche { $round } attend de nouveaux chefs, et la partie est en pause.
        [opening] Inachevée : la manche { $round } en est à la révélation d’ouverture, et la partie est en pause.
        [round] Inachevée : la manche { $round } est en cours, et la partie est en pause.
        [choosing] Inachevée : la manche { $round } attend ses otages, et la partie est en pause.
       *[calls] Inachevée : il reste une annonce à faire, et la partie est en pause.
    }
cli_edition =
    Édition { $edition } : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
cli_card =
    { $copies ->
        [1] { $card } ({ $team } ; { $level })
       *[other] { $copies } x { $card } ({ $team } ; { $level })
    }
cli_players_between = joueurs : de { $fewest } à { $most }
cli_players_from = joueurs : { $fewest } ou plus
cli_setting_edition = edition: { $edition }
cli_setting_rounds = rounds: { $rounds }
cli_setting_timing =
    { $timing ->
        [classic] timing: classic
        [equal] timing: equal
        [untimed] timing: untimed
       *[own] timing: { $seconds }
    }
cli_setting_showing =
    { $showing ->
        [none] showing: none
        [card] showing: card
        [colour] showing: colour
       *[auto] showing: auto
    }
cli_setting_variations =
    { $count ->
        [0] variations: aucune
       *[other] variations: { $variations }
    }
cli_variation =
    { $variation ->
        [public_talk] public_talk
        [new_leader] new_leader
        [premature_loss] premature_loss
       *[opening_reveal] opening_reveal
    }
cli_setting_hostages = hostages: { $hostages }
cli_setting_odd_card = odd_card: { $card }
cli_setting_bury =
    { $bury ->
        [yes] bury: true
       *[no] bury: false
    }
cli_fillers = De simples cartes de camp occupent les autres places.
cli_problem = Problème : { $problem }
cli_cannot_print = Impossible d’imprimer pour { $players }. { $reason }
cli_output_is_folder = « { $file } » est un dossier. Indique un fichier, comme cartes.pdf.
cli_output_is_special = « { $file } » n’est pas un fichier ordinaire. Indiques-en un, comme cartes.pdf.
cli_output_is_read_only = Impossible d’écrire « { $file } » : il est en lecture seule.
cli_note = Remarque : { $note }
cli_wrote =
    { $file } écrit : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }, deux cartes de chef et les règles.
cli_how_to_print = Imprime en taille réelle, recto verso sur le bord court.
cli_no_games = Joue au moins une partie.
cli_choose_players = Choisis de { $fewest } à { $most } joueurs.
cli_cannot_deal = Impossible de distribuer cela pour { $players }. { $reason }
cli_playing = En cours
cli_bot_play =
    Jeu de bots : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } à { $players }, { $deck }
cli_basic_deck = paquet de base
cli_policies = Bleus : { $blue }. Rouges : { $red }. Gris : { $grey }.
cli_policy =
    { $policy ->
        [random] aléatoires
        [trusting] confiants
        [honest] honnêtes
       *[smart] malins
    }
cli_chat =
    { $on ->
        [yes] Le chat est activé.
       *[no] Le chat est désactivé.
    }
cli_seed = La graine est { $seed }.
cli_winner = Gagnant
cli_card_dealt = Carte reçue
cli_wins = Victoires
cli_interval = Intervalle à 95 %
cli_between = { $low } à { $high }
cli_stuck =
    { $games ->
        [one] { $games } partie s’est bloquée, et ne compte pour personne.
       *[other] { $games } parties se sont bloquées, et ne comptent pour personne.
    }
cli_bot_caveat = Ces chiffres viennent de bots. Les humains bluffent et parlent : ce sera différent.
cli_ready = Two Rooms and a Boom est prêt.
cli_open = Ouvre { $url } et choisis Créer une partie.
cli_scan = Les invités sur le même Wi-Fi scannent le code ci-dessus, ou celui du salon.
cli_other_addresses = Si les téléphones n’atteignent pas cette adresse, essaie { $urls }.
cli_demo = Ta partie contre des bots est sur { $url }
cli_how_to_stop = Fais Ctrl+C pour arrêter.
