evening_feat_won_alone =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, a battu tout le monde et gagné en solo.
       *[no] { CAPITAL(FORM($card, "the")) } a battu tout le monde et gagné en solo.
    }
evening_feat_contagion_won = De morsure en morsure, il n’est resté que des zombies.
evening_feat_ended_it =
    { $named ->
        [yes] { $name } ({ $card }) a trouvé { FORM($other, "the") }, et fini la partie d’un seul partage.
       *[no] { CAPITAL(FORM($card, "the")) } a trouvé { FORM($other, "the") }, et fini la partie d’un seul partage.
    }
evening_feat_delivered = Au tout dernier échange, { $name } a porté la bombe chez { FORM($other, "the") }.
evening_feat_escaped = Au tout dernier échange, { $name }, { FORM($card, "the") }, a semé { FORM($other, "the") }.
evening_feat_walked_in = Au tout dernier échange, on a envoyé { $name }, { FORM($card, "the") }, droit sur { FORM($other, "the") }.
evening_feat_long_shot = { $name }, { FORM($card, "the") }, n’avait qu’un essai, et a vu juste.
evening_feat_dud =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, a fini avec un pétard mouillé, faute d’un partage avec { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } a fini avec un pétard mouillé, faute d’un partage avec { FORM($other, "the") }.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, a succombé faute d’un partage avec { FORM($other, "the") }.
       *[no] { CAPITAL(FORM($card, "the")) } a succombé faute d’un partage avec { FORM($other, "the") }.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }, { FORM($card, "the") }, a annoncé le bon résultat.
       *[no] { CAPITAL(FORM($card, "the")) } a annoncé le bon résultat.
    }
evening_record_streak =
    { $people ->
        [one] { $names } a gagné { $count } de ses parties d’affilée.
       *[other] { $names } ont gagné { $count } de leurs parties d’affilée.
    }
evening_record_hostage =
    { $people ->
        [one] { $names } a été otage { $count } fois.
       *[other] { $names } ont été otages { $count } fois par tête.
    }
evening_record_partners =
    { $people ->
        [one] { $names } a partagé avec { $count } personnes en une seule partie.
       *[other] { $names } ont partagé avec { $count } personnes par tête en une seule partie.
    }
