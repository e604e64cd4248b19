terms_colour =
    { $colour ->
        [blue] blau
        [red] rot
        [grey] grau
        [green] grün
        [black] schwarz
       *[unknown] unbekannt
    }
terms_side =
    { $side ->
        [blue] Blau
        [red] Rot
        [grey] Grau
        [green] Grün
       *[neither] Keins
    }
terms_edition =
    { $edition ->
        [parlour] Salon
       *[standard] Standard
    }
terms_own_pair =
    { $team ->
        [blue] { $name } (blau)
       *[red] { $name } (rot)
    }
    .kind = { $name }
terms_yes = Ja
terms_no = Nein
