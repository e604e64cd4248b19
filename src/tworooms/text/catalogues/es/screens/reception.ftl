reception_title = Si un teléfono no conecta
reception_nobody_yet = ¿Aún no llega nadie?
reception_step = Paso { $step } de { $steps }
reception_next = Sigue igual
reception_back = Atrás
reception_start_again = Volver a empezar
reception_not_now = Ahora no

reception_state =
    { $state ->
        [offline] La computadora del juego no está en ninguna red. Conéctala a la red wifi o al punto de acceso de un teléfono.
        [closed] Este servidor está configurado para atender solo a su propia computadora. Inícialo sin ese ajuste.
        [reached] Otro dispositivo ya logró conectar, así que la computadora funciona bien.
       *[unreached] Ningún otro dispositivo ha llegado aún a la computadora.
    }
reception_moved = La computadora tiene una dirección nueva, y el código QR cambió con ella. Pide a todos que vuelvan a escanearlo.

reception_wifi_title = Revisa la red wifi
reception_wifi = Cada teléfono debe estar en la misma red wifi que la computadora que ejecuta el juego, y sin VPN. Si aun así no carga, desactiva los datos móviles del teléfono.
reception_firewall_title = Revisa el firewall
reception_firewall =
    { $system ->
        [windows] Si Windows preguntó por su firewall, elige <b>Permitir</b>. Si no, busca en el menú Inicio <b>Permitir una aplicación a través de Firewall de Windows</b> y marca <b>Privada</b> y <b>Pública</b> junto a esta app, o a Python.
        [macos] Si macOS preguntó por las conexiones entrantes, elige <b>Permitir</b>. Si no, abre <b>Ajustes del Sistema</b> (o <b>Configuración del Sistema</b>), <b>Red</b>, <b>Firewall</b>, <b>Opciones</b>, y permite esta app, o Python.
        [linux] Si la computadora tiene firewall, abre sus ajustes y permite las conexiones entrantes al puerto <b>{ $port }</b>.
       *[other] El firewall de esa computadora debe dejar que el juego acepte conexiones.
    }
reception_address_title = Prueba otra dirección
reception_other_address = La computadora tiene varias direcciones. Pon otra en el código QR.
reception_hotspot_title = Usa un punto de acceso
reception_hotspot = Las redes de invitados y de hotel suelen aislar los dispositivos. Activa el punto de acceso de un teléfono, y que se conecten a él la computadora y todos los demás. No necesita internet, y el código QR se actualiza solo.
reception_type = Si la cámara no escanea, escribe <b>{ $link }</b> en el navegador.

reception_add_wifi = Añadir un QR de la red wifi
reception_wifi_sheet = Un código QR de la red wifi
reception_wifi_purpose = Los invitados lo escanean para conectarse a la red wifi, y luego escanean el del juego. Solo se guarda en esta pestaña.
reception_wifi_name = Nombre de la red wifi
reception_wifi_password = Contraseña, si tiene
reception_wifi_show = Mostrar el código
reception_wifi_ticket = La red wifi
reception_wifi_first = Escanea para wifi
reception_wifi_picture = Código QR para conectarse a la red wifi
reception_wifi_remove = Quitar
