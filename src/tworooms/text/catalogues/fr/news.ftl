news_shown_card =
    { $how ->
        [share] { $name } a partagé : { FORM($face, "the") }.
        [private] { $name } t’a montré : { FORM($face, "the") }.
        [public] { $name } a montré à la salle : { FORM($face, "the") }.
        [power] { $name } a utilisé un pouvoir : { FORM($face, "the") }.
       *[face_up] { $name } joue face visible : { FORM($face, "the") }.
    }
news_shown_colour =
    { $how ->
        [share] { $name } a partagé : { $face }.
        [private] { $name } t’a montré : { $face }.
       *[public] { $name } a montré à la salle : { $face }.
    }
news_shared_blind = Tu as partagé avec { $name }, sans rien voir.
news_shown_blind = { $name } a montré quelque chose que tu ne peux pas voir.
news_declined = { $name } a refusé.
news_passed = { $name } a passé son tour.
news_swapped = Troc de cartes : tu es maintenant { FORM($card, "the") }.
news_took_card_aside = Tu as dessoûlé : tu es maintenant { FORM($card, "the") }.
news_other_took_card_aside = Quelqu’un a dessoûlé. Ta carte ne change pas.
news_lost_early = L’objectif de ta carte est hors d’atteinte. En voici un autre : annoncer le résultat après le dernier échange.
news_not_lost_early = Certains objectifs hors d’atteinte sont maintenant remplacés. Le tien ne change pas.
news_gained =
    { $id ->
        [zombie] Tu t’es fait mordre !
       *[other] Tu es maintenant { FORM($condition, "as") }.
    }
news_lost = Tu n’es plus { FORM($condition, "as") }.
news_love = Tu es maintenant en couple avec { $name }.
news_hate = Tu es maintenant en guerre avec { $name }.
news_leader =
    { $how ->
        [voted] Le vote désigne { $name } comme chef.
        [handed] { $name } reprend les commandes.
        [usurped] { $name } a usurpé les commandes.
        [drawn] Le sort désigne { $name } comme chef.
       *[appointed] { $name } dirige la salle.
    }
news_unseated = { $name } a renversé { $unseated }, et devient chef.
news_no_leader = La salle a perdu son chef.
news_lead_refused = { $name } a refusé les commandes.
news_hitch =
    { $hitch ->
        [face_up] Tu as montré ta carte, mais il n’y a pas eu de partage : une carte face visible ne se partage pas.
        [seized] Ta carte est face visible, mais tu n’es pas chef : les commandes étaient déjà usurpées.
        [no_voting] Tu as utilisé ton pouvoir, mais personne ne vote tant que les commandes sont usurpées.
        [cancelled] Les deux camps ont utilisé ce pouvoir ici : aucune voix ne compte double cette manche.
        [doubled_already] Tu as utilisé ton pouvoir, mais ta voix comptait déjà double.
        [held] Ta carte est face visible, mais cette personne était déjà sous garde.
        [leads] Ta carte est face visible, mais un chef ne part jamais de toute façon.
       *[too_few] Ta carte est face visible, mais trop peu d’autres joueurs sont libres : cette personne peut quand même partir.
    }
news_held = { $name } est sous garde : impossible de l’envoyer cette manche.
news_named = { $name } prédit le départ de { $named } au dernier échange.
news_bounced = { $name } passe aussitôt { ROOM($room, "in") }.
news_time_added = L’hôte a ajouté { $seconds } secondes.
news_early_bell = L’hôte a sonné le gong en avance.
news_away = L’hôte a déclaré { $name } indisponible.
news_back = { $name } est de retour.
news_leader_ensured = L’hôte a veillé à ce que { ROOM($room) } ait un chef.
news_moved_on =
    { $room ->
        [none] L’hôte a mis fin à l’attente d’une annonce.
       *[other] L’hôte a débloqué { ROOM($room) }.
    }
