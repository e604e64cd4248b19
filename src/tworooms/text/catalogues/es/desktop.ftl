desktop_running = Two Rooms and a Boom está en marcha. Tu página es { $url }
desktop_already_running = Two Rooms and a Boom ya está en marcha. Tu página es { $url }
desktop_guests = Los invitados de la misma red wifi abren { $url }
desktop_how_to_stop = Elige «Detener» en tu página o pulsa Ctrl+C aquí.
desktop_not_yours = Solo la computadora que ejecuta la app puede pedir esto.

desktop_cannot_start = Two Rooms and a Boom no pudo iniciarse
desktop_try_again = Luego vuelve a abrir la app.
desktop_not_answering = Otra copia de la app se atascó al iniciarse o detenerse. Espera un minuto o reinicia la computadora.
desktop_cannot_write = Las partidas se guardan en { $folder }, y ahí no se puede escribir: { $cause }. Permite la escritura o libera espacio.
desktop_cannot_listen = Esta computadora no deja que el juego use su red. { $report }
desktop_unexpected = Ocurrió un error inesperado ({ $kind }). Descarga la app de nuevo o reinicia la computadora.
desktop_needs_loopback = La página de la app necesita --host 0.0.0.0, :: o 127.0.0.1. Para { $host }, usa tworooms serve.
desktop_needs_a_file = La app guarda sus partidas en un archivo. Para Redis, usa tworooms serve.
desktop_finding_a_folder =
    { $system ->
        [windows] Para llegar a una carpeta, pega su ruta en la barra de direcciones del Explorador de archivos.
        [macos] Para llegar a una carpeta, elige «Ir a la carpeta» en el menú Ir del Finder y pega su ruta.
       *[other] Para llegar a una carpeta, pulsa Ctrl+L en tu gestor de archivos y pega su ruta.
    }

desktop_store =
    { $problem ->
        [full] El disco está lleno, así que { $file } no puede crecer. Libera espacio.
        [locked] Otro programa bloqueó { $file }. Cierra ese programa.
        [in_use] Un servidor de tworooms iniciado en una terminal está usando { $file }. Juega en la dirección que muestra o detenlo con Ctrl+C.
        [read_only] { $file }, o su carpeta, es de solo lectura. Permite la escritura.
        [newer] Una versión más reciente de la app escribió { $file }. Usa esa versión o mueve el archivo a otro sitio para empezar de cero.
        [gone] { $file } se eliminó, se movió o se reemplazó. Devuélvelo a su sitio, o detén la app y vuelve a abrirla.
        [overwritten] { $file } se sobrescribió. Detén la app y vuelve a abrirla.
        [failing] { $file } está en un disco lleno o defectuoso. Revisa el disco.
       *[damaged] El archivo de partidas guardadas, { $file }, está dañado. Muévelo a otro sitio para empezar de cero.
    }
desktop_store_failed = No se pueden guardar las partidas. { $report }

desktop_wifi_needs_name = Escribe el nombre de la red wifi.
desktop_wifi_name_too_long = Es demasiado largo para un nombre de red wifi. Escríbelo como aparece en los ajustes de tu teléfono.
desktop_wifi_password = Una contraseña de wifi tiene de { $fewest } a { $most } caracteres. Déjala vacía si no hay.
