printing_players = Un mazo impreso es para entre { $fewest } y { $most } jugadores.
printing_title = Two Rooms and a Boom: cartas para { $players } jugadores
printing_advice = Imprime a tamaño real y a doble cara, girando por el borde corto. Recorta por esta cara.
printing_spare = De repuesto. Déjala fuera del mazo.
printing_band =
    { $colour ->
        [blue] Azul
        [red] Rojo
        [grey] Gris
        [green] Verde
        [black] Negro
       *[unknown] Desconocido
    }

printing_leader = LÍDER
printing_leader_of = DE { ROOM($room, "capitals") }
printing_leader_duty = Sostenla a la vista de todos.

printing_chart_round = Ronda
printing_chart_time = Tiempo
printing_chart_hostages = Rehenes, según el número de jugadores
printing_chart_sent = Rehenes
printing_chart_range = { $fewest }–{ $most }
printing_chart_or_more = { $fewest }+

printing_logo =
    .top = TWO ROOMS
    .middle = AND A
    .bottom = BOOM
printing_edition =
    { $edition ->
        [parlour] Edición de salón
       *[standard] Edición estándar
    }
printing_rules_for = Reglas para { $players } jugadores
printing_deck_heading = El mazo: { $count } cartas
printing_deck = { $copies }.
printing_copies = { $count } × { $card }
printing_credits = Two Rooms and a Boom es un diseño de Alan Gerding y Sean McCoy, publicado por Tuesday Knight Games. Estas cartas no son oficiales. Si te gusta el juego, compra la caja. Emblemas, recoloreados, de Lorc, Delapouite y otros en game-icons.net, con licencia CC BY 3.0.
