site_play_on_one_phone = Mit einem Handy spielen
site_back_to_game = Zurück zum Spiel
site_back_to_bots = Zurück zu den Bots
site_earlier_games = Frühere Spiele
site_kind_of_game =
    { $mode ->
        [one_phone] Ein Handy
        [timer] Timer
       *[phones] Gegen Bots
    }
site_no_such_party = Dieses Spiel ist nicht in diesem Browser. Ein Spiel bleibt auf dem Gerät, auf dem es begann.
site_works_offline =
    { $installed ->
        [yes] Bereit zum Spielen ohne Netz.
       *[no] Bereit zum Spielen ohne Netz. Leg die Seite auf den Startbildschirm, damit das so bleibt.
    }

site_one_moment = Einen Moment
site_loading = Spiel lädt: { $percent } %
site_starting = Startet…
site_not_loaded_yet = Das Spiel ist noch nicht geladen.
site_try_again = Noch mal
site_download_failed = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung.
site_outdated = Diese Website wurde seit dem Öffnen der Seite aktualisiert.
site_browser_too_old = Dieser Browser kann das Spiel nicht allein ausführen. Dafür braucht es WebAssembly, in Chrome { $chrome }, Firefox { $firefox }, Safari oder iOS { $safari } oder neuer.
site_fault = Das Spiel wurde unerwartet beendet. Was gespeichert war, ist noch da.
site_loading_printer = Was zum Drucken nötig ist, wird einmalig geladen…
site_printing_needs_network = Drucken braucht beim ersten Mal das Netz. Verbinde dich und versuch es noch mal.
site_printing_outdated = Drucken braucht die neue Version dieser Website. Beende die Spiele, zu denen die Startseite zurückführt, oder brich sie ab, schließe die anderen Tabs der Website und öffne sie neu.

site_storage_blocked = Dieser Browser speichert dein Spiel nicht. Du kannst spielen, aber lass diesen Tab offen und lade ihn nicht neu.
site_storage_unopened = Der Speicher dieses Browsers ließ sich nicht öffnen, daher fehlt dein Spiel. Lade die Seite neu, um es noch mal zu versuchen.
site_storage_full = Dieses Gerät kann das Spiel nicht speichern, sein Speicher ist voll oder defekt. Schaffe Platz, um weiterzumachen.

site_own_phones = Alle am eigenen Handy
site_own_phones_need = Diese Website läuft auf einem Gerät, andere Handys können nicht beitreten. Für ein Handy pro Person braucht ihr die App auf einem Laptop oder einen Server.
site_show_me_how = Zeig mir, wie
site_with_the_app = Mit der App
site_app_get =
    { $linked ->
        [yes] Lade die App auf einen Laptop mit Windows, macOS oder Linux.
       *[no] Bring die App auf einen Laptop mit Windows, macOS oder Linux. Frag danach, wer diese Website betreibt: Sie heißt tworooms.
    }
site_app_open = Öffne sie per Doppelklick und wähle auf der Seite, die erscheint, <b>Spiel hosten</b>.
site_app_invite = Gäste gehen ins WLAN des Laptops und scannen den QR-Code. Sie installieren nichts.
site_get_the_app = App holen
site_with_a_server = Mit einem Server
site_server_how = Kennst du jemanden mit einem tworooms-Server, öffne dessen Adresse und hoste dort. Das braucht keinen Laptop, und Gäste können überall sein.
site_with_neither = Ohne beides
site_neither_how = Ein Handy reicht. Es teilt geheim aus, stoppt die Zeit und sagt, wer gewonnen hat.
