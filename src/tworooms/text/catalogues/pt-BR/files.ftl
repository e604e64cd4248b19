files_fault = { $place }: { $cause }
files_line_and_column = linha { $line }, coluna { $column }

files_too_large = O arquivo passa do limite de { $bytes } bytes.
files_playset_too_large = Um arquivo de cenário tem no máximo { $kib } KiB. Será que este é de partida?
files_empty = O arquivo está vazio.
files_not_text = Isto não é texto em UTF-8, UTF-16, UTF-32 nem Windows-1252.
files_too_many_digits = Um número do arquivo tem dígitos demais.
files_too_many_containers = O arquivo passa do limite de { $most } listas e objetos.
files_too_deep = O arquivo passa do limite de { $most } níveis de aninhamento.
files_too_new = Este arquivo é da versão { $version }, e este tworooms lê até a { $newest }. Atualize o tworooms para abri-lo.
files_playset_not_game = Isto é um cenário, não um arquivo de partida: não tem lugares.
files_game_not_playset = Isto é um arquivo de partida, não um cenário. Leia-o com “tworooms replay”.
files_not_json =
    { $fault ->
        [cut_short] JSON inválido: o arquivo termina cedo demais.
        [extra] JSON inválido: há algo depois do fim dos dados.
        [comment] JSON inválido: JSON não tem comentários.
        [quotes] JSON inválido: JSON exige aspas duplas retas (").
        [last_comma] JSON inválido: JSON não aceita vírgula antes de fechar colchete ou chave.
        [invisible] JSON inválido: há um caractere invisível ou um espaço não separável.
        [constant] JSON inválido: em JSON se escreve true, false e null.
        [no_comma] JSON inválido: falta o delimitador ','.
        [no_colon] JSON inválido: falta o delimitador ':'.
        [no_key] JSON inválido: falta um nome de propriedade entre aspas duplas.
        [escape] JSON inválido: \escape incorreto.
        [code_point] JSON inválido: escape \uXXXX incorreto.
       *[no_value] JSON inválido: falta um valor.
    }

files_expected =
    { $kind ->
        [object] Devia haver um objeto entre { "{ }" }, mas há { $found }.
        [list] Devia haver uma lista entre [ ], mas há { $found }.
        [text] Devia haver um texto entre aspas, mas há { $found }.
        [integer] Devia haver um número inteiro, mas há { $found }.
       *[boolean] Devia haver true ou false, mas há { $found }.
    }
files_found =
    { $kind ->
        [text] o texto { $value }
        [object] um objeto
        [list] uma lista
        [fraction] o número { $value }
        [integer] um número
       *[constant] { $value }
    }
files_too_many_fields = Este objeto passa do limite de { $most } campos.
files_repeated_field = Este campo aparece mais de uma vez, com valores diferentes.
files_missing_field = Falta o campo “{ $field }”.
files_list_too_long = Esta lista passa do limite de { $most } itens.
files_text_too_long = Este texto passa do limite de { $most } caracteres.
files_half_character = Este texto contém metade de um caractere Unicode.
files_number_too_small = Este número tem que ser { $least } ou mais.
files_number_too_large = Este número é grande demais.

files_no_such =
    { $noun ->
        [edition] Não existe a edição { $text }.
        [timing] Não existe o tipo de relógio { $text }.
        [showing] Não existe o modo de mostrar { $text }.
        [variation] Não existe a variação { $text }.
        [setting] Não existe o ajuste { $text }.
        [room] Não existe a sala { $text }.
        [step] Não existe o passo { $text }.
        [shown] { $text } não é algo que se possa mostrar.
        [player] Ninguém se chama { $text }.
        [page_size] Não existe o tamanho de papel { $text }.
        [policy] Não existe a estratégia { $text }.
        [colour] Uma carta caseira não pode ter a cor { $text }.
        [condition] Uma carta caseira não pode ter nem dar a condição { $text }.
        [power] Não existe o poder { $text }.
        [objective] Não existe o objetivo { $text }.
        [outcome] Não existe o resultado { $text }.
       *[field] Não existe o campo { $text }.
    }
files_did_you_mean = Você quis dizer { $meant }?
files_use_one_of = Use { $words }.
files_the_settings = Os ajustes são { $settings }.
files_the_card_fields = Os campos de uma carta caseira são { $fields }.

files_blank_name = Um nome não pode ficar em branco.
files_name_too_long = Este nome passa do limite de { $most } caracteres.
files_name_taken = { $name } já é o nome de { $seat }.
files_name_unclear = { $name } pode ser { $names }. Escreva como está no lugar.
files_two_cards = Esta lista leva duas cartas, não { $count }.
files_rounds = Uma partida tem 3 ou 5 rodadas, não { $rounds }.
