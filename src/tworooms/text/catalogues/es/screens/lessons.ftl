lessons_title = Cómo jugar
lessons_step = { $step } de { $steps }
lessons_back = Atrás
lessons_next = Siguiente
lessons_done = Entendido
lessons_president = Presidente
lessons_bomber = Bombardero

lessons_teach = Enseñar al grupo
lessons_rejoin = Volver a la lección
lessons_read_aloud = Léela en voz alta por mí
lessons_play = Pasa las páginas por mí
lessons_pause = Pausar
lessons_first_page = Esta es la primera página.
lessons_finish = Terminar
lessons_end = Terminar la lección para todos
lessons_step_out = Salir de la lección
lessons_follows = { $name } pasa las páginas.
lessons_join_with = ¿Aún no entras? El código del grupo es <b>{ $code }</b>.
lessons_just_arrived = ¿Acabas de llegar?
lessons_try = Practicar

lessons_card_says = <small>Dice:</small> «{ $text }»
lessons_new = Nuevo en esta partida
lessons_changed = Desde la última partida
lessons_left = <b>Fuera del mazo:</b> { $cards }.
lessons_lifted = <b>Ya no se aplica:</b> «{ $rule }»
lessons_yet_to_read =
    { $count ->
        [one] { $name } aún no ha leído las novedades.
       *[other] { $count } jugadores aún no han leído las novedades.
    }
lessons_read_it_out = Lee esto en voz alta antes de empezar.
