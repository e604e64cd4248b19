files_fault = { $place }: { $cause }
files_line_and_column = línea { $line }, columna { $column }

files_too_large = El archivo supera el límite de { $bytes } bytes.
files_playset_too_large = Un archivo de escenario ocupa { $kib } KiB como máximo. ¿Es este un archivo de partida?
files_empty = El archivo está vacío.
files_not_text = Esto no es texto UTF-8, UTF-16, UTF-32 ni Windows-1252.
files_too_many_digits = Un número del archivo tiene demasiados dígitos.
files_too_many_containers = El archivo supera el límite de { $most } listas y objetos.
files_too_deep = El archivo supera el límite de { $most } niveles de anidación.
files_too_new = Este archivo es de la versión { $version }, y este tworooms lee hasta la { $newest }. Actualiza tworooms para abrirlo.
files_playset_not_game = Esto es un escenario, no un archivo de partida: no tiene puestos.
files_game_not_playset = Esto es un archivo de partida, no un escenario. Se lee con «tworooms replay».
files_not_json =
    { $fault ->
        [cut_short] No es JSON válido: el archivo termina antes de tiempo.
        [extra] No es JSON válido: hay algo tras el final de los datos.
        [comment] No es JSON válido: JSON no admite comentarios.
        [quotes] No es JSON válido: JSON necesita comillas dobles rectas (").
        [last_comma] No es JSON válido: JSON no admite una coma antes de un corchete o una llave de cierre.
        [invisible] No es JSON válido: hay un carácter invisible o un espacio de no separación.
        [constant] No es JSON válido: en JSON se escriben true, false y null.
        [no_comma] No es JSON válido: se esperaba el separador ','.
        [no_colon] No es JSON válido: se esperaba el separador ':'.
        [no_key] No es JSON válido: se esperaba un nombre de propiedad entre comillas dobles.
        [escape] No es JSON válido: \escape incorrecto.
        [code_point] No es JSON válido: escape \uXXXX incorrecto.
       *[no_value] No es JSON válido: se esperaba un valor.
    }

files_expected =
    { $kind ->
        [object] Se esperaba un objeto entre { "{ }" }, pero se encontró { $found }.
        [list] Se esperaba una lista entre [ ], pero se encontró { $found }.
        [text] Se esperaba un texto entre comillas, pero se encontró { $found }.
        [integer] Se esperaba un número entero, pero se encontró { $found }.
       *[boolean] Se esperaba true o false, pero se encontró { $found }.
    }
files_found =
    { $kind ->
        [text] el texto { $value }
        [object] un objeto
        [list] una lista
        [fraction] el número { $value }
        [integer] un número
       *[constant] { $value }
    }
files_too_many_fields = Este objeto supera el límite de { $most } campos.
files_repeated_field = Este campo aparece más de una vez, con valores distintos.
files_missing_field = Falta el campo «{ $field }».
files_list_too_long = Esta lista supera el límite de { $most } elementos.
files_text_too_long = Este texto supera el límite de { $most } caracteres.
files_half_character = Este texto contiene medio carácter Unicode.
files_number_too_small = Este número debe ser { $least } o más.
files_number_too_large = Este número es demasiado grande.

files_no_such =
    { $noun ->
        [edition] No existe la edición { $text }.
        [timing] No existe el tipo de reloj { $text }.
        [showing] No existe la forma de mostrar { $text }.
        [variation] No existe la variante { $text }.
        [setting] No existe el ajuste { $text }.
        [room] No existe la sala { $text }.
        [step] No existe el paso { $text }.
        [shown] { $text } no es algo que se pueda mostrar.
        [player] Nadie se llama { $text }.
        [page_size] No existe el tamaño de papel { $text }.
        [policy] No existe la estrategia { $text }.
        [colour] Una carta propia no puede tener el color { $text }.
        [condition] Una carta propia no puede tener ni dar el estado { $text }.
        [power] No existe el poder { $text }.
        [objective] No existe el objetivo { $text }.
        [outcome] No existe el resultado { $text }.
       *[field] No existe el campo { $text }.
    }
files_did_you_mean = ¿Querías decir { $meant }?
files_use_one_of = Usa { $words }.
files_the_settings = Los ajustes son { $settings }.
files_the_card_fields = Los campos de una carta propia son { $fields }.

files_blank_name = Un nombre no puede estar en blanco.
files_name_too_long = Este nombre supera el límite de { $most } caracteres.
files_name_taken = { $name } ya es el nombre de { $seat }.
files_name_unclear = { $name } podría ser { $names }. Escríbelo igual que en su puesto.
files_two_cards = Esta lista debe nombrar dos cartas, no { $count }.
files_rounds = Una partida tiene 3 o 5 rondas, no { $rounds }.
