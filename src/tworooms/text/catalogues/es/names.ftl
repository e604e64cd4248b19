names_card_blue_team = Azules, Miembro del Equipo Azul, Azul Normal, Azul Básico
names_card_red_team = Rojos, Miembro del Equipo Rojo, Rojo Normal, Rojo Básico
names_card_president = Presidenta
names_card_bomber = Dinamitero, Bombardera
names_card_gambler = Apostadora
names_card_doctor = Doctora
names_card_engineer = Ingeniera
names_card_nurse = Enfermero
names_card_daughter = Hija del Presidente
names_card_dr_boom = Doctor Boom, Doctor Bum, Dr. Bum
names_card_traveler = Viajera
names_card_ahab = Capitán Ahab
names_card_moby = Moby Dick
names_card_nuclear_tyrant = Tirano
names_card_security = Seguridad, Guardia de Seguridad
names_card_medic = Médico, Sanitario
names_card_intern = Pasante, Practicante
names_card_survivor = Sobreviviente
names_card_maid = Criada, Mucama, Sirvienta
names_card_private_eye = Detective Privado
names_card_mastermind = Mente Maestra
names_card_hot_potato = Patata Caliente
names_card_the_black = Oscuridad
names_card_yog_sothoth = Yog
names_plural_endings = s, es
names_articles = el, la, los, las, un, una

names_team_blue = azul, azules, 🔵, 🟦
names_team_red = rojo, roja, rojos, rojas, 🔴, 🟥
names_team_grey = gris, grises, neutral, neutrales
names_team_green = verde, verdes
names_pairs = par, pares, pareja, parejas, cada
names_joints = y, e, vs, contra, más, con
names_fillers = ambos, ambas, equipo, equipos, carta, cartas, color, colores, de, del, en, opcional, opcionales, número, nombre, rol, roles, cantidad, cant
names_people = jugadores, jugador, jugadoras, personas
names_left_out = no, ni, nunca, sin, excepto, salvo, menos, fuera, quitar, quitadas, quitados, eliminar, eliminadas, eliminados, omitir, prohibidas, prohibidos, excluir, excluidas, excluidos, descartadas, descartados
names_numbers = uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez

names_burying = enterrar, enterrada, enterrado

names_untitled = Cartas de la lista
names_line = línea { $line }
names_no_such_card = No existe la carta { $typed }.
names_nearest = La más parecida es { $card }.
names_more_unknown =
    { $count ->
        [one] Hay otra entrada que no se entiende.
       *[other] Hay otras { $count } entradas que no se entienden.
    }
names_which_colour = { $typed } existe en los dos colores. Escribe «{ $blue }» o «{ $red }».
names_wrong_colour = { CAPITAL(FORM($card, "the")) } no existe en el color que indica { $typed }.
names_odd_count = { $typed } no puede ser mitad azul y mitad rojo. Da una cantidad para cada color.
names_stray_count = No está claro a qué carta se refiere { $typed }. Escribe la cantidad junto al nombre, como en «2x Espía».
names_leaves_out = { $typed } parece excluir cartas. Pon solo las que entran.
names_two_editions = { CAPITAL(FORM($card, "the")) } solo está en la edición { $home }, y { FORM($other, "the") } no está en ella. Un mazo es de una sola edición.
names_no_cards = Aquí no se nombra ninguna carta. Sepáralas con líneas o comas, como en «Doctor, Ingeniero, Espías».
names_too_many = Una lista puede tener { $most } cartas como máximo.
names_too_long = Una lista puede tener { $most } caracteres como máximo.
