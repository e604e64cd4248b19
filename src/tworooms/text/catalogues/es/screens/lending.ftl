lending_add_guest = Añadir a alguien sin teléfono
lending_how_it_works = Esa persona elige una clave corta. Con ella, cualquier teléfono de su sala será suyo por un momento.
lending_from_next_deal = Juega a partir del próximo reparto.
lending_their_name = Su nombre
lending_next = Siguiente
lending_tag = sin teléfono
lending_named = { $name } (sin teléfono)

lending_choose = <b>{ $name }</b>, elige una clave de { $least } a { $most } dígitos. Que nadie la vea.
lending_once_more = Escríbela otra vez.
lending_differed = No coinciden. Vuelve a elegir tu clave.
lending_type_secret = <b>{ $name }</b>, escribe tu clave.
lending_too_short = Escribe de { $least } a { $most } dígitos.
lending_digits_typed =
    { $count ->
        [one] { $count } dígito escrito
       *[other] { $count } dígitos escritos
    }
lending_erase = Borrar
lending_enter = OK
lending_forgotten = Olvidé mi clave

lending_lend = Prestar
lending_hand_back = Devolver
lending_to_whom = ¿A quién se lo prestas?
lending_hand_to = Pásale este teléfono a { $name }
lending_dead_battery = Alguien sin batería
lending_whose_battery = ¿Quién se quedó sin batería?
lending_not_the_host = Si es el anfitrión, antes otra persona debe asumir ese rol.
lending_borrowed = Teléfono prestado
lending_about_to_return = Este teléfono va a volver a quien lo prestó. Tócalo para seguir usándolo.
lending_give_back = Devuélvele este teléfono a { $name }
lending_owner_is_sent = { $name } debe ir a { ROOM($room) }.
lending_i_am = Soy { $name }
lending_i_am_still = Sigo siendo { $name }
lending_someone_guessed = ¿Fuiste tú?
lending_carry_on = Seguir

lending_at_the_deal =
    { $count ->
        [one] Esta persona no tiene teléfono y debe pedir uno prestado para ver su carta.
       *[other] Estas personas no tienen teléfono y deben pedir uno prestado para ver sus cartas.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> no tiene sala
       *[other] <b>{ $name }</b> va a { ROOM($room) }
    }
lending_tell_to_walk = Avisa a <b>{ $names }</b> (sin teléfono): hay que ir a { ROOM($room) }.
lending_told = Ya avisé
lending_bring = Lleva contigo a <b>{ $names }</b> (sin teléfono).
lending_answer_owed = <b>{ $name }</b> aún no ha visto la respuesta.
lending_calls = Anuncios finales. Quien no tenga teléfono debería pedir uno para consultar.
