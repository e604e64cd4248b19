page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = O baralho, o relógio e o árbitro de um jogo de festa.
page_not_loaded = O jogo não carregou
page_needs_script = Ele precisa de JavaScript. Ative-o, por favor.
page_needs_browser = Ele precisa do Chrome { $chrome }, Firefox { $firefox }, Safari ou iOS { $safari }, ou algo mais novo. Se este navegador for mais antigo, atualize-o ou use outro aparelho.
page_slow_network = Se ele for novo o bastante, a rede pode estar lenta. Espere um pouco ou recarregue a página.
