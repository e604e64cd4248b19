rules_teams = Todos tienen una carta secreta. Azul y Rojo son equipos, y una carta sin equipo dice cómo gana.
rules_two_teams = Todos tienen una carta secreta, que los pone en el equipo Azul o en el Rojo.
rules_rooms = Se juega en dos salas. Nadie puede hablar con la otra sala ni escuchar lo que dice.
rules_talk = Puedes decir lo que quieras, sea verdad o no.
rules_share = Si quieres pruebas, pide compartir: si la otra persona acepta, tú le muestras y ella te muestra.
rules_leaders = Lidera la sala el primer jugador al que nombre otra persona. Cuando más de la mitad de la sala vota por otro, este toma el mando.
rules_exchange = Al terminar una ronda, cada líder envía rehenes a la otra sala, pero nunca a sí mismo.
rules_basic_victory = Tras el último intercambio, el Bombardero hace explotar su sala. Si el Presidente está en ella, gana el equipo Rojo. Si no, gana el Azul.

rules_who_goes = Los líderes eligen quién se va, pero nunca a sí mismos.
rules_principals =
    { $edition ->
        [parlour] El equipo Azul tiene un VIP que proteger. El Rojo tiene un Bombardero.
       *[standard] El equipo Azul tiene un Presidente que proteger. El Rojo tiene un Bombardero.
    }
rules_your_card =
    { $mode ->
        [timer] Mira tu carta cuando nadie más pueda verla.
        [one_phone] El teléfono pasa de mano en mano y muestra a cada jugador su carta y su sala.
       *[phones] Tu carta está en tu teléfono. Mantenla pulsada para leerla.
    }

rules_tap_to_share = Para pedirlo, toca un nombre.
rules_tap_to_vote = Para nombrar o votar, toca un nombre.
rules_tick_to_send = El líder marca sus nombres. Si te envían, tu teléfono te dice adónde ir.

rules_deal = Mezcla el mazo y da a cada jugador una carta boca abajo.
rules_split = Divide a los jugadores al azar en dos mitades, una para { ROOM("A") } y otra para { ROOM("B") }.
rules_leader_cards = Pon una carta de líder en cada sala.
rules_pointing = Para nombrar o votar, señala con el dedo.
rules_abdication = Un líder puede ofrecer el mando a otro jugador, que no puede devolvérselo esa ronda.
rules_crossing = Una vez señalados, los rehenes no se cambian. Los líderes se reúnen entre las salas y los rehenes cruzan a la vez. Luego empieza la siguiente ronda.
rules_audience = Puedes mostrar tu carta a un jugador o a toda la sala.
rules_colour_band = Para mostrar solo tu color, tapa todo lo que hay debajo de la franja.
rules_powers = Para usar un poder, muestra tu carta. Si te obligan a compartir, no valen la timidez, el recato ni otros estados parecidos.
rules_swaps = Una carta canjeada empieza de cero: no cuenta para ella nada de lo compartido antes.
rules_reveal = Tras el último intercambio, revelen todas las cartas para ver quién ganó.
rules_go = Ahora vayan a sus salas.

rules_rounds_untimed =
    { $rounds ->
        [1] Una ronda sin reloj: termina cuando ambos líderes están listos.
        [3] Tres rondas sin reloj: cada una termina cuando ambos líderes están listos.
        [5] Cinco rondas sin reloj: cada una termina cuando ambos líderes están listos.
       *[other] { $rounds } rondas sin reloj: cada una termina cuando ambos líderes están listos.
    }
rules_rounds_equal_minutes =
    { $minutes ->
        [one]
            { $rounds ->
                [1] Una ronda de { $minutes } minuto.
                [3] Tres rondas de { $minutes } minuto cada una.
                [5] Cinco rondas de { $minutes } minuto cada una.
               *[other] { $rounds } rondas de { $minutes } minuto cada una.
            }
       *[other]
            { $rounds ->
                [1] Una ronda de { $minutes } minutos.
                [3] Tres rondas de { $minutes } minutos cada una.
                [5] Cinco rondas de { $minutes } minutos cada una.
               *[other] { $rounds } rondas de { $minutes } minutos cada una.
            }
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] Una ronda de { $lengths } segundos.
        [3] Tres rondas de { $lengths } segundos cada una.
        [5] Cinco rondas de { $lengths } segundos cada una.
       *[other] { $rounds } rondas de { $lengths } segundos cada una.
    }
rules_rounds_minutes =
    { $rounds ->
        [3] Tres rondas, de { $lengths } minutos.
        [5] Cinco rondas, de { $lengths } minutos.
       *[other] { $rounds } rondas, de { $lengths } minutos.
    }
rules_rounds_seconds =
    { $rounds ->
        [3] Tres rondas, de { $lengths } segundos.
        [5] Cinco rondas, de { $lengths } segundos.
       *[other] { $rounds } rondas, de { $lengths } segundos.
    }
rules_one_hostage = Tras cada ronda, cada líder envía a un rehén a la otra sala.
rules_hostages_once =
    { $count ->
        [1] Al terminar, cada líder envía a un rehén a la otra sala.
       *[other] Al terminar, cada líder envía a { $count } rehenes a la otra sala.
    }
rules_hostage_counts = Ronda a ronda, cada líder envía a { $counts } rehenes al otro lado.
rules_pick_before_bell = Los líderes deben elegir a sus rehenes antes de la campana.
rules_showing =
    { $showing ->
        [none] Las cartas son secretas: di lo que quieras, pero no muestres nada.
        [card] Puedes mostrar tu carta entera, pero no su color por separado.
       *[colour] Puedes mostrar tu carta entera o solo su color.
    }
rules_variation_public_talk = Nada de susurros: toda la sala debe poder oír lo que digas.
rules_variation_new_leader = Tras cada intercambio, ambas salas deben elegir un líder distinto.
rules_variation_opening_reveal = Antes de cada ronda, por turnos, cada jugador muestra su carta a la sala o pasa.
rules_variation_premature_loss = Algunas cartas grises pueden perder antes de la última ronda. Quienes las tengan pueden entonces anunciar el resultado, como el Apostador.
rules_buried_card = Una carta del mazo está enterrada: nadie la tiene y nadie sabe cuál es.
rules_ambassadors = Todos saben quiénes son los Embajadores, que no pertenecen a ninguna sala. Pueden hablar en ambas.
rules_zombies_win =
    { $need ->
        [everyone] Los zombis dejan sus equipos y solo ganan si todos los jugadores son zombis.
       *[survivors] Los zombis dejan sus equipos y solo ganan si todos los supervivientes son zombis.
    }
rules_love_and_hate = Los jugadores que se aman solo ganan si terminan juntos; los que se odian, si terminan separados.

rules_page_teams = Dos equipos secretos
rules_page_rooms = Dos salas
rules_page_talk =
    { $showing ->
        [none] Habla y engaña
       *[other] Habla, engaña, comparte
    }
rules_page_leaders = Elijan un líder
rules_page_exchange = Intercambien rehenes
rules_page_victory = Bum
rules_page_cards = También en el mazo
rules_page_short = El juego en breve

rules_heading_aim = El objetivo
rules_heading_setting_up = Preparación
rules_heading_round = Cada ronda
rules_heading_in_force = En esta partida
rules_heading_showing = Mostrar
rules_heading_end = El final
