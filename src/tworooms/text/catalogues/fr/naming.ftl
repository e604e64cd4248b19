naming_in_lobby = Les salles se renomment entre les parties.
naming_too_long = Le nom d’une salle compte au plus { $most } caractères.
naming_alike = « { $name } » et « { $other } » se ressemblent trop. Donne à chaque salle un nom bien à elle.
naming_other_room = « { $name } » enverrait les gens dans l’autre salle. Essaie un autre nom.
naming_team_colour = « { $name } » fait penser à la salle d’un camp, or les deux camps sont dans les deux. Essaie un nom sans rouge ni bleu.
naming_told = Les salles : { ROOM("A", "bare") } (A) et { ROOM("B", "bare") } (B).
