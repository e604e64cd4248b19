story_player = { $name } ({ $card })

story_dealt = Se repartieron las cartas.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = Sin sala: { $players }.
story_buried = Carta enterrada: { FORM($card, "the") }.
story_set_aside = Carta apartada: { FORM($card, "the") }.

story_leader =
    { $how ->
        [appointed] { $by } nombró a { $leader } líder de { ROOM($room) }.
        [handed] { $by } cedió el mando de { ROOM($room) } a { $leader }.
        [voted] { $leader } obtuvo el mando de { ROOM($room) } con el voto de { $by }.
        [usurped] { $leader } usurpó el mando de { ROOM($room) }.
       *[drawn] { $leader } obtuvo el mando de { ROOM($room) } por sorteo.
    }
story_leader_replaced =
    { $how ->
        [voted] { $leader } obtuvo el mando de { ROOM($room) } con el voto de { $by }, y derrocó a { $unseated }.
        [usurped] { $leader } usurpó el mando de { ROOM($room) } y derrocó a { $unseated }.
       *[other] { story_leader }
    }
story_leader_lost = { ROOM($room, "subject") } se quedó sin líder.

story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] { $players } compartieron cartas a la fuerza.
               *[colour] { $players } compartieron colores a la fuerza.
            }
       *[no]
            { $what ->
                [card] { $players } compartieron cartas.
               *[colour] { $players } compartieron colores.
            }
    }
story_declined = { $player } no aceptó compartir con { $asker }.
story_showed =
    { $what ->
        [card] { $player } mostró su carta a { $to }.
       *[colour] { $player } mostró su color a { $to }.
    }
story_showed_room =
    { $what ->
        [card] { $player } mostró su carta a la sala.
       *[colour] { $player } mostró su color a la sala.
    }

story_power = { $player } usó su poder.
story_power_on = { $player } usó su poder sobre { $targets }.
story_held = { $player } quedó bajo custodia en { ROOM($room) }.
story_named = { $player } predijo que enviarían a { $named }.
story_lost_early = { $player } ya había perdido, y pasó a tener que anunciar el resultado.
story_no_longer = { $player } dejó de estar en estado { FORM($conditions, "as") }.
story_became = { $player } entró en estado { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } se enamoró de { $partner }.
       *[no] { $player } empezó a odiar a { $partner }.
    }
story_sobered = A { $name } se le pasó la borrachera y recibió la carta { $card }.
story_got_card = { $name } recibió la carta { $card } de manos de { $giver }.

story_bounced = Echaron a { $player } de { ROOM($room) }.
story_pulled = Se llevaron a { $player } de { ROOM($room) }.
story_sent = { ROOM($room, "subject") } envió a { $players }.

story_paused = Se pausó la partida.
story_resumed = Se reanudó la partida.
story_time_added =
    { $seconds ->
        [one] El anfitrión añadió { $seconds } segundo.
       *[other] El anfitrión añadió { $seconds } segundos.
    }
story_away = Se marcó a { $player } como ausente.
story_back = { $player } volvió.
story_leader_ensured = El anfitrión se aseguró de que { ROOM($room) } tuviera líder.
story_moved_room_on = El anfitrión intervino en { ROOM($room) }.
story_moved_call_on = El anfitrión intervino en un anuncio.
story_refused =
    { $by_host ->
        [yes] Se rechazó el paso { $step } ({ $action }, del anfitrión): { $reason }
       *[no] Se rechazó el paso { $step } ({ $action }, de { $name }): { $reason }
    }

story_decided_by_share = Al compartir, la partida terminó en el acto.
story_otherwise_outcome =
    { $outcome ->
        [blue] Sin esto, y con todo lo demás igual, habría ganado el equipo Azul.
        [red] Sin esto, y con todo lo demás igual, habría ganado el equipo Rojo.
       *[neither] Sin esto, y con todo lo demás igual, no habría ganado ningún equipo.
    }
story_otherwise = Sin esto, y con todo lo demás igual, la partida habría tenido otros ganadores.
story_no_turning_point = Ningún momento destaca sobre los demás.
story_kept_clear = { CAPITAL(FORM($card, "the")) } ganó por lo que nunca ocurrió: compartir cartas con { FORM($cards, "the") }.
story_never_turned =
    { $together ->
        [yes] { CAPITAL(FORM($pair, "the")) } estuvieron en la misma sala desde el reparto hasta el final.
       *[no] { CAPITAL(FORM($pair, "the")) } estuvieron en salas distintas desde el reparto hasta el final.
    }
