finding_plural_endings = s, x
finding_other_edition =
    { $edition ->
        [parlour] Dans l’édition veillée
       *[standard] Dans l’édition standard
    }
finding_switch = Changer d’édition et ajouter { $name }
finding_switch_hint = Un paquet n’a qu’une édition. Les cartes absentes de l’autre sont mises de côté jusqu’à ton retour.
finding_paste = Ou colle une liste de cartes, ou le lien d’un scénario
finding_paste_example = Docteur, Ingénieur, Espions
finding_read = Lire
