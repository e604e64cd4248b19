secrets_list_off = O host desativou esta lista, então lembre-se do que vir. Só ficam aqui as cartas abertas e as mudanças na sua carta.
secrets_was =
    { $why ->
        [swapped] Era { $was }, mas depois trocou com você.
        [moved] Era { $was }, mas depois { $name } teve essa carta.
        [yours] Era { $was }, mas depois você teve essa carta.
        [replaced] Era { $was }, mas depois o Bêbado ficou sóbrio.
       *[called] Era { $was }, mas depois deu um palpite com outra carta.
    }
secrets_swapped_unseen = Trocou de carta com você.
secrets_card_not_known = Carta atual desconhecida
secrets_use_anyway = Usar mesmo assim
