languages_own_name = Deutsch
languages_title = Sprache
languages_unchecked = Die Übersetzungen stammen von einem KI-Modell und wurden nicht muttersprachlich geprüft.
languages_not_fetched = Diese Sprache ließ sich nicht laden. Prüfe die Verbindung und versuch es noch mal.
languages_for_this_look = Das gilt nur, wenn du deine Karte ansiehst.
languages_no_voice = Dieses Gerät hat keine Stimme für diese Sprache, daher wird nichts vorgelesen.
