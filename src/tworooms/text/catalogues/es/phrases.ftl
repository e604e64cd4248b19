phrases_what_about =
    { $own ->
        [yes] ¿Cuál es tu carta?
       *[no] ¿Qué sabes de { $name }?
    }
phrases_not_of_this_game = Una frase debe referirse a un jugador y una carta de la partida en curso.
