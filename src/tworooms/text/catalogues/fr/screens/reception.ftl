reception_title = Si un téléphone ne se connecte pas
reception_nobody_yet = Encore personne ?
reception_step = Étape { $step } sur { $steps }
reception_next = Toujours rien
reception_back = Retour
reception_start_again = Recommencer
reception_not_now = Plus tard
reception_state =
    { $state ->
        [offline] L’ordinateur du jeu n’est sur aucun réseau. Connecte-le au Wi-Fi, ou au point d’accès d’un téléphone.
        [closed] Ce serveur est réglé pour n’écouter que son propre ordinateur. Lance-le sans ce réglage.
        [reached] Un autre appareil a pu se connecter : côté ordinateur, tout marche.
       *[unreached] Aucun autre appareil n’a encore atteint l’ordinateur.
    }
reception_moved = L’ordinateur a une nouvelle adresse, et le QR code a changé avec elle. Fais-le rescanner par tout le monde.
reception_wifi_title = Vérifie le Wi-Fi
reception_wifi = Chaque téléphone doit être sur le même Wi-Fi que l’ordinateur du jeu, sans VPN. Si ça ne charge toujours pas, coupe les données mobiles du téléphone.
reception_firewall_title = Vérifie le pare-feu
reception_firewall =
    { $system ->
        [windows] Si Windows a posé une question sur son pare-feu, choisis <b>Autoriser</b>. Sinon, cherche <b>Autoriser une application via le Pare-feu Windows</b> dans le menu Démarrer, et coche <b>Privé</b> et <b>Public</b> à côté de cette appli, ou de Python.
        [macos] Si le Mac a posé une question sur les connexions entrantes, choisis <b>Autoriser</b>. Sinon, ouvre <b>Réglages Système</b>, <b>Réseau</b>, <b>Coupe-feu</b>, <b>Options</b>, et autorise cette appli, ou Python.
        [linux] Si l’ordinateur a un pare-feu, ouvre ses réglages et autorise les connexions entrantes sur le port <b>{ $port }</b>.
       *[other] Le pare-feu de cet ordinateur doit laisser le jeu accepter des connexions.
    }
reception_address_title = Essaie une autre adresse
reception_other_address = L’ordinateur a plusieurs adresses. Mets-en une autre dans le QR code.
reception_hotspot_title = Crée un point d’accès
reception_hotspot = Les réseaux d’invités et d’hôtels isolent souvent les appareils. Active le point d’accès d’un téléphone, et connectes-y l’ordinateur et tous les autres. Pas besoin d’internet, et le QR code suit tout seul.
reception_type = Si la caméra ne scanne pas, tape <b>{ $link }</b> dans le navigateur.
reception_add_wifi = Ajouter un QR code Wi-Fi
reception_wifi_sheet = Un QR code pour le Wi-Fi
reception_wifi_purpose = Les invités le scannent pour rejoindre le Wi-Fi, puis scannent celui du jeu. Seul cet onglet le garde.
reception_wifi_name = Nom du Wi-Fi
reception_wifi_password = Mot de passe, s’il y en a un
reception_wifi_show = Afficher le code
reception_wifi_ticket = Le Wi-Fi
reception_wifi_first = Scanne le Wi-Fi
reception_wifi_picture = QR code pour rejoindre le Wi-Fi
reception_wifi_remove = Retirer
