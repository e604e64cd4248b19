workshop_wins_with_team =
    { $team ->
        [blue] Ganas si gana el equipo Azul.
        [red] Ganas si gana el equipo Rojo.
       *[either] Ganas si gana tu equipo.
    }
workshop_not_with_team = Perteneces a un equipo, pero no ganas solo porque él gane.
workshop_on_honour = Al final se te pregunta si ganaste. Ganas si dices que sí, bajo palabra de honor.
workshop_wins_if =
    { $needs ->
        [all] Ganas si al final se cumple todo esto:
        [any] Ganas si al final se cumple al menos una de estas cosas:
        [none] Ganas si al final no se cumple nada de esto:
        [not_all] Ganas si al final al menos una de estas cosas es falsa:
       *[this] Ganas si al final se cumple esto:
    }
workshop_group =
    { $needs ->
        [any] Se cumple al menos una de estas cosas:
        [none] No se cumple nada de esto:
        [not_all] Al menos una de estas cosas es falsa:
       *[all] Se cumple todo esto:
    }
workshop_with =
    { $so ->
        [yes] Estás en la misma sala que { FORM($card, "the") }.
       *[no] No estás en la misma sala que { FORM($card, "the") }.
    }
workshop_together =
    { $so ->
        [yes] { CAPITAL(FORM($card, "the")) } y { FORM($other, "the") } están en la misma sala.
       *[no] { CAPITAL(FORM($card, "the")) } y { FORM($other, "the") } están en salas distintas.
    }
workshop_shared =
    { $so ->
        [yes] Has compartido cartas con { FORM($card, "the") }.
       *[no] No has compartido cartas con { FORM($card, "the") }.
    }
workshop_outcome =
    { $outcome ->
        [blue] Ha ganado el equipo Azul.
        [red] Ha ganado el equipo Rojo.
       *[neither] No ha ganado ningún equipo.
    }
workshop_not_outcome =
    { $outcome ->
        [blue] El equipo Azul no ha ganado.
        [red] El equipo Rojo no ha ganado.
       *[neither] Ha ganado uno de los equipos.
    }
workshop_alive =
    { $so ->
        [yes] Sigues con vida.
       *[no] Has muerto.
    }
workshop_leader =
    { $so ->
        [yes] Lideras una sala.
       *[no] No lideras ninguna sala.
    }
workshop_stayed =
    { $so ->
        [yes] Nunca has salido de tu primera sala.
       *[no] Has salido de tu primera sala al menos una vez.
    }
workshop_hostage =
    { $count ->
        [1] Has sido rehén al menos una vez.
       *[other] Has sido rehén al menos { $count } veces.
    }
workshop_not_hostage =
    { $count ->
        [1] Nunca has sido rehén.
       *[other] Has sido rehén menos de { $count } veces.
    }
workshop_unheld = Si al final nadie tiene { FORM($cards, "the") }, pierdes aunque se cumpla lo demás.
workshop_starts = Empiezas en estado { FORM($condition, "as") }.
workshop_gives = Quien comparte cartas contigo entra en estado { FORM($condition, "as") }, y se le dice: «{ $meaning }»
workshop_absent = una carta que no está
    .the = una carta que no está
    .a = a una carta que no está
    .de = de una carta que no está
workshop_cleanses = Quien comparte cartas contigo pierde todos sus estados.
workshop_power = Tienes un poder:
workshop_power_uses =
    { $uses ->
        [once] Puedes usarlo una sola vez.
        [once_a_round] Puedes usarlo una vez por ronda.
       *[unlimited] Puedes usarlo una y otra vez.
    }
workshop_power_not_last = No puedes usarlo en la última ronda.
workshop_power_room =
    { $room ->
        [larger] Tu sala debe ser la más numerosa.
        [smaller] Tu sala debe ser la menos numerosa.
       *[even] Tu sala debe tener un número par de jugadores.
    }

workshop_power_of =
    .agent = Obligar a compartir, como el Agente
    .bouncer = Echar, como el Portero
    .cupid = Enamorar, como Cupido
    .enforcer = Hacer que dos compartan, como el Ejecutor
    .eris = Enemistar, como Eris
    .mayor = Votar doble, como el Alcalde
    .security = Retener a alguien, como el Guardia
    .tentaclese = Traer, como el Tentáculo
    .usurper = Usurpar el mando, como el Usurpador

workshop_never_wins = Esta carta nunca puede ganar.
workshop_never_loses = Esta carta nunca puede perder.
workshop_contradiction = Sus partes se contradicen.
workshop_tautology = Sus partes cubren todos los casos.
workshop_unless_converted = Solo puede cambiarlo un objetivo nuevo, por amor, odio o el mordisco de un zombi.
workshop_unless_alone = Sí pierde si otra carta gana en solitario.
workshop_fact_two_rooms = Solo hay dos salas.
workshop_fact_own_room = Una carta siempre está en la misma sala que ella misma.
workshop_fact_own_share = Nadie comparte cartas consigo mismo.
workshop_fact_one_outcome = Una partida tiene un solo resultado: gana el equipo Azul, gana el Rojo o no gana ninguno.
workshop_fact_a_team_wins = Con este mazo gana uno de los equipos, salvo que una carta gane en solitario.
workshop_fact_endings = Con este mazo, el resultado y quién muere dependen de dónde terminen { FORM($cards, "the") }.
workshop_fact_hostages_move = Un rehén cambia de sala.
workshop_fact_only_hostages_move = Con este mazo, solo los rehenes cambian de sala.
workshop_fact_hostage_counts = Ser rehén más veces incluye serlo menos veces.
workshop_fact_rounds =
    { $count ->
        [one] Esta partida tiene una ronda, así que nadie es rehén más de una vez.
       *[other] Esta partida tiene { $count } rondas, así que nadie es rehén más de { $count } veces.
    }
workshop_fact_leaders_stay = Quien es rehén en todas las rondas viaja en el último intercambio y no puede liderar después.
workshop_fact_cannot_share = { CAPITAL(FORM($card, "the")) } no puede compartir cartas, y nada en este mazo lo cambia.
workshop_fact_shares_once = Un jugador con paranoia solo comparte una vez, y nada en este mazo lo cambia.
workshop_fact_swaps = Quien comparte cartas con { FORM($card, "the") } entrega su propia carta.
workshop_fact_wins_at_once = Compartir cartas con { FORM($card, "the") } termina la partida, y esa carta gana en solitario.
workshop_fact_exchanged = Nadie tiene { FORM($card, "the") } al final, porque se canjea en la última ronda.
workshop_power_blocked = No puede usar su poder mientras esté en estado { FORM($condition, "as") }.
workshop_effect_blocked = Mientras esté en estado { FORM($condition, "as") }, no puede compartir cartas por voluntad propia, así que su efecto rara vez funcionará.
workshop_power_one_round = Su poder no se puede usar en la última ronda, y esta partida no tiene otra.
workshop_names_absent = Su objetivo nombra una carta que no está.
workshop_deck_needs = Un mazo con esta carta también necesita { FORM($cards, "a") }.

workshop_on_phones = Con un teléfono por persona, la app la arbitra.
workshop_on_one_phone = Con un solo teléfono, la app la reparte.
workshop_on_the_timer = Con el cronómetro y cartas impresas, la juzgan los propios jugadores.

workshop_trial =
    Juego de bots: ganó el { $percent } % de { $games ->
        [one] una partida
       *[other] { $games } partidas
    } entre { $players } bots (intervalo del 95 %: del { $low } % al { $high } %).
workshop_trial_on_honour =
    Los bots no pueden evaluar una carta que gana bajo palabra de honor, porque solo lanzan una moneda. Estuvo en juego en { $games ->
        [one] una partida
       *[other] { $games } partidas
    } entre { $players } bots.
workshop_trial_of_one = { CAPITAL(FORM($card, "the")) } ganó el { $percent } %.
workshop_trial_caveat = Las personas engañan y negocian, así que en tu grupo será distinto.
workshop_trial_added = El mazo de los bots también incluía { FORM($cards, "a") }.
workshop_trial_small_deck = No se pudo probar tu mazo con ella, así que los bots jugaron con uno pequeño.
workshop_trial_short_rounds = Las rondas de los bots se acortaron a { $minutes } minutos.
workshop_no_deck = No se pudo formar ningún mazo con esta carta. { $cause }
workshop_too_slow = Los bots no lograron terminar a tiempo una partida con esta carta. Reinténtalo en un momento.
workshop_too_many_checks = Son muchos cambios a la vez. Espera un momento.
workshop_too_many_trials = Son muchas partidas de bots. Reinténtalo en un minuto.
workshop_busy = Los bots están ocupados con otras cartas. Reinténtalo en un momento.
