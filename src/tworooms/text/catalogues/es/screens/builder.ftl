builder_playsets = Escenarios
builder_cards = Cartas
builder_settings = Ajustes
builder_saved = Míos
builder_delete_warning = { $name } se borrará de este dispositivo para siempre.
builder_title = Cartas y reglas
builder_undo = Deshacer
builder_done = Listo
builder_deck = El mazo
builder_warning = Atención:
builder_ready = Listo para repartir.
builder_more = Más
builder_easy = Fácil
builder_medium = Media
builder_hard = Difícil
builder_fewer_players = Menos jugadores
builder_more_players = Más jugadores
builder_none_suggested = No hay escenarios pensados para este número. Prueba una sorpresa o alguno de los otros.
builder_other_playsets = Otros escenarios
builder_open_saved = Abrir, compartir o eliminar
builder_use = Usar
builder_basic_cards = Cartas básicas
builder_basic_cards_fill = Las cartas básicas llenan los demás lugares.
builder_basic_cards_only = Solo tiene las cartas básicas.
builder_find = Buscar una carta
builder_find_hint = Nombre o efecto
builder_which_cards = Qué cartas
builder_all_cards = Todas
builder_chosen = En el mazo
builder_blue_and_red = Azules y rojas
builder_grey = Grises
builder_green = Verdes
builder_own_cards = Propias
builder_expansion = Expansión
builder_difficulty = Dificultad
builder_any_difficulty = Toda dificultad
builder_show_all = Ver todas las cartas
builder_repeatable = Un par que puedes repetir.
builder_edition = Edición
builder_standard = Edición estándar
builder_standard_hint = El juego de la caja, con todos los personajes avanzados.
builder_parlour = Edición de salón
builder_parlour_hint = El juego popular: un VIP, menos cartas y rehenes elegidos antes de la campana.
builder_rounds = Rondas
builder_three_rounds = Tres rondas
builder_three_rounds_hint = La partida de siempre, para cualquier número.
builder_five_rounds = Cinco rondas
builder_five_rounds_hint = Una partida más larga, para 11 o más.
builder_clock = El reloj
builder_classic = Tiempos clásicos
builder_classic_hint = Cada ronda dura un minuto menos, hasta llegar a un minuto.
builder_equal = Rondas iguales
builder_equal_hint = Tres minutos cada una.
builder_untimed = Sin reloj
builder_untimed_hint = Una ronda termina cuando ambos líderes están listos.
builder_own_lengths = Tiempos a medida
builder_own_lengths_hint = Ajusta cada ronda, de diez segundos a una hora.
builder_showing = Qué se muestra
builder_show_auto = Automático
builder_show_auto_hint = Lo que convenga a estas cartas y a este número de jugadores.
builder_show_none = Cartas secretas
builder_show_none_hint = Di lo que quieras, pero no muestres nada.
builder_show_card = Cartas enteras
builder_show_card_hint = Muestra toda tu carta, o nada.
builder_show_colour = Cartas o colores
builder_show_colour_hint = También puedes mostrar solo tu color. Mejor con 11 o más.
builder_variations = Variantes
builder_public_talk = Hablar en público
builder_public_talk_hint = Nada de susurros: toda la sala debe poder oír.
builder_new_leader = Nuevo líder cada ronda
builder_new_leader_hint = Tras un intercambio, ambas salas eligen a otra persona.
builder_opening_reveal = Revelación inicial
builder_opening_reveal_hint = Antes de una ronda, por turnos, cada cual muestra su carta o pasa.
builder_bury = Enterrar una carta
builder_bury_hint = Una carta extra no se reparte a nadie. Solo en la edición estándar.
builder_save_these = Guardar estas cartas y ajustes
builder_nothing_saved = Aún no hay nada guardado. Guarda un escenario para volver a jugarlo o compartirlo.
builder_save_title = Guardar un escenario
builder_name = Nombre
builder_blurb = Qué lo hace divertido (opcional)
builder_save = Guardar
builder_saved_notice = Guardado en este dispositivo.
builder_name_first = Primero ponle un nombre.
builder_replace = Reemplazar el anterior
builder_storage_failed = No se guardó: el almacenamiento de este navegador está lleno o desactivado.
builder_export_instead = Exportar un archivo
builder_delete = Eliminar
builder_delete_question = ¿Eliminar este escenario?
builder_delete_it = Sí, eliminar
builder_keep_it = Conservar
builder_share = Compartir
builder_share_title = Compartir este escenario
builder_link = Enlace
builder_copy_link = Copiar enlace
builder_link_copied = Enlace copiado.
builder_link_selected = El enlace está seleccionado: cópialo.
builder_send_link = Enviar enlace
builder_link_hint = El enlace contiene todo el escenario. Quien tenga su propia partida puede pegarlo en «Míos».
builder_show_qr = Mostrar un código QR
builder_scan = Escanea para abrirlo
builder_qr = El enlace, como código QR
builder_too_long_for_qr = Este escenario es demasiado largo para un código QR. Copia su enlace en un mensaje o expórtalo como archivo.
builder_export = Exportar como archivo
builder_import = Importar un archivo
builder_not_imported = No se importó nada
builder_wont_open = Este escenario no se abre
builder_try_again = Reintentar
builder_shared_with_you = Un escenario compartido contigo
builder_host_it = Crear partida
builder_save_here = Guardar en este dispositivo
builder_link_damaged = Este enlace está cortado, dañado o es de una versión más reciente del juego. Pide de nuevo el enlace completo, o el escenario como archivo.
builder_name_taken = Ya tienes un escenario llamado { $name }. Cambia el nombre para conservar ambos.
builder_kept_for = Este navegador solo los guarda para { $address }. Para conservar uno para siempre, ábrelo, toca «Compartir» y exporta un archivo.
builder_no_match =
    { $edition ->
        [parlour] No coincide ninguna carta especial de la edición de salón.
       *[standard] No coincide ninguna carta especial de la edición estándar.
    }
builder_places_left =
    { $left ->
        [0] Mazo para { $players } · sin lugares libres
        [one] Mazo para { $players } · { $left } lugar libre
       *[other] Mazo para { $players } · { $left } lugares libres
    }
builder_players_range = · { $fewest }–{ $most } jugadores
builder_use_playset = Usar { $name }
builder_add = Añadir { $name }
builder_remove = Quitar { $name }
builder_not_on_one_phone = No con un solo teléfono. { $reason }
builder_surprise = Sorpresa: { $cards }.
builder_no_surprise = Sorpresa: para tan pocos solo sirven las cartas básicas.
builder_surprise_us = Sorpréndenos <small>con un mazo al azar para { $players }</small>
builder_good_for = Para { $players } jugadores <small>ahora hay { $present }</small>
builder_copies =
    { $copies ->
        [1] En el mazo.
       *[other] { $copies } veces en el mazo.
    }
builder_card_text = <b>{ $card }:</b> { $text }
builder_brings = Viene con { $cards }.
builder_length =
    { $unit ->
        [minutes] Minutos de la ronda { $round }
       *[seconds] Segundos de la ronda { $round }
    }
builder_unit =
    { $unit ->
        [minutes] min
       *[seconds] s
    }
builder_round = Ronda { $round }
builder_set_aside =
    { $cards ->
        [0] Las cartas que no tiene una edición se guardan para después.
        [one] En espera hasta que vuelvas a cambiar: { $cards } carta.
       *[other] En espera hasta que vuelvas a cambiar: { $cards } cartas.
    }
builder_set_aside_with_burying =
    { $cards ->
        [0] En espera hasta que vuelvas a cambiar: la opción de enterrar.
        [one] En espera hasta que vuelvas a cambiar: { $cards } carta y la opción de enterrar.
       *[other] En espera hasta que vuelvas a cambiar: { $cards } cartas y la opción de enterrar.
    }
