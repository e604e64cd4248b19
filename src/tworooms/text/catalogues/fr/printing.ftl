printing_players = Un paquet imprimé est prévu pour { $fewest } à { $most } joueurs.
printing_title = Two Rooms and a Boom : cartes pour { $players } joueurs
printing_advice = Imprime en taille réelle, recto verso sur le bord court. Découpe de ce côté.
printing_spare = Carte en trop. Ne la mets pas dans le paquet.
printing_band =
    { $colour ->
        [blue] Bleu
        [red] Rouge
        [grey] Gris
        [green] Vert
        [black] Noir
       *[unknown] Inconnu
    }
printing_leader = CHEF
printing_leader_of = { ROOM($room, "capitals") }
printing_leader_duty = Tiens cette carte bien en vue.
printing_chart_round = Manche
printing_chart_time = Durée
printing_chart_hostages = Otages, selon le nombre de joueurs
printing_chart_sent = Otages
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+
printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Édition veillée
       *[standard] Édition standard
    }
printing_rules_for = Règles pour { $players } joueurs
printing_deck_heading = Le paquet : { $count } cartes
printing_deck = { $copies }.
printing_copies = { $count } × { $card }
printing_credits = Two Rooms and a Boom est un jeu créé par Alan Gerding et Sean McCoy, édité par Tuesday Knight Games. Ces cartes ne sont pas officielles. Si le jeu te plaît, achète la boîte. Emblèmes, recolorés, de Lorc, Delapouite et d’autres sur game-icons.net, sous licence CC BY 3.0.
