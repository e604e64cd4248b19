secrets_list_off = Der Host hat diese Liste abgeschaltet, also merk dir, was du siehst. Hier stehen nur offene Karten und Änderungen an deiner eigenen.
secrets_was =
    { $why ->
        [swapped] War { $was }, hat seither mit dir getauscht.
        [moved] War { $was }, aber seither hatte { $name } diese Karte.
        [yours] War { $was }, aber seither hattest du diese Karte.
        [replaced] War { $was }, aber seither ist der Trunkenbold nüchtern geworden.
       *[called] War { $was }, hat aber seither mit einer anderen Karte eine Ansage gemacht.
    }
secrets_swapped_unseen = Hat mit dir getauscht.
secrets_card_not_known = Karte jetzt unbekannt
secrets_use_anyway = Trotzdem nutzen
