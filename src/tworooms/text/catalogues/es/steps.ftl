steps_adds = Un paso más añade { FORM($cards, "a") }.
steps_none_left = No hay más pasos desde este mazo para { $players } jugadores. Vuelve a jugarlo o elige otras cartas.
steps_too_many_questions = Se consultaron demasiados mazos a la vez. Espera un momento.

steps_idea =
    .proof = Solo ellos pueden demostrar quiénes son.
    .trust = Ahora cada bando debe arriesgarse a compartir cartas una vez para ganar.
    .disguise = Un color compartido ya no es garantía.
    .company = Ahora hay quien juega sin equipo, y solo le importa en la sala de quién termina.
    .second_bomb = Cada bando tiene una segunda oportunidad.
    .reticence = Negarse a compartir ya no es prueba de culpa.
    .travel = A quién se envía importa ahora por sí mismo.
    .force = Ahora se puede obligar a compartir.
    .acting = Algunos jugadores tienen un papel que representar.
    .couple = A dos jugadores sin equipo les importa dónde termina el otro.
    .messengers = Ahora las noticias pueden viajar entre las salas.
    .mark = Ahora compartir cartas puede dejarte marca.
    .cure = Compartir cartas una vez puede dejarte marca, y otra, curarla.
    .hunt = Alguien sin equipo tiene que seguir la pista a otros.
    .tyranny = Un jugador vence a todos los demás, salvo que lo encuentren a tiempo.
    .politics = Hay más en juego en quién lidera.
    .swap = Un jugador puede terminar con una carta distinta de la que recibió.
    .missing = Nadie sabe qué carta quedó fuera del reparto.
    .partner = La primera vez que compartas puede sellar el destino de alguien.
    .sudden = Compartir con quien no debes puede terminar la partida.
    .immunity = Dos jugadores están a salvo de todos los poderes.
    .passion = El amor o el odio pueden sustituir el objetivo de un jugador.
    .doors = Los líderes ya no son los únicos que deciden quién se mueve.
    .plague = Un tercer bando crece con cada mordisco.

steps_fitted = El mazo se ajustó a { $players } jugadores.
steps_gains = Incorpora { FORM($cards, "a") }.
steps_drops = El mazo pierde { FORM($cards, "a") }.
steps_drops_many =
    { $count ->
        [one] El mazo pierde una carta.
       *[other] El mazo pierde { $count } cartas.
    }
steps_fewer_copies = Hay menos copias { FORM($cards, "de") }.
steps_plain_cards =
    { $count ->
        [0] No tiene cartas de equipo normales.
        [one] Tiene una carta de equipo normal.
       *[other] Tiene { $count } cartas de equipo normales.
    }
steps_showing =
    { $showing ->
        [none] Ahora las cartas son secretas.
        [card] Ahora se pueden mostrar cartas enteras, pero no solo colores.
       *[colour] Ahora se pueden mostrar colores, además de cartas enteras.
    }
steps_burying =
    { $bury ->
        [yes] Ahora se entierra una carta.
       *[no] Ya no se entierra ninguna carta.
    }
steps_rounds =
    { $count ->
        [one] Ahora hay una ronda.
       *[other] Ahora hay { $count } rondas.
    }
steps_hostages = Ahora los rehenes son { $counts }.
steps_timing = Las rondas tienen otra duración.
steps_no_opening = Ya no hay revelación inicial.
steps_odd_card = Si sobra un lugar, ahora es para { FORM($card, "the") }.
