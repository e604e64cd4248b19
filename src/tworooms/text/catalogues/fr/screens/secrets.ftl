secrets_list_off = L’hôte a désactivé cette liste : retiens ce que tu vois. Seuls restent les cartes face visible et les changements de ta propre carte.
secrets_was =
    { $why ->
        [swapped] Était { $was }, a troqué avec toi depuis.
        [moved] Était { $was }, mais { $name } a eu cette carte depuis.
        [yours] Était { $was }, mais tu as eu cette carte depuis.
        [replaced] Était { $was }, mais l’Ivrogne a dessoûlé depuis.
       *[called] Était { $was }, mais a fait une annonce avec une autre carte depuis.
    }
secrets_swapped_unseen = A troqué avec toi.
secrets_card_not_known = Carte actuelle inconnue
secrets_use_anyway = Utiliser quand même
