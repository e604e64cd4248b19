languages_own_name = Français
languages_title = Langue
languages_unchecked = Les traductions ont été faites par un modèle d’IA, et aucun locuteur natif ne les a vérifiées.
languages_not_fetched = Impossible de charger cette langue. Vérifie la connexion et réessaie.
languages_for_this_look = Cela ne vaut que lorsque tu regardes ta carte.
languages_no_voice = Cet appareil n’a pas de voix pour cette langue : rien n’est lu à voix haute.
