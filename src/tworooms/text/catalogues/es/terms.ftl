terms_colour =
    { $colour ->
        [blue] azul
        [red] rojo
        [grey] gris
        [green] verde
        [black] negro
       *[unknown] desconocido
    }
terms_side =
    { $side ->
        [blue] Azul
        [red] Rojo
        [grey] Gris
        [green] Verde
       *[neither] Ninguno
    }
terms_edition =
    { $edition ->
        [parlour] de salón
       *[standard] estándar
    }
terms_own_pair =
    { $team ->
        [blue] { $name } (azul)
       *[red] { $name } (rojo)
    }
    .kind = { $name }
terms_yes = Sí
terms_no = No
