decks_no_such_card = Não existe a carta { $typed }.
decks_did_you_mean = Você quis dizer “{ $meant }”?
decks_other_edition = { CAPITAL(FORM($card, "the")) } é da edição { $home }, não da edição { $edition }.
decks_more_unknown =
    { $count ->
        [one] Esta edição também não tem mais { $count } carta escolhida.
       *[other] Esta edição também não tem outras { $count } cartas escolhidas.
    }
decks_only_once = { CAPITAL(FORM($card, "the")) } só pode entrar no baralho uma vez, não { $count }.
decks_unequal_pair = Os times têm que ser iguais, mas há { $count } × { $card } e { $fewer } × { $twin }.
decks_needs_companions = { CAPITAL(FORM($card, "the")) } precisa { FORM($cards, "de") } no baralho.
decks_clash = { CAPITAL(FORM($card, "the")) } não pode estar em um baralho com { FORM($other, "the") }.
decks_needs_burying = Para jogar com { FORM($cards, "the") }, é preciso uma carta enterrada.
decks_edition_buries_none = A edição { $edition } não tem carta enterrada.
decks_burying_needs = Enterrar uma carta exige { FORM($cards, "the") }, que assumem o lugar se ela for { FORM($principals, "the") }.
decks_secret_opening = Não dá para jogar a revelação de abertura com cartas secretas.
decks_needs_showing = Não dá para usar { FORM($card, "the") } com cartas secretas.
decks_needs_colours = Só dá para usar { FORM($card, "the") } quando é permitido mostrar cores.
decks_round_length = Uma rodada dura de { $shortest } a { $longest } segundos.
decks_round_count =
    { $rounds ->
        [one] Há { $rounds } rodada, mas a lista de durações tem { $count }.
       *[other] Há { $rounds } rodadas, mas a lista de durações tem { $count }.
    }
decks_hostage_rounds = Uma partida tem de 1 a { $most } rodadas, mas a lista de reféns tem { $count }.
decks_no_hostage = Cada sala envia pelo menos um refém em toda rodada.
decks_too_many_hostages = Com { $players } jogadores nas salas, cada uma pode enviar no máximo { $most }, pois o líder fica.
decks_not_odd_card = { CAPITAL(FORM($card, "the")) } não pode ocupar a vaga que sobra. Ela pede uma carta cinza que não dependa de outra carta nem de um ajuste.
decks_names_unknown = O objetivo { FORM($card, "de") } cita uma carta desconhecida.
decks_too_few_for_cards =
    { $count ->
        [one] Falta { $count } jogador: a menor partida com estas cartas tem { $fewest }.
       *[other] Faltam { $count } jogadores: a menor partida com estas cartas tem { $fewest }.
    }
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Falta { $count } jogador: uma partida exige { $fewest } ou mais, sem contar Embaixadores.
               *[other] Faltam { $count } jogadores: uma partida exige { $fewest } ou mais, sem contar Embaixadores.
            }
       *[no]
            { $count ->
                [one] Falta { $count } jogador: uma partida exige { $fewest } ou mais.
               *[other] Faltam { $count } jogadores: uma partida exige { $fewest } ou mais.
            }
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes]
            { $count ->
                [one] Falta { $count } jogador: cinco rodadas exigem { $fewest } ou mais, sem contar Embaixadores.
               *[other] Faltam { $count } jogadores: cinco rodadas exigem { $fewest } ou mais, sem contar Embaixadores.
            }
       *[no]
            { $count ->
                [one] Falta { $count } jogador: cinco rodadas exigem { $fewest } ou mais.
               *[other] Faltam { $count } jogadores: cinco rodadas exigem { $fewest } ou mais.
            }
    }
decks_odd_place = Sobra uma vaga, e { FORM($card, "the") } já está no baralho. Ponha ou tire uma carta cinza.

decks_no_colours = Aqui a cor nunca é mostrada sozinha, o que estraga { FORM($cards, "the") }.
decks_few_for_colours = Com menos de { $fewest } jogadores, as cores entregam os times depressa.
decks_hopeless_zombies = Os zumbis nunca vão vencer: uma troca deixa humano quem fica com { FORM($cards, "the") }, e eles precisam de todos os jogadores.
decks_idle_stand_ins = Sem carta enterrada, { FORM($cards, "the") } serão cartas comuns de time.
decks_idle_healers = Ninguém neste baralho precisa da cura { FORM($cards, "de") }.
decks_hopeless_with_immune = Os zumbis nunca vão vencer: precisam de todos os jogadores, e nada morde { FORM($cards, "the") }.
decks_one_round_powers = A única rodada é a última, então nunca dá para usar o poder { FORM($cards, "de") }.
decks_one_round_objective = Com uma rodada só, é impossível vencer com { FORM($cards, "the") }.
decks_too_few_exchanges = Há poucas rodadas para ser refém tantas vezes quanto pede o objetivo { FORM($cards, "de") }.
decks_nobody_loses_early = A derrota antecipada não muda nada, pois nenhuma carta desta partida pode perder antes da hora.
decks_namesakes = Duas cartas diferentes se chamam “{ $name }”, e os jogadores podem confundi-las.
decks_equal_rooms = As salas serão iguais, então nunca dá para usar o poder { FORM($cards, "de") }.
decks_odd_rooms = Nunca dá para usar o poder { FORM($cards, "de") }, pois as duas salas terão { $size }.

decks_fix_add = Incluir { FORM($cards, "the") }
decks_fix_drop = Tirar { FORM($cards, "the") }
decks_fix_drop_many = Tirar essas { $count } cartas
decks_fix_drop_unknown =
    { $several ->
        [yes] Tirar as cartas
       *[no] Tirar a carta
    }
decks_fix_edition = Jogar a edição { $edition }
decks_fix_use = Usar { FORM($card, "the") }
decks_fix_keep_one = Manter uma
decks_fix_of_each = Usar { $count } de cada
decks_fix_bury = Enterrar uma carta
decks_fix_bury_and_add = Enterrar uma carta e incluir { FORM($cards, "the") }
decks_fix_bury_none = Não enterrar carta
decks_fix_allow_showing = Permitir mostrar
decks_fix_allow_colours = Permitir mostrar cores
decks_fix_whole_cards = Mostrar só cartas inteiras
decks_fix_whole_cards_without = Mostrar só cartas inteiras e tirar { FORM($cards, "the") }
decks_fix_skip_opening = Pular a revelação de abertura
decks_fix_lengths = Usar { $lengths } segundos
decks_fix_classic_times = Usar os tempos clássicos
decks_fix_hostages = Enviar { $counts }
decks_fix_usual_hostages = Jogar as três rodadas de sempre
decks_fix_odd_card = Deixar a vaga para { FORM($card, "the") }
decks_fix_no_premature_loss = Jogar sem derrota antecipada
decks_fix_three_rounds = Jogar três rodadas
decks_fix_basic = Jogar com as cartas básicas
decks_fix_basic_three_rounds = Jogar com as cartas básicas e três rodadas

decks_victory_by_room = O time vermelho vence se { FORM($bomber, "the") } terminar na mesma sala que { FORM($protected, "the") }. Se não, vence o azul.
decks_victory_either = No fim, { FORM($bomber, "the") } explode a sala em que está. O time azul vence se { FORM($protected, "the") } sobreviver. O vermelho só vence se os dois morrerem.
decks_victory_or_neither = No fim, { FORM($bomber, "the") } explode a sala em que está. O time azul vence se { FORM($protected, "the") } sobreviver. Se não, o vermelho vence caso uma bomba tenha explodido; do contrário, nenhum time vence.
decks_victory_by_life = No fim, { FORM($bomber, "the") } explode a sala em que está. O time azul vence se { FORM($protected, "the") } sobreviver. Se não, vence o vermelho.
decks_stand_ins = Uma carta enterrada tem substituto: { $pairs }.
decks_stand_in = { FORM($card, "the") } no lugar { FORM($buried, "de") }
decks_sudden_win = O time { $side } vence na hora se { FORM($card, "the") } comparar cartas com { FORM($other, "the") }.
decks_wins_alone = { CAPITAL(FORM($card, "the")) } vence sem mais ninguém se nunca comparar cartas com { FORM($cards, "the") }.
decks_wins_at_once =
    { $on ->
        [card] { CAPITAL(FORM($card, "the")) } vence na hora, sem mais ninguém, se comparar cartas com qualquer pessoa.
        [colour] { CAPITAL(FORM($card, "the")) } vence na hora, sem mais ninguém, se comparar cores com qualquer pessoa.
       *[either] { CAPITAL(FORM($card, "the")) } vence na hora, sem mais ninguém, se comparar cartas ou cores com qualquer pessoa.
    }
decks_own_objectives = Mesmo sendo de um time, quem joga com { FORM($cards, "the") } só vence como a carta diz.
decks_only_envoys = Só { FORM($cards, "the") } podem mostrar suas cartas.
decks_dies_without = { CAPITAL(FORM($card, "the")) } morre se não comparar cartas com { FORM($helper, "the") }.
decks_second_life = O time azul também vence se { FORM($card, "the") } sobreviver.
decks_dud_without = A bomba falha, a menos que { FORM($card, "the") } compare cartas com { FORM($helper, "the") }.
decks_second_bomb =
    { $may_be_dud ->
        [yes] Se a bomba não atingir { FORM($quarry, "the") } ou falhar, { FORM($card, "the") } explode a própria sala.
       *[no] Se a bomba não atingir { FORM($quarry, "the") }, { FORM($card, "the") } explode também.
    }
decks_sober_card = Uma carta é separada, e { FORM($card, "the") } a recebe no início da última rodada.
decks_odd_card = { CAPITAL(FORM($card, "the")) } ocupa a vaga que sobra.
decks_foolish_cancels = Estar imprudente anula estar { FORM($conditions, "as") }, e as duas condições somem.
decks_calls =
    { $count ->
        [1] Antes de revelar qualquer carta, { FORM($cards, "the") } dá seu palpite em voz alta.
       *[other] Antes de revelar qualquer carta, os palpites são dados em voz alta, nesta ordem: { FORM($cards, "the") }.
    }
decks_second_chances = Quem tem { FORM($cards, "the") } e já tinha perdido antes da última rodada dá um palpite sobre o resultado, logo depois do Apostador, se houver.
decks_honour_calls = Por último, quem tem { FORM($cards, "the") } diz, sob palavra de honra, se venceu.

decks_bury = Embaralhe e enterre uma carta sem olhar.
decks_bury_from_rest = Retire { FORM($cards, "the") }. Embaralhe o resto e enterre uma carta sem olhar. Devolva o que retirou.
decks_set_aside = Retire { FORM($cards, "the") }. Embaralhe o resto e separe uma carta sem olhar, para { FORM($card, "the") }. Devolva o que retirou.
decks_playing_card =
    { $rank ->
        [ace] A{ $suit }
        [king] K{ $suit }
        [queen] Q{ $suit }
        [jack] J{ $suit }
       *[other] { $rank }{ $suit }
    }
decks_joker = Curinga

decks_level =
    { $level ->
        [1] fácil
        [2] média
       *[3] difícil
    }
decks_disguise = { $team }, aparece como { $colour }
decks_comes_with = Vem com { FORM($cards, "the") }.
decks_not_with = Não entra com { FORM($cards, "the") }.
decks_with_burying = Exige uma carta enterrada.
decks_with_colours = Exige que se possa mostrar cores.

decks_deal_headcount = É para { $planned } jogadores, não { $count }.
decks_deal_needs_one = O baralho precisa de uma carta { $card }, mas tem { $count }.
decks_deal_unequal_teams = Os times têm que ser iguais, mas o baralho tem { $blues } × { $blue } e { $reds } × { $red }.
decks_deal_unequal_sides = Os times têm que ser iguais, mas o azul tem { $blues } cartas e o vermelho tem { $reds }.
decks_deal_not_buriable = Aqui não dá para enterrar { FORM($card, "the") }.
decks_deal_buried_unasked = Há uma carta enterrada, mas o ajuste "bury" não é true.
decks_deal_none_buried = O ajuste "bury" é true, mas nenhuma carta enterrada foi indicada.
decks_deal_needs_sober = { CAPITAL(FORM($cards, "the")) } precisa de uma carta sóbria.
decks_deal_no_drunk = Há uma carta sóbria, mas nenhum Bêbado para recebê-la.
decks_deal_not_sober = { CAPITAL(FORM($card, "the")) } não pode ser a carta sóbria.
decks_deal_room =
    { $roams ->
        [yes] { CAPITAL(FORM($card, "the")) } não pertence a nenhuma sala.
       *[no] { CAPITAL(FORM($card, "the")) } tem que estar na sala A ou B.
    }
decks_deal_unequal_rooms = As salas podem ter um de diferença, mas A tem { $a } e B tem { $b }.

decks_one_phone_shares = { CAPITAL(FORM($card, "the")) } precisa que o app veja cada comparação, e com um celular ele não vê nenhuma.
decks_one_phone_powers = { CAPITAL(FORM($card, "the")) } tem um poder, e o app precisa ver seu uso.
decks_one_phone_leaders = { CAPITAL(FORM($card, "the")) } precisa que o app acompanhe os líderes, e com um celular ele não acompanha.
decks_one_phone_secrets = { CAPITAL(FORM($card, "the")) } precisa saber de uma carta nova em segredo, no meio da partida.
decks_fix_remove = Remover { FORM($cards, "the") }
decks_fix_remove_such = Remover essas cartas
