languages_own_name = Español
languages_title = Idioma
languages_unchecked = Las traducciones las hizo un modelo de IA, y ningún hablante nativo las ha revisado.
languages_not_fetched = No se pudo cargar ese idioma. Comprueba la conexión y reinténtalo.
languages_for_this_look = Esto vale solo para cuando mires tu carta.
languages_no_voice = Este dispositivo no tiene voz para este idioma, así que no se lee nada en voz alta.
