news_shown_card =
    { $how ->
        [share] { $name } comparou: { FORM($face, "the") }.
        [private] { $name } mostrou a você: { FORM($face, "the") }.
        [public] { $name } mostrou à sala: { FORM($face, "the") }.
        [power] { $name } usou um poder: { FORM($face, "the") }.
       *[face_up] { $name } está de carta aberta: { FORM($face, "the") }.
    }
news_shown_colour =
    { $how ->
        [share] { $name } comparou: { $face }.
        [private] { $name } mostrou a você: { $face }.
       *[public] { $name } mostrou à sala: { $face }.
    }
news_shared_blind = Você comparou com { $name } e não viu nada.
news_shown_blind = { $name } mostrou algo que você não pode ver.
news_declined = { $name } recusou.
news_passed = { $name } passou a vez.

news_swapped = Vocês trocaram de carta: agora você é { FORM($card, "the") }.
news_took_card_aside = A bebedeira passou: agora você é { FORM($card, "the") }.
news_other_took_card_aside = A bebedeira de alguém passou. Sua carta é a mesma.
news_lost_early = O objetivo da sua carta ficou impossível, então ela tem um novo: acertar o resultado após a última travessia.
news_not_lost_early = Alguns objetivos que ficaram impossíveis são substituídos agora. O seu continua igual.
news_gained =
    { $id ->
        [zombie] Você levou uma mordida!
       *[other] Agora você está { FORM($condition, "as") }.
    }
news_lost = Você não está mais { FORM($condition, "as") }.
news_love = Agora você está em romance com { $name }.
news_hate = Agora você está em guerra com { $name }.

news_leader =
    { $how ->
        [voted] { $name } ganhou a liderança no voto.
        [handed] { $name } assumiu a liderança.
        [usurped] { $name } usurpou a liderança.
        [drawn] { $name } ganhou a liderança no sorteio.
       *[appointed] { $name } lidera a sala.
    }
news_unseated = { $name } derrubou { $unseated } e agora lidera.
news_no_leader = A sala ficou sem líder.
news_lead_refused = { $name } recusou a liderança.
news_hitch =
    { $hitch ->
        [face_up] Você mostrou sua carta, mas ninguém comparou: carta aberta não entra em comparação.
        [seized] Você abriu sua carta, mas não lidera: a liderança já tinha sido usurpada.
        [no_voting] Você usou seu poder, mas ninguém pode votar enquanto a liderança estiver usurpada.
        [cancelled] Os dois times usaram este poder aqui, então nenhum voto vale em dobro nesta rodada.
        [doubled_already] Você usou seu poder, mas seu voto já valia em dobro.
        [held] Você abriu sua carta, mas esse jogador já estava sob custódia.
        [leads] Você abriu sua carta, mas um líder já não pode ser enviado.
       *[too_few] Você abriu sua carta, mas há poucos outros livres, então esse jogador ainda pode ser enviado.
    }
news_held = { $name } está sob custódia e não pode ir como refém nesta rodada.
news_named = { $name } prevê que { $named } irá como refém na última travessia.
news_bounced = { $name } vai agora mesmo para a { ROOM($room) }.

news_time_added = O host acrescentou { $seconds } segundos.
news_early_bell = O host tocou o sino antes da hora.
news_away = O host marcou { $name } como ausente.
news_back = { $name } voltou.
news_leader_ensured = O host garantiu que a { ROOM($room) } tenha líder.
news_moved_on =
    { $room ->
        [none] O host interveio para encerrar a espera por um palpite.
       *[other] O host interveio pela { ROOM($room) }.
    }
