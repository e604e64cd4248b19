decks_no_such_card = No existe la carta { $typed }.
decks_did_you_mean = ¿Querías decir «{ $meant }»?
decks_other_edition = { CAPITAL(FORM($card, "the")) } es de la edición { $home }, no de la edición { $edition }.
decks_more_unknown =
    { $count ->
        [one] A esta edición le falta además { $count } carta de las elegidas.
       *[other] A esta edición le faltan además { $count } cartas de las elegidas.
    }
decks_only_once = { CAPITAL(FORM($card, "the")) } solo puede estar una vez en el mazo, no { $count }.
decks_unequal_pair = Los equipos deben ser iguales, pero hay { $count } { FORM($card, "de") } y { $fewer } { FORM($twin, "de") }.
decks_needs_companions = { CAPITAL(FORM($card, "the")) } necesita { FORM($cards, "a") } en el mazo.
decks_clash = { CAPITAL(FORM($card, "the")) } no puede estar en un mazo con { FORM($other, "the") }.
decks_needs_burying = Hace falta una carta enterrada para jugar con { FORM($cards, "the") }.
decks_edition_buries_none = La edición { $edition } no tiene carta enterrada.
decks_burying_needs = Para enterrar una carta hay que incluir { FORM($cards, "a") }, que hacen de suplentes si se entierra { FORM($principals, "a") }.
decks_secret_opening = La revelación inicial no se puede jugar con cartas secretas.
decks_needs_showing = { CAPITAL(FORM($card, "the")) } no se puede usar con cartas secretas.
decks_needs_colours = { CAPITAL(FORM($card, "the")) } solo se puede usar si se permite mostrar colores.
decks_round_length = Una ronda dura de { $shortest } a { $longest } segundos.
decks_round_count =
    { $rounds ->
        [one] Hay { $rounds } ronda, pero la lista de duraciones tiene { $count }.
       *[other]
            { $count ->
                [one] Hay { $rounds } rondas, pero { $count } duración.
               *[other] Hay { $rounds } rondas, pero { $count } duraciones.
            }
    }
decks_hostage_rounds = Una partida tiene de 1 a { $most } rondas, pero la lista de rehenes tiene { $count }.
decks_no_hostage = Cada sala envía al menos a un rehén en cada ronda.
decks_too_many_hostages = Con { $players } jugadores en las salas, cada una puede enviar a { $most } como máximo, porque su líder se queda.
decks_not_odd_card = { CAPITAL(FORM($card, "the")) } no puede ocupar el lugar que sobra. Debe ser una carta gris que no necesite otra carta ni un ajuste.
decks_names_unknown = El objetivo { FORM($card, "de") } nombra una carta desconocida.
decks_too_few_for_cards =
    { $count ->
        [one] Falta { $count } jugador: con estas cartas, el mínimo es { $fewest }.
       *[other] Faltan { $count } jugadores: con estas cartas, el mínimo es { $fewest }.
    }
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Falta { $count } jugador: una partida requiere { $fewest } o más, sin contar a los Embajadores.
               *[other] Faltan { $count } jugadores: una partida requiere { $fewest } o más, sin contar a los Embajadores.
            }
       *[no]
            { $count ->
                [one] Falta { $count } jugador: una partida requiere { $fewest } o más.
               *[other] Faltan { $count } jugadores: una partida requiere { $fewest } o más.
            }
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Falta { $count } jugador: cinco rondas requieren { $fewest } o más, sin contar a los Embajadores.
               *[other] Faltan { $count } jugadores: cinco rondas requieren { $fewest } o más, sin contar a los Embajadores.
            }
       *[no]
            { $count ->
                [one] Falta { $count } jugador: cinco rondas requieren { $fewest } o más.
               *[other] Faltan { $count } jugadores: cinco rondas requieren { $fewest } o más.
            }
    }
decks_odd_place = Sobra un lugar, y { FORM($card, "the") } ya está en el mazo. Añade o quita una carta gris.

decks_no_colours = Aquí nunca se muestra solo el color, lo que quita la gracia { FORM($cards, "a") }.
decks_few_for_colours = Con menos de { $fewest } jugadores, los colores delatan enseguida a los equipos.
decks_hopeless_zombies = Los zombis nunca podrán ganar: necesitan a todos los jugadores, y un canje deja sin contagiar a quien reciba { FORM($cards, "the") }.
decks_idle_stand_ins = Sin carta enterrada, { FORM($cards, "the") } serán cartas de equipo normales.
decks_idle_healers = En este mazo nadie necesita la cura { FORM($cards, "de") }.
decks_hopeless_with_immune = Los zombis nunca podrán ganar: necesitan a todos los jugadores, y nada puede morder { FORM($cards, "a") }.
decks_one_round_powers = La única ronda es la última, así que nunca se podrá usar el poder { FORM($cards, "de") }.
decks_one_round_objective = Con una sola ronda, es imposible ganar con { FORM($cards, "the") }.
decks_too_few_exchanges = Hay muy pocas rondas para ser rehén tantas veces como pide el objetivo { FORM($cards, "de") }.
decks_nobody_loses_early = La derrota prematura no cambiará nada, porque ninguna carta de esta partida puede perder antes de tiempo.
decks_namesakes = Dos cartas distintas se llaman «{ $name }», y los jugadores podrían confundirlas.
decks_equal_rooms = Las salas serán iguales, así que nunca se podrá usar el poder { FORM($cards, "de") }.
decks_odd_rooms = Nunca se podrá usar el poder { FORM($cards, "de") }, porque ambas salas tendrán { $size } jugadores.

decks_fix_add = Añadir { FORM($cards, "a") }
decks_fix_drop = Quitar { FORM($cards, "a") }
decks_fix_drop_many = Quitar esas { $count } cartas
decks_fix_drop_unknown =
    { $several ->
        [yes] Quitarlas
       *[no] Quitarla
    }
decks_fix_edition = Jugar la edición { $edition }
decks_fix_use = Usar { FORM($card, "the") }
decks_fix_keep_one = Dejar una
decks_fix_of_each = Usar { $count } de cada una
decks_fix_bury = Enterrar una carta
decks_fix_bury_and_add = Enterrar una carta y añadir { FORM($cards, "a") }
decks_fix_bury_none = No enterrar ninguna
decks_fix_allow_showing = Permitir mostrar
decks_fix_allow_colours = Permitir mostrar colores
decks_fix_whole_cards = Mostrar solo cartas enteras
decks_fix_whole_cards_without = Mostrar solo cartas enteras y quitar { FORM($cards, "a") }
decks_fix_skip_opening = Omitir la revelación inicial
decks_fix_lengths = Usar { $lengths } segundos
decks_fix_classic_times = Usar los tiempos clásicos
decks_fix_hostages = Enviar { $counts }
decks_fix_usual_hostages = Jugar las tres rondas de siempre
decks_fix_odd_card = Dar ese lugar { FORM($card, "a") }
decks_fix_no_premature_loss = Jugar sin derrota prematura
decks_fix_three_rounds = Jugar tres rondas
decks_fix_basic = Jugar con las cartas básicas
decks_fix_basic_three_rounds = Jugar con las cartas básicas y tres rondas

decks_victory_by_room = El equipo Rojo gana si { FORM($bomber, "the") } termina en la misma sala que { FORM($protected, "the") }. Si no, gana el Azul.
decks_victory_either = Al final, { FORM($bomber, "the") } hace explotar su sala. El equipo Azul gana si sobrevive { FORM($protected, "the") }. El Rojo solo gana si mueren ambos.
decks_victory_or_neither = Al final, { FORM($bomber, "the") } hace explotar su sala. El equipo Azul gana si sobrevive { FORM($protected, "the") }. Si no, gana el Rojo si explotó una bomba; de lo contrario, no gana ninguno.
decks_victory_by_life = Al final, { FORM($bomber, "the") } hace explotar su sala. El equipo Azul gana si sobrevive { FORM($protected, "the") }; si no, gana el Rojo.
decks_stand_ins = Una carta enterrada tiene suplente: { $pairs }.
decks_stand_in = { FORM($card, "the") } por { FORM($buried, "the") }
decks_sudden_win = El equipo { $side } gana al instante si { FORM($card, "the") } comparte cartas con { FORM($other, "the") }.
decks_wins_alone = { CAPITAL(FORM($card, "the")) } gana en solitario si nunca comparte cartas con { FORM($cards, "the") }.
decks_wins_at_once =
    { $on ->
        [card] { CAPITAL(FORM($card, "the")) } gana en solitario, al instante, si comparte cartas con alguien.
        [colour] { CAPITAL(FORM($card, "the")) } gana en solitario, al instante, si comparte colores con alguien.
       *[either] { CAPITAL(FORM($card, "the")) } gana en solitario, al instante, si comparte cartas o colores con alguien.
    }
decks_own_objectives = Con { FORM($cards, "the") } se pertenece a un equipo, pero solo se gana como dice la carta.
decks_only_envoys = Solo { FORM($cards, "the") } pueden mostrar sus cartas.
decks_dies_without = { CAPITAL(FORM($card, "the")) } muere si no comparte cartas con { FORM($helper, "the") }.
decks_second_life = El equipo Azul también gana si sobrevive { FORM($card, "the") }.
decks_dud_without = La bomba falla, salvo que { FORM($card, "the") } comparta cartas con { FORM($helper, "the") }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] Si la bomba no alcanza { FORM($quarry, "a") } o falla, { FORM($card, "the") } hace explotar su propia sala.
       *[no] Si la bomba no alcanza { FORM($quarry, "a") }, también explota { FORM($card, "the") }.
    }
decks_sober_card = Se aparta una carta, y { FORM($card, "the") } la recibe al empezar la última ronda.
decks_odd_card = { CAPITAL(FORM($card, "the")) } ocupa el lugar que sobra.
decks_foolish_cancels = El estado de ingenuidad anula el { FORM($conditions, "as") }, y no queda ninguno de los dos.
decks_calls =
    { $count ->
        [1] Antes de revelar ninguna carta, { FORM($cards, "the") } hace su anuncio en voz alta.
       *[other] Antes de revelar ninguna carta, se hacen los anuncios en voz alta y en este orden: { FORM($cards, "the") }.
    }
decks_second_chances = Quien juegue con { FORM($cards, "the") } y haya perdido antes de la última ronda anuncia el resultado, justo después del Apostador, si lo hay.
decks_honour_calls = Por último, quien juegue con { FORM($cards, "the") } dice, bajo palabra de honor, si ganó.

decks_bury = Mezcla y entierra una carta sin mirarla.
decks_bury_from_rest = Saca { FORM($cards, "the") }. Mezcla el resto y entierra una carta sin mirarla. Devuelve al mazo lo que sacaste.
decks_set_aside = Saca { FORM($cards, "the") }. Mezcla el resto y aparta una carta sin mirarla, para { FORM($card, "the") }. Devuelve al mazo lo que sacaste.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Comodín

decks_level =
    { $level ->
        [1] fácil
        [2] media
       *[3] difícil
    }
decks_disguise = { $team }, se ve { $colour }
decks_comes_with = Viene con { FORM($cards, "the") }.
decks_not_with = Incompatible con { FORM($cards, "the") }.
decks_with_burying = Necesita una carta enterrada.
decks_with_colours = Necesita que se muestren colores.

decks_deal_headcount = Es para { $planned } jugadores, no para { $count }.
decks_deal_needs_one = El mazo necesita una carta de { $card }, pero tiene { $count }.
decks_deal_unequal_teams = Los equipos deben ser iguales, pero el mazo tiene { $blues } de { $blue } y { $reds } de { $red }.
decks_deal_unequal_sides = Los equipos deben ser iguales, pero el Azul tiene { $blues } cartas y el Rojo, { $reds }.
decks_deal_not_buriable = Aquí no se puede enterrar { FORM($card, "a") }.
decks_deal_buried_unasked = Hay una carta enterrada, pero el ajuste «bury» no es true.
decks_deal_none_buried = El ajuste «bury» es true, pero no se indica ninguna carta enterrada.
decks_deal_needs_sober = Hace falta una carta sobria para { FORM($cards, "the") }.
decks_deal_no_drunk = Hay una carta sobria, pero ningún Borracho que la reciba.
decks_deal_not_sober = { CAPITAL(FORM($card, "the")) } no puede ser la carta sobria.
decks_deal_room =
    { $roams ->
        [yes] { CAPITAL(FORM($card, "the")) } no pertenece a ninguna sala.
       *[no] { CAPITAL(FORM($card, "the")) } debe estar en la sala A o en la B.
    }
decks_deal_unequal_rooms = Las salas pueden diferir en un jugador, pero A tiene { $a } y B tiene { $b }.

decks_one_phone_shares = { CAPITAL(FORM($card, "the")) } necesita que la app vea cada vez que se comparte, y con un solo teléfono no lo ve.
decks_one_phone_powers = { CAPITAL(FORM($card, "the")) } tiene un poder, y la app debe ver cómo se usa.
decks_one_phone_leaders = { CAPITAL(FORM($card, "the")) } necesita que la app siga a los líderes, y con un solo teléfono no lo hace.
decks_one_phone_secrets = { CAPITAL(FORM($card, "the")) } debe conocer en secreto su nueva carta en plena partida.
decks_fix_remove = Quitar { FORM($cards, "a") }
decks_fix_remove_such = Quitar esas cartas
