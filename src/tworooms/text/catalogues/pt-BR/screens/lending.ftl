lending_add_guest = Incluir alguém sem celular
lending_how_it_works = A pessoa escolhe uma senha curta. Com ela, usa por um momento qualquer celular da sua sala.
lending_from_next_deal = A pessoa joga a partir da próxima partida.
lending_their_name = Nome da pessoa
lending_next = Avançar
lending_tag = sem celular
lending_named = { $name } (sem celular)

lending_choose = <b>{ $name }</b>, escolha uma senha de { $least } a { $most } dígitos. Não deixe ninguém ver.
lending_once_more = Digite mais uma vez.
lending_differed = As duas não bateram. Escolha sua senha de novo.
lending_type_secret = <b>{ $name }</b>, digite sua senha.
lending_too_short = Digite de { $least } a { $most } dígitos.
lending_digits_typed =
    { $count ->
        [0] Nenhum dígito inserido
        [one] { $count } dígito inserido
       *[other] { $count } dígitos inseridos
    }
lending_erase = Apagar
lending_enter = OK
lending_forgotten = Esqueci minha senha

lending_lend = Emprestar
lending_hand_back = Devolver
lending_to_whom = Emprestar para quem?
lending_hand_to = Passe este celular para { $name }
lending_dead_battery = Alguém sem bateria
lending_whose_battery = Quem ficou sem bateria?
lending_not_the_host = Se foi o host, antes alguém tem que assumir como host.
lending_borrowed = Celular emprestado
lending_about_to_return = Este celular já vai voltar para quem emprestou. Toque nele para continuar.
lending_give_back = Devolva este celular para { $name }
lending_owner_is_sent = { $name } tem que ir para { ROOM($room, "to") }.
lending_i_am = Sou { $name }
lending_i_am_still = Ainda sou { $name }
lending_someone_guessed = Foi você?
lending_carry_on = Continuar

lending_at_the_deal =
    { $count ->
        [one] Esta pessoa está sem celular e tem que pegar um emprestado para ver a carta.
       *[other] Estas pessoas estão sem celular e têm que pegar um emprestado para ver as cartas.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> não tem sala
       *[other] <b>{ $name }</b> vai para { ROOM($room, "to") }
    }
lending_tell_to_walk = Mande <b>{ $names }</b> (sem celular) ir para { ROOM($room, "to") }.
lending_told = Avisei
lending_bring = Leve <b>{ $names }</b> (sem celular) com você.
lending_answer_owed = <b>{ $name }</b> ainda não viu a resposta.
lending_calls = Palpites finais. Quem está sem celular deve pegar um emprestado para conferir.
