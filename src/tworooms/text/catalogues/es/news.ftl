news_shown_card =
    { $how ->
        [share] { $name } compartió: { FORM($face, "the") }.
        [private] { $name } te mostró: { FORM($face, "the") }.
        [public] { $name } mostró a la sala: { FORM($face, "the") }.
        [power] { $name } usó un poder: { FORM($face, "the") }.
       *[face_up] { $name } tiene su carta boca arriba: { FORM($face, "the") }.
    }
news_shown_colour =
    { $how ->
        [share] { $name } compartió: { $face }.
        [private] { $name } te mostró: { $face }.
       *[public] { $name } mostró a la sala: { $face }.
    }
news_shared_blind = Compartiste con { $name } y no viste nada.
news_shown_blind = { $name } mostró algo que no puedes ver.
news_declined = { $name } no aceptó.
news_passed = { $name } pasó.

news_swapped = Hubo canje de cartas: ahora eres { FORM($card, "the") }.
news_took_card_aside = Se te pasó la borrachera: ahora eres { FORM($card, "the") }.
news_other_took_card_aside = A alguien se le pasó la borrachera. Tu carta sigue igual.
news_lost_early = El objetivo de tu carta ya es inalcanzable, así que tiene otro: anuncia el resultado tras el último intercambio.
news_not_lost_early = Ahora se sustituyen algunos objetivos inalcanzables. El tuyo sigue como estaba.
news_gained =
    { $id ->
        [zombie] ¡Te mordieron!
       *[other] Ahora estás en estado { FORM($condition, "as") }.
    }
news_lost = Ya no estás en estado { FORM($condition, "as") }.
news_love = Ahora amas a { $name }.
news_hate = Ahora odias a { $name }.

news_leader =
    { $how ->
        [voted] { $name } es líder por votación.
        [handed] { $name } tomó el relevo como líder.
        [usurped] { $name } usurpó el mando.
        [drawn] { $name } es líder por sorteo.
       *[appointed] { $name } lidera la sala.
    }
news_unseated = { $name } derrocó a { $unseated } y tiene el mando.
news_no_leader = La sala se quedó sin líder.
news_lead_refused = { $name } rechazó el mando.
news_hitch =
    { $hitch ->
        [face_up] Mostraste tu carta, pero nadie compartió: una carta boca arriba no se comparte.
        [seized] Pusiste tu carta boca arriba, pero no lideras: el mando ya estaba usurpado.
        [no_voting] Usaste tu poder, pero nadie puede votar mientras el mando siga usurpado.
        [cancelled] Los dos equipos usaron aquí este poder, así que ningún voto cuenta doble esta ronda.
        [doubled_already] Usaste tu poder, pero tu voto ya contaba doble.
        [held] Pusiste tu carta boca arriba, pero esa persona ya estaba bajo custodia.
        [leads] Pusiste tu carta boca arriba, pero a un líder no se le puede enviar de todos modos.
       *[too_few] Pusiste tu carta boca arriba, pero quedan muy pocos libres, así que aún pueden enviar a esa persona.
    }
news_held = { $name } está bajo custodia: no se le puede enviar esta ronda.
news_named = { $name } predice que enviarán a { $named } en el último intercambio.
news_bounced = { $name } se va de inmediato a { ROOM($room) }.

news_time_added = El anfitrión añadió { $seconds } segundos.
news_early_bell = El anfitrión tocó la campana antes de tiempo.
news_away = El anfitrión marcó a { $name } como ausente.
news_back = { $name } está de vuelta.
news_leader_ensured = El anfitrión se aseguró de que { ROOM($room) } tuviera líder.
news_moved_on =
    { $room ->
        [none] El anfitrión intervino para no esperar más un anuncio.
       *[other] El anfitrión intervino en { ROOM($room) }.
    }
