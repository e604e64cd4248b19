page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = Les cartes, le chrono et un arbitre pour un jeu d’ambiance.
page_not_loaded = Le jeu ne s’est pas chargé
page_needs_script = Il a besoin de JavaScript. Active-le.
page_needs_browser = Il lui faut Chrome { $chrome }, Firefox { $firefox }, Safari ou iOS { $safari }, ou plus récent. Si ce navigateur est plus ancien, mets-le à jour ou change d’appareil.
page_slow_network = S’il est assez récent, le réseau est peut-être lent. Attends un peu, ou recharge la page.
