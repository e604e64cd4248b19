### The page of a whole evening, and the picture that is saved of it.

evening_screen_open = The evening so far
evening_screen_title = Our evening
evening_screen_games = The games
evening_screen_moments = Best moments
evening_screen_game = Game { $number }
evening_screen_record = All evening
evening_screen_save = Save as a picture
evening_screen_picture = The evening as a picture
evening_screen_keep_it = If nothing was downloaded, press and hold the picture to save it.
evening_screen_no_picture = This browser could not draw the picture. A screenshot of this page will do as well.
evening_screen_played =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
evening_screen_turnout =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
# Beside the name of someone who is no longer at the party, or who missed a game.
evening_screen_part =
    { $left ->
        [yes] played { $games }, and left
       *[no] played { $games }
    }
# $names is a list of $people names.
evening_screen_top =
    { $people ->
        [one] { $names } has won the most.
       *[other] { $names } have won the most.
    }
evening_screen_crowded_top = { $people } players share first place.
evening_screen_teams = Blue { $blue }, Red { $red }
evening_screen_earlier_games =
    { $games ->
        [one] After { $games } earlier game:
       *[other] After { $games } earlier games:
    }
evening_screen_no_names = A timer knows no names, so only the teams have a score.
evening_screen_running = A game is being played.
evening_screen_time_left = Time left
