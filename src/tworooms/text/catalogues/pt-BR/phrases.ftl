phrases_what_about =
    { $own ->
        [yes] Qual é a sua carta?
       *[no] O que você sabe sobre { $name }?
    }
phrases_not_of_this_game = Uma frase tem que ser sobre um jogador e uma carta da partida em andamento.
