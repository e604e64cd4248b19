secrets_list_off = El anfitrión desactivó esta lista, así que recuerda lo que veas. Solo se guardan las cartas boca arriba y los cambios de tu propia carta.
secrets_was =
    { $why ->
        [swapped] Era { $was }, pero luego canjeó su carta contigo.
        [moved] Era { $was }, pero luego esa carta la tuvo { $name }.
        [yours] Era { $was }, pero luego esa carta la tuviste tú.
        [replaced] Era { $was }, pero luego al Borracho se le pasó la borrachera.
       *[called] Era { $was }, pero luego hizo un anuncio con otra carta.
    }
secrets_swapped_unseen = Canjeó su carta contigo.
secrets_card_not_known = Carta actual desconocida
secrets_use_anyway = Usarlo igual
