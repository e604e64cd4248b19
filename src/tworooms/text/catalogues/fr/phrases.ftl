phrases_what_about =
    { $own ->
        [yes] Quelle est ta carte ?
       *[no] Que sais-tu sur { $name } ?
    }
phrases_not_of_this_game = Une phrase doit porter sur un joueur et une carte de la partie en cours.
