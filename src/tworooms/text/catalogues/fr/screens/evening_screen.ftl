evening_screen_open = Bilan de la soirée
evening_screen_title = Notre soirée
evening_screen_games = Les parties
evening_screen_moments = Temps forts
evening_screen_game = Partie { $number }
evening_screen_record = Sur la soirée
evening_screen_save = Enregistrer en image
evening_screen_picture = La soirée en image
evening_screen_keep_it = Si rien n’a été téléchargé, garde le doigt sur l’image pour l’enregistrer.
evening_screen_no_picture = Ce navigateur n’a pas pu dessiner l’image. Une capture de cette page fera l’affaire.
evening_screen_played =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
evening_screen_part =
    { $left ->
        [yes] en a joué { $games }, n’est plus là
       *[no] en a joué { $games }
    }
evening_screen_top =
    { $people ->
        [one] { $names } a le plus de victoires.
       *[other] { $names } ont le plus de victoires.
    }
evening_screen_crowded_top = { $people } joueurs sont premiers ex æquo.
evening_screen_teams = Bleus { $blue }, Rouges { $red }
evening_screen_earlier_games =
    { $games ->
        [one] Après { $games } partie précédente :
       *[other] Après { $games } parties précédentes :
    }
evening_screen_no_names = Un chrono ne connaît pas les noms : seuls les camps ont un score.
evening_screen_running = Une partie est en cours.
evening_screen_time_left = Temps restant
