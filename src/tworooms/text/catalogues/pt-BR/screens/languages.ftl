languages_own_name = Português (Brasil)
languages_title = Idioma
languages_unchecked = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
languages_not_fetched = Não foi possível carregar esse idioma. Verifique a conexão e tente de novo.
languages_for_this_look = Isto vale só para quando você olhar sua carta.
languages_no_voice = Este aparelho não tem voz para este idioma, então nada é lido em voz alta.
