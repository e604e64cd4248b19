bots_i_am =
    { $kind ->
        [colour] Mi color es { $what }.
        [copy] Mi carta es { $what }.
       *[card] Soy { FORM($what, "the") }.
    }
bots_they_are =
    { $kind ->
        [colour] El color de { $name } es { $what }.
        [copy] La carta de { $name } es { $what }.
       *[card] { $name } es { FORM($what, "the") }.
    }
bots_aside = Que quede entre tú y yo: { $claim }
bots_send =
    { $own ->
        [yes] Envíame, por favor.
       *[no] Envía a { $name }, por favor.
    }
bots_keep =
    { $own ->
        [yes] No me envíes.
       *[no] No envíes a { $name }.
    }
bots_vote =
    { $own ->
        [yes] Vota por mí.
       *[no] Vota por { $name }.
    }
bots_challenge =
    { $changed ->
        [yes] Cuidado con { $name }: cambió de versión.
       *[no] { $name } miente. Eso no encaja con lo que vi.
    }
bots_clash = Tanto { $first } como { $second } dicen ser { FORM($card, "the") }. Aquí sobra alguien.
bots_inquiry =
    { $number ->
       *[0] ¿Sabes quién es { FORM($card, "the") }?
        [1] ¿Algún rastro { FORM($card, "de") }?
        [2] ¿Ya te cruzaste con { FORM($card, "the") }?
    }
bots_intention =
    { $you ->
        [alone] Entre tú y yo: pienso enviarte al otro lado.
        [first] Entre tú y yo: pienso enviarte al otro lado con { $names }.
        [last] Entre tú y yo: pienso enviar al otro lado a { $names }, y también a ti.
       *[absent] Entre tú y yo: pienso enviar al otro lado a { $names }.
    }

bots_remark_opening =
    { $number ->
       *[0] A ver. ¿Quién tiene cara de culpable?
        [1] Hola, gente. Bonita sala. Lástima lo de la bomba.
        [2] Buenas, { $name }. No confíes en nadie.
        [3] ¿Alguien más oye un tictac?
        [4] Actúen con naturalidad. Tú también, { $name }.
        [5] Que no cunda el pánico. Tenemos minutos enteros.
    }
bots_remark_mingling =
    { $number ->
       *[0] Bueno, ¿quién quiere comparar notas?
        [1] No tengo nada que ocultar. Bueno, una carta.
        [2] Podríamos decir todos la verdad. ¿No? Está bien.
        [3] Tú primero, { $name }. Me da vergüenza.
    }
bots_remark_welcome =
    { $number ->
       *[0] Adelante, { $name }. ¿Qué hiciste para que te echaran?
        [1] Pasa, { $name }. ¿Algún chisme?
        [2] ¡Una cara nueva! Hola, { $name }.
        [3] Así que podían prescindir de ti, { $name }. Interesante.
        [4] Límpiate los pies, { $name }.
        [5] Miren a quién nos mandaron. Hola, { $name }.
    }
bots_remark_arrived =
    { $number ->
       *[0] ¡Hola! ¿Qué me perdí?
        [1] Así que esta es la otra sala. Mejores cortinas.
        [2] Vengo en son de paz. Probablemente.
        [3] Me echaron. Trátenme bien.
        [4] ¿Cabe alguien más?
        [5] No me miren todos a la vez.
    }
bots_remark_leaderless =
    { $number ->
       *[0] Seguimos sin líder.
        [1] Que alguien nombre a alguien.
        [2] Aún no hay líder. ¿Alguna idea, { $name }?
        [3] Esa silla no se va a ocupar sola.
    }
bots_remark_leading =
    { $number ->
       *[0] ¿Yo? Bueno, si insisten.
        [1] Ahora mando yo. Hagan fila.
        [2] Prometo mandar con justicia. Más o menos.
        [3] Por fin al mando. Los sobornos, a la izquierda.
        [4] Gracias. No traigo discurso.
        [5] Mi puerta siempre está abierta. Da a la otra sala.
    }
bots_remark_led =
    { $number ->
       *[0] Todo tuyo, { $name }. Sin presión.
        [1] Manda { $name }. Trátanos bien.
        [2] Felicidades, { $name }. Siempre me caíste bien.
        [3] Te toca, { $name }. Elige bien.
        [4] Así que { $name } decide quién se va. A portarse bien.
    }
bots_remark_unseated =
    { $number ->
       *[0] ¡Un golpe de Estado! No lo olvidaré, { $name }.
        [1] Justo cuando empezaba a estar a gusto.
        [2] Disfruta de la silla, { $name }. Cojea.
        [3] Me derrocan. Con todo lo que hice por ustedes.
    }
bots_remark_handed_on =
    { $number ->
       *[0] Te toca, { $name }. Necesito un descanso.
        [1] Cuida de esta gente, { $name }.
        [2] Ya tuve bastante poder. Suerte, { $name }.
        [3] Me jubilo. Las llaves las tiene { $name }.
    }
bots_remark_backing =
    { $number ->
       *[0] Yo apoyo a { $name }. ¿Quién se suma?
        [1] ¡Manos arriba por { $name }!
        [2] { $name } tiene madera de líder.
        [3] Vamos, denle una oportunidad a { $name }.
    }
bots_remark_standing =
    { $number ->
       *[0] Tengo madera de líder. Ahí lo dejo.
        [1] ¿Alguna mano por mí?
        [2] Me presento a líder. ¡Apóyenme!
        [3] Pónganme al mando. ¿Qué podría salir mal?
    }
bots_remark_draft =
    { $number ->
       *[0] No es personal, { $name }. Estás en mi lista.
        [1] Haz las maletas, { $name }.
        [2] Tengo a { $name } en la lista. ¿Objeciones?
        [3] Por ahora, cruza { $name }.
        [4] ¿Qué tal un paseo, { $name }?
        [5] Lo siento, { $name }. Alguien tiene que irse.
    }
bots_remark_picked =
    { $number ->
       *[0] ¿Yo? ¿Qué hice?
        [1] Está bien. Voy a buscar mi abrigo.
        [2] Justo empezaba a gustarme esto.
        [3] Veo mi nombre en esa lista.
        [4] Me van a echar de menos.
        [5] ¿Fue algo que dije?
    }
bots_remark_hurry =
    { $number ->
       *[0] ¡Quedan segundos!
        [1] Ya viene la campana.
        [2] ¿Alguna última confesión?
        [3] Rápido, rápido. Se acaba el tiempo.
        [4] Ojo al reloj, gente.
    }
bots_remark_last_hurry =
    { $number ->
       *[0] Llegó la hora. Tápense los oídos.
        [1] Ha sido un honor. Casi siempre.
        [2] Últimos segundos. No puedo mirar.
        [3] Después de esta no hay más rondas. Suerte, gente.
    }
bots_remark_lull =
    { $number ->
       *[0] Te veo con mucha calma, { $name }. Demasiada.
        [1] Aquí alguien sabe más de lo que dice.
        [2] ¿Qué estarán tramando ahí al lado?
        [3] Tengo una teoría. Cambia cada minuto.
        [4] Qué caras tan honradas. No me gusta.
        [5] ¿En quién confías por ahora, { $name }?
    }
bots_remark_hint =
    { $number ->
       *[0] ¿Sin ideas, { $name }? Susúrrale «what do you know?» a uno de nosotros.
        [1] ¿Quieres viajar, { $name }? Susúrrale «send me» al líder.
        [2] ¿Quieres el mando, { $name }? Prueba «vote for me» con tus amigos.
        [3] ¿Estás a gusto aquí, { $name }? Dile «keep me» al líder y cruza los dedos.
    }
bots_remark_shared =
    { $number ->
       *[0] Bueno, ahora lo sabemos tú y yo.
        [1] Interesante. Muy interesante.
        [2] Esto no sale de aquí.
        [3] Tomo nota, gracias.
        [4] Ajá. Ahora, cara de póquer.
        [5] Un placer hacer negocios.
        [6] Eso explica muchas cosas.
        [7] Tú no me has visto.
    }
bots_remark_turned_down =
    { $number ->
       *[0] Como quieras.
        [1] ¿Te da vergüenza?
        [2] Otra vez será.
        [3] Uy, cuánto misterio.
        [4] ¿No? Intentaré no tomármelo a mal.
        [5] Lo entiendo. Tenía que preguntar.
    }
bots_remark_turning_down =
    { $number ->
       *[0] Ahora no, lo siento.
        [1] No es nada personal.
        [2] ¡Si apenas nos conocemos!
        [3] Esta vez paso.
        [4] Tentador, pero no.
        [5] Déjame seguir siendo un misterio.
    }
bots_remark_won =
    { $number ->
       *[0] Nunca lo dudé.
        [1] ¡Ja! Tal como lo planeé. Más o menos.
        [2] No me quejo. ¡Buena partida!
        [3] Qué final. ¿Otra?
    }
bots_remark_lost =
    { $number ->
       *[0] Vaya, salió mal. ¿Revancha?
        [1] Confié justo en quien no debía.
        [2] Por poco. Buena partida, gente.
        [3] La próxima vez sospecharé de todo el mundo.
    }
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
bots_remark_rebuff =
    { $number ->
       *[0] Buen intento.
        [1] Ya quisieras saberlo.
        [2] Soy una tumba.
        [3] Me parece que no.
    }
bots_remark_agreed =
    { $number ->
       *[0] De acuerdo.
        [1] Entendido.
        [2] Tomo nota.
        [3] Mensaje recibido.
    }
bots_remark_overture =
    { $number ->
       *[0] Creo que somos del mismo bando. Muéstrame tu carta y te cuento lo que sé.
        [1] Pareces de los nuestros. Déjame ver tu carta y hablamos.
        [2] Del mismo lado, espero. Tu carta me sacaría de dudas.
    }
bots_remark_alliance =
    { $number ->
       *[0] Bien, una cara amiga. Te contaré lo que averigüe.
        [1] Qué bien tenerte con nosotros. Pregúntame lo que quieras.
        [2] Somos tú y yo, entonces. Te aviso de lo que surja.
    }
bots_remark_oust = Quiero a { $name } fuera de esa silla. Necesitamos votos.
bots_remark_puzzled = Entiendo frases en inglés como «Ann is the Bomber», «send me» y «vote for Di».
bots_remark_disbelief = Tu historia no cuadra. ¿Por qué iba a escucharte?
bots_remark_keep_leader = Yo dejaría a { $name } al mando.
bots_remark_no_comment = Sin comentarios.
bots_remark_team_first = Primero dime tu equipo.
bots_remark_card_first = Primero muéstrame tu carta.
bots_remark_no_news = De eso aún no sé nada.
bots_remark_not_aloud = En voz alta, no.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
