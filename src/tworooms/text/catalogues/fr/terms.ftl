terms_colour =
    { $colour ->
        [blue] bleu
        [red] rouge
        [grey] gris
        [green] vert
        [black] noir
       *[unknown] inconnu
    }
terms_side =
    { $side ->
        [blue] Bleu
        [red] Rouge
        [grey] Gris
        [green] Vert
       *[neither] Aucun
    }
terms_edition =
    { $edition ->
        [parlour] veillée
       *[standard] standard
    }
terms_own_pair =
    { $team ->
        [blue] { $name } (bleu)
       *[red] { $name } (rouge)
    }
    .kind = { $name }
terms_yes = Oui
terms_no = Non
