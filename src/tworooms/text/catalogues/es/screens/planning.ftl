planning_players = Vista previa para
planning_one_fewer = Vista previa con uno menos
planning_one_more = Vista previa con uno más
planning_back = Volver a los presentes
planning_ready = Listo para { $players }.
planning_places_left =
    { $left ->
        [0] Si son { $players } · sin lugares libres
        [one] Si son { $players } · { $left } lugar libre
       *[other] Si son { $players } · { $left } lugares libres
    }
planning_also_changes = No solo cambian tus cartas:
planning_change =
    { $setting ->
        [edition] La edición cambia a: { $now }.
        [rounds] Las rondas cambian a: { $now }.
        [timing] El reloj cambia a: { $now }.
       *[showing] Lo que se muestra cambia a: { $now }.
    }
planning_odd_card_changes = Cambia la carta impar.
planning_turned_on = Se activa: { $options }.
planning_turned_off = Se desactiva: { $options }.
planning_use_in_party = Usarlo en el grupo { $code }
planning_use_in_game = Usarlo en tu partida abierta
planning_party_is_playing = Ese grupo está en plena partida. Vuelve a abrir este enlace cuando esté en el vestíbulo.
planning_kept_by_server = La computadora que ejecuta el juego guarda una copia, así que no se pierden si cambia su dirección.
