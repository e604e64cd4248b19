names_card_blue_team = Azuis, Equipe Azul, Azul Comum, Azul Básico
names_card_red_team = Vermelhos, Equipe Vermelha, Vermelho Comum, Vermelho Básico
names_card_president = Presidenta
names_card_bomber = Bombardeiro, Mulher-Bomba
names_card_doctor = Médica, Doutor, Doutora
names_card_engineer = Engenheira
names_card_nurse = Enfermeiro
names_card_daughter = Filha do Presidente
names_card_dr_boom = Doutor Boom
names_card_ahab = Capitão Ahab
names_card_moby = Moby Dick
names_card_nuclear_tyrant = Tirano
names_card_private_eye = Detetive Particular
names_card_sniper = Franco-Atirador
names_card_the_black = Breu
names_card_yog_sothoth = Yog
names_card_spy = Espiã
    .plural = Espiões
names_card_mummy =
    .plural = Múmias
names_card_conman =
    .plural = Vigaristas
names_card_paparazzo =
    .plural = Paparazzi
names_plural_endings = s, es
names_articles = o, a, os, as, um, uma

names_team_blue = azul, azuis, 🔵, 🟦
names_team_red = vermelho, vermelha, vermelhos, vermelhas, 🔴, 🟥
names_team_grey = cinza, cinzas, neutro, neutra, neutros, neutras
names_team_green = verde, verdes
names_pairs = par, pares, dupla, duplas, cada
names_joints = e, vs, versus, contra, mais, com
names_fillers = ambos, ambas, time, times, equipe, equipes, carta, cartas, cor, cores, de, do, da, em, opcional, opcionais, número, nome, papel, papéis, quantidade, qtd
names_people = jogadores, jogador, jogadoras, pessoas
names_left_out = não, nunca, sem, exceto, menos, fora, nenhum, nenhuma, tirar, remover, removidas, removidos, pular, banidas, banidos, proibidas, excluir, excluídas, excluídos
names_numbers = um, dois, três, quatro, cinco, seis, sete, oito, nove, dez

names_burying = enterrar, enterrada, enterrado

names_untitled = Cartas da lista
names_line = linha { $line }
names_no_such_card = Não existe a carta { $typed }.
names_nearest = A mais parecida é { $card }.
names_more_unknown =
    { $count ->
        [one] Mais um item não foi entendido.
       *[other] Mais { $count } itens não foram entendidos.
    }
names_which_colour = { $typed } existe nas duas cores. Escreva “{ $blue }” ou “{ $red }”.
names_wrong_colour = { CAPITAL(FORM($card, "the")) } não existe na cor indicada em { $typed }.
names_odd_count = Não dá para dividir { $typed } em metade azul e metade vermelha. Dê a quantidade de cada cor.
names_stray_count = Não está claro de qual carta { $typed } é a quantidade. Escreva ao lado do nome, como em “2x Espião”.
names_leaves_out = { $typed } parece excluir cartas. Liste só as que entram.
names_two_editions = { CAPITAL(FORM($card, "the")) } só existe na edição { $home }, que não tem { FORM($other, "the") }. Um baralho tem uma só edição.
names_no_cards = Não há nenhuma carta aqui. Separe por linhas ou vírgulas, como em “Médico, Engenheiro, Espiões”.
names_too_many = Uma lista pode ter no máximo { $most } cartas.
names_too_long = Uma lista pode ter no máximo { $most } caracteres.
