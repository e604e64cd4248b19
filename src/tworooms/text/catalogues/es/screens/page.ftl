page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = El mazo, el reloj y un árbitro para un juego de fiesta.
page_not_loaded = El juego no se ha cargado
page_needs_script = Necesita JavaScript. Actívalo, por favor.
page_needs_browser = Necesita Chrome { $chrome }, Firefox { $firefox }, Safari o iOS { $safari }, o una versión posterior. Si este navegador es más antiguo, actualízalo o usa otro dispositivo.
page_slow_network = Si es lo bastante reciente, puede que la red vaya lenta. Espera un momento o recarga la página.
