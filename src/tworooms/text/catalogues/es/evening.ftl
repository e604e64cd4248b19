evening_feat_won_alone =
    { $named ->
        [yes] { $name } venció a todos y ganó en solitario con { FORM($card, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } venció a todos y ganó en solitario.
    }
evening_feat_contagion_won = Los mordiscos se sucedieron hasta que solo quedaron zombis.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) encontró { FORM($other, "a") } y le bastó compartir para terminar la partida.
       *[no] { CAPITAL(FORM($card, "the")) } encontró { FORM($other, "a") } y le bastó compartir para terminar la partida.
    }
evening_feat_delivered = En el último intercambio, { $name } le llevó la bomba { FORM($other, "a") }.
evening_feat_escaped = En el último intercambio, { $name }, { FORM($card, "the") }, escapó { FORM($other, "de") }.
evening_feat_walked_in = En el último intercambio, enviaron a { $name }, { FORM($card, "the") }, justo adonde estaba { FORM($other, "the") }.
evening_feat_long_shot = { $name }, { FORM($card, "the") }, tenía un solo intento y acertó.
evening_feat_dud =
    { $named ->
        [yes] A { $name }, { FORM($card, "the") }, le falló la bomba por no compartir con { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "a")) } le falló la bomba por no compartir con { FORM($other, "the") }.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, murió por no compartir con { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } murió por no compartir con { FORM($other, "the") }.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, acertó el resultado.
       *[no] { CAPITAL(FORM($card, "the")) } acertó el resultado.
    }

evening_record_streak =
    { $people ->
        [one] { $names } ganó { $count } de sus partidas seguidas.
       *[other] { $names } ganaron { $count } de sus partidas seguidas, por cabeza.
    }
evening_record_hostage =
    { $people ->
        [one] { $names } fue rehén { $count } veces.
       *[other] { $names } fueron rehenes { $count } veces por cabeza.
    }
evening_record_partners =
    { $people ->
        [one] { $names } compartió con { $count } personas en una sola partida.
       *[other] { $names } compartieron con { $count } personas por cabeza en una sola partida.
    }
