phrases_what_about =
    { $own ->
        [yes] Welche Karte hast du?
       *[no] Was weißt du über { $name }?
    }
phrases_not_of_this_game = Ein Satz muss sich auf eine Person und eine Karte des laufenden Spiels beziehen.
