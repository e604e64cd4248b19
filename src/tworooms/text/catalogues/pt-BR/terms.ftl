terms_colour =
    { $colour ->
        [blue] azul
        [red] vermelho
        [grey] cinza
        [green] verde
        [black] preto
       *[unknown] desconhecido
    }
terms_side =
    { $side ->
        [blue] Azul
        [red] Vermelho
        [grey] Cinza
        [green] Verde
       *[neither] Nenhum
    }
terms_edition =
    { $edition ->
        [parlour] de salão
       *[standard] padrão
    }
terms_own_pair =
    { $team ->
        [blue] { $name } (azul)
       *[red] { $name } (vermelho)
    }
    .kind = { $name }
terms_yes = Sim
terms_no = Não
