hints_asked = Accepte, et chacun voit. Ou refuse.
hints_pick = Tu es chef : coche qui change de salle.
hints_bell = Les chefs envoient des otages. Toi, peut-être.
hints_card = Maintiens « Ma carte » pour voir qui tu es.
hints_appoint = Le chef choisit qui change de salle.
hints_share = Partage de cartes : maintiens un nom, glisse en haut.
hints_seen = Maintiens « Vu » pour tout revoir.
hints_vote = Changer de chef ? Touche un nom et vote.
