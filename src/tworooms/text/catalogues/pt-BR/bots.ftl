bots_i_am =
    { $kind ->
        [colour] Minha cor é { $what }.
        [copy] Sou { $what }.
       *[card] Sou { FORM($what, "the") }.
    }
bots_they_are =
    { $kind ->
        [colour] A cor de { $name } é { $what }.
        [copy] { $name } é { $what }.
       *[card] { $name } é { FORM($what, "the") }.
    }
bots_aside = Só para você: { $claim }
bots_send =
    { $own ->
        [yes] Me envie, por favor.
       *[no] Envie { $name }, por favor.
    }
bots_keep =
    { $own ->
        [yes] Não me envie.
       *[no] Não envie { $name }.
    }
bots_vote =
    { $own ->
        [yes] Vote em mim.
       *[no] Vote em { $name }.
    }
bots_challenge =
    { $changed ->
        [yes] Não confie em { $name }, que mudou de história.
       *[no] { $name } está mentindo. Isso não bate com o que eu vi.
    }
bots_clash = { $first } e { $second } dizem ser { FORM($card, "the") }. Tem gente sobrando aí.
bots_inquiry =
    { $number ->
       *[0] Você sabe quem é { FORM($card, "the") }?
        [1] Algum sinal { FORM($card, "de") }?
        [2] Já cruzou com { FORM($card, "the") }?
    }
bots_intention =
    { $you ->
        [alone] Cá entre nós, pretendo enviar você.
        [first] Cá entre nós, pretendo enviar você e { $names }.
        [last] Cá entre nós, pretendo enviar { $names } e você.
       *[absent] Cá entre nós, pretendo enviar { $names }.
    }

bots_remark_opening =
    { $number ->
       *[0] Muito bem. Quem tem cara de culpa?
        [1] Oi, gente. Bela sala. Pena que tem bomba.
        [2] Boa noite, { $name }. Não confie em ninguém.
        [3] Mais alguém ouve um tique-taque?
        [4] Ajam naturalmente. Você também, { $name }.
        [5] Sem pânico. Temos minutos inteiros.
    }
bots_remark_mingling =
    { $number ->
       *[0] E aí, quem quer trocar uma ideia?
        [1] Não tenho nada a esconder. Bom, uma carta.
        [2] E se todo mundo falasse a verdade? Não? Tá bom.
        [3] Você primeiro, { $name }. Faço questão.
    }
bots_remark_welcome =
    { $number ->
       *[0] Boas-vindas, { $name }. O que você aprontou por lá?
        [1] Chega mais, { $name }. Alguma fofoca?
        [2] Cara nova! Oi, { $name }.
        [3] Então abriram mão de você, { $name }. Interessante.
        [4] Limpe os pés, { $name }.
        [5] Olha quem mandaram. Oi, { $name }.
    }
bots_remark_arrived =
    { $number ->
       *[0] Oi! O que eu perdi?
        [1] Então esta é a outra sala. A cortina é mais bonita.
        [2] Venho em paz. Provavelmente.
        [3] Me botaram para fora. Peguem leve.
        [4] Cabe mais um?
        [5] Não olhem todos de uma vez.
    }
bots_remark_leaderless =
    { $number ->
       *[0] Ainda precisamos de líder.
        [1] Alguém nomeie alguém.
        [2] Nada de líder ainda. Ideias, { $name }?
        [3] Essa cadeira não vai se ocupar sozinha.
    }
bots_remark_leading =
    { $number ->
       *[0] Eu? Bom, já que insistem.
        [1] Agora quem manda sou eu. Façam fila.
        [2] Prometo liderar com justiça. Mais ou menos.
        [3] Enfim, líder. Subornos à esquerda, por favor.
        [4] Valeu. Nem preparei discurso.
        [5] Minha porta está sempre aberta. Dá na outra sala.
    }
bots_remark_led =
    { $number ->
       *[0] É com você, { $name }. Sem pressão.
        [1] { $name } lidera. Tenha piedade de nós.
        [2] Parabéns, { $name }. Sempre gostei de você.
        [3] A bola é sua, { $name }. Escolha bem.
        [4] Então { $name } escolhe quem vai. Comportem-se.
    }
bots_remark_unseated =
    { $number ->
       *[0] É golpe! Não vou esquecer, { $name }.
        [1] Logo agora que eu estava confortável.
        [2] Aproveite a cadeira, { $name }. Ela é bamba.
        [3] Me derrubaram. Depois de tudo o que fiz por vocês.
    }
bots_remark_handed_on =
    { $number ->
       *[0] Sua vez, { $name }. Preciso de um descanso.
        [1] Cuide bem deles, { $name }.
        [2] Chega de poder para mim. Boa sorte, { $name }.
        [3] Me aposentei. As chaves estão com { $name }.
    }
bots_remark_backing =
    { $number ->
       *[0] Eu apoio { $name }. Quem vem comigo?
        [1] Mãos para cima por { $name }!
        [2] { $name } daria um show na liderança.
        [3] Vai, deem uma chance a { $name }.
    }
bots_remark_standing =
    { $number ->
       *[0] Eu lideraria muito bem. Fica a dica.
        [1] Alguém vota em mim?
        [2] Lancei minha candidatura. Me apoiem!
        [3] Me ponham no comando. O que pode dar errado?
    }
bots_remark_draft =
    { $number ->
       *[0] Nada pessoal, { $name }. Você está na minha lista.
        [1] Faça as malas, { $name }.
        [2] Anotei { $name } a lápis. Objeções?
        [3] Por enquanto, quem vai é { $name }.
        [4] Que tal um passeio, { $name }?
        [5] Desculpe, { $name }. Alguém tem que ir.
    }
bots_remark_picked =
    { $number ->
       *[0] Eu? O que foi que eu fiz?
        [1] Tá bom. Vou pegar minhas coisas.
        [2] Logo agora que eu estava gostando daqui.
        [3] Estou vendo meu nome nessa lista.
        [4] Vão sentir minha falta.
        [5] Foi algo que eu disse?
    }
bots_remark_hurry =
    { $number ->
       *[0] Faltam segundos!
        [1] Lá vem o sino.
        [2] Alguma última confissão?
        [3] Rápido, rápido. O tempo está acabando.
        [4] Olho no relógio, gente.
    }
bots_remark_last_hurry =
    { $number ->
       *[0] É agora. Tapem os ouvidos.
        [1] Foi uma honra. Quase sempre.
        [2] Últimos segundos. Não quero nem ver.
        [3] Depois desta, acabou. Boa sorte, gente.
    }
bots_remark_lull =
    { $number ->
       *[0] Quanta calma, { $name }. Calma até demais.
        [1] Alguém aqui sabe mais do que conta.
        [2] O que será que estão tramando do lado de lá?
        [3] Tenho uma teoria. Ela muda a cada minuto.
        [4] Que caras honestas. Não estou gostando.
        [5] Em quem você confia até agora, { $name }?
    }
bots_remark_hint =
    { $number ->
       *[0] Travou, { $name }? Sussurre “what do you know?” (o que você sabe?) para um de nós.
        [1] Quer viajar, { $name }? Sussurre “send me” (me envie) para o líder.
        [2] De olho na cadeira, { $name }? Tente “vote for me” (vote em mim) com seus amigos.
        [3] Feliz aqui, { $name }? Diga “keep me” (me deixe ficar) ao líder e torça.
    }
bots_remark_shared =
    { $number ->
       *[0] Bom, agora a gente sabe.
        [1] Interessante. Muito interessante.
        [2] Isso fica entre nós.
        [3] Anotado, valeu.
        [4] Arrá. Agora, cara de paisagem.
        [5] Bom fazer negócio com você.
        [6] Isso explica muita coisa.
        [7] Você nunca me viu.
    }
bots_remark_turned_down =
    { $number ->
       *[0] Você que sabe.
        [1] Ficou com vergonha?
        [2] Fica para a próxima.
        [3] Hum, quanto mistério.
        [4] Não? Vou tentar não me magoar.
        [5] Justo. Não custava perguntar.
    }
bots_remark_turning_down =
    { $number ->
       *[0] Agora não, desculpe.
        [1] Nada pessoal.
        [2] A gente mal se conhece!
        [3] Essa eu passo.
        [4] Tentador, mas não.
        [5] Prefiro manter o mistério por enquanto.
    }
bots_remark_won =
    { $number ->
       *[0] Nunca duvidei.
        [1] Rá! Como eu planejei. Mais ou menos.
        [2] Essa é minha. Bom jogo!
        [3] Que final. Mais uma?
    }
bots_remark_lost =
    { $number ->
       *[0] É, deu ruim. Revanche?
        [1] Confiei só nas pessoas erradas.
        [2] Foi por pouco. Bom jogo, gente.
        [3] Na próxima, desconfio de todo mundo.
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
       *[0] Boa tentativa.
        [1] Bem que você queria saber.
        [2] Minha boca é um túmulo.
        [3] Acho que não.
    }
bots_remark_agreed =
    { $number ->
       *[0] Beleza.
        [1] Entendido.
        [2] Anotado.
        [3] Tô sabendo.
    }
bots_remark_overture =
    { $number ->
       *[0] Acho que estamos do mesmo lado. Mostre sua carta e eu conto o que sei.
        [1] Você parece dos nossos. Deixe eu ver sua carta e a gente conversa.
        [2] Amigos, espero? Sua carta tiraria a dúvida.
    }
bots_remark_alliance =
    { $number ->
       *[0] Que bom, um rosto amigo. Conto tudo o que descobrir.
        [1] Bom ter você com a gente. Pergunte o que quiser.
        [2] Então somos você e eu. Aviso o que aparecer.
    }
bots_remark_oust = Quero { $name } fora dessa cadeira. Precisamos de votos.
bots_remark_puzzled = Eu entendo frases em inglês, como “Ann is the Bomber”, “send me” e “vote for Di”.
bots_remark_disbelief = Sua história não fecha. Por que eu daria ouvidos?
bots_remark_keep_leader = Eu deixaria { $name } no comando.
bots_remark_no_comment = Sem comentários.
bots_remark_team_first = Primeiro diga seu time.
bots_remark_card_first = Primeiro mostre sua carta.
bots_remark_no_news = Ainda não sei nada sobre isso.
bots_remark_not_aloud = Em voz alta, não.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
