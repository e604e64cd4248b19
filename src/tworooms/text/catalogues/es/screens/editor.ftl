editor_make = Crear una carta
editor_make_like = Crear una carta como { $name }
editor_carry_on = Seguir con { $name }
editor_carry_on_unnamed = Seguir con tu carta sin nombre
editor_own_card = Carta propia
editor_edit = Editar
editor_keep_card = Guardar copia
editor_unfit = La carta <b>{ $name }</b> no se puede jugar tal como está. { $why }
editor_differs = Esta es la versión del mazo. La que guardaste, { $name }, es distinta.
editor_use_saved = Usar mi versión
editor_delete_question = ¿Eliminar esta carta?
editor_delete_warning = { $name } se borrará de este dispositivo y de este mazo. Los escenarios guardados y las partidas ya repartidas conservan sus copias.
editor_named_by = Aparece en el objetivo de { $cards }, que tendrás que cambiar.
editor_keep_cards =
    { $count ->
        [one] Guardar su carta propia
       *[other] Guardar sus { $count } cartas propias
    }
editor_cards_are_kept =
    { $count ->
        [one] Su carta propia está en este dispositivo. Puedes editarla en «Cartas».
       *[other] Sus cartas propias están en este dispositivo. Puedes editarlas en «Cartas».
    }

editor_title = Editor de cartas
editor_face = Aspecto
editor_winning = Objetivo
editor_abilities = Efectos
editor_preview = Tu carta
editor_unnamed = Carta nueva
editor_reading = El árbitro entiende
editor_nothing_to_read = Elige un objetivo y aquí aparecerán sus reglas.
editor_fate =
    { $fate ->
        [never_wins] Nunca puede ganar.
       *[never_loses] Nunca puede perder.
    }
editor_saved_and_added = Guardada en este dispositivo y añadida al mazo.
editor_kept_unfinished = Aún sin guardar. Puedes seguir con ella en «Cartas».
editor_not_saved = La carta no se guardó
editor_deck_keeps_it = Aun así se puede jugar: el grupo la conserva mientras esté en el mazo.
editor_use_unsaved = Ponerla igual en el mazo
editor_discard =
    { $isNew ->
        [yes] Descartar esta carta
       *[no] Descartar mis cambios
    }
editor_discard_question =
    { $isNew ->
        [yes] ¿Descartar esta carta?
       *[no] ¿Descartar tus cambios?
    }
editor_discard_it = Sí, descartar
editor_go_on = Seguir

editor_name = Nombre
editor_text = Qué dice la carta
editor_length = { $used } de { $most } caracteres
editor_emblem = Emblema
editor_choose_emblem = Elegir un emblema
editor_colour = Color
editor_both_colours = Ambos
editor_colour_meaning =
    { $colour ->
        [blue] Del equipo Azul, en lugar de una carta azul normal.
        [red] Del equipo Rojo, en lugar de una carta roja normal.
        [both] Un par, una para cada equipo, que se puede repetir en un mazo.
       *[other] Sin equipo, así que necesita un objetivo propio.
    }
editor_start_from = Partir de una carta existente
editor_start_from_title = ¿De qué carta partir?

editor_how_it_wins = Cómo gana
editor_with_team = Con su equipo
editor_with_team_hint = Gana cuando gana su equipo.
editor_by_goal = Con un objetivo propio
editor_by_goal_hint = Constrúyelo con frases, y el árbitro lo juzga.
editor_honour = Palabra de honor
editor_honour_hint = Para lo que el árbitro no puede ver. Al final, quien la tiene dice si lo logró.
editor_wins_if = Ganas si…
editor_not = No: decir lo contrario
editor_which_card = ¿Qué carta?
editor_which_other_card = ¿Y qué otra carta?
editor_how_often = ¿Cuántas veces?
editor_in_deck = En el mazo
editor_no_such_card = No coincide ninguna carta.
editor_join =
    { $join ->
        [all] y
       *[any] o
    }
editor_add_part =
    { $join ->
        [all] Y…
       *[any] O…
    }
editor_group =
    { $not ->
        [yes]
            { $join ->
                [all] No todas estas
               *[any] Ninguna de estas
            }
       *[no]
            { $join ->
                [all] Todas estas
               *[any] Al menos una de estas
            }
    }
editor_not_this = Lo contrario de esto
editor_rejoin =
    { $join ->
        [all] Cambiar «y» por «o»
       *[any] Cambiar «o» por «y»
    }
editor_replace_part = Elegir otra frase
editor_turn_round = Decir lo contrario
editor_remove_part = Quitarla
editor_extend_part = Añadir solo a esta parte:

editor_some_card = otra carta…
editor_missing_card = una carta que no está
editor_with =
    { $not ->
        [yes] No terminas en la misma sala que { $card }
       *[no] Terminas en la misma sala que { $card }
    }
editor_some_together =
    { $not ->
        [yes] Otras dos cartas terminan en salas distintas…
       *[no] Otras dos cartas terminan en la misma sala…
    }
editor_together =
    { $not ->
        [yes] Al final, { $one } y { $other } están en salas distintas
       *[no] Al final, { $one } y { $other } están en la misma sala
    }
editor_shared =
    { $not ->
        [yes] Nunca compartes cartas con { $card }
       *[no] Compartes cartas con { $card }
    }
editor_alive =
    { $not ->
        [yes] Al final has muerto
       *[no] Al final sigues con vida
    }
editor_leader =
    { $not ->
        [yes] No lideras ninguna sala al final
       *[no] Lideras una sala al final
    }
editor_stayed =
    { $not ->
        [yes] Sales de tu primera sala
       *[no] Nunca sales de tu primera sala
    }
editor_hostage =
    { $not ->
        [yes]
            { $times ->
                [1] Nunca eres rehén
               *[other] Eres rehén menos de { $times } veces
            }
       *[no]
            { $times ->
                [1] Eres rehén al menos una vez
               *[other] Eres rehén al menos { $times } veces
            }
    }
editor_outcome =
    { $not ->
        [yes]
            { $outcome ->
                [blue] No gana el equipo Azul
                [red] No gana el equipo Rojo
               *[neither] Gana uno de los equipos
            }
       *[no]
            { $outcome ->
                [blue] Gana el equipo Azul
                [red] Gana el equipo Rojo
               *[neither] No gana ningún equipo
            }
    }

editor_none = Ninguno
editor_starts = Estados iniciales
editor_starts_hint = Quien tiene la carta empieza así. Elige los que quieras, o ninguno.
editor_effect = Efecto al compartir cartas
editor_effect_hint = Lo que le pasa a quien comparte cartas con esta. Las frases se dirigen a esa persona.
editor_cleanses = Cura
editor_cleanses_hint = Pierdes todos tus estados.
editor_gives_none = Ningún estado nuevo
editor_gives_none_hint = No te contagias de nada.
editor_power = Poder
editor_power_hint = Algo que puede hacer quien tiene la carta, mostrándola durante una ronda.
editor_no_power = Sin poder
editor_no_power_hint = La mayoría de las cartas no tiene.

editor_try = Probarla
editor_trial_title = Juego de bots
editor_trial_running = Los bots están jugando partidas con tu carta…
editor_trial_rate = { $rate } <small>de victorias entre bots</small>
