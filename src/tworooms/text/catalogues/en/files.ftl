### Why a game file or a playset cannot be read.
### Field names and the words true, false and null are the file's own, and stay in English.

# $place is a file's name, a path inside it such as seats[1].card, or files_line_and_column.
files_fault = { $place }: { $cause }
files_line_and_column = line { $line }, column { $column }

## The file as a whole

files_too_large = The file is larger than the limit of { $bytes } bytes.
files_playset_too_large = A playset file has { $kib } KiB at most. Is this a game file?
files_empty = The file is empty.
files_not_text = This is not UTF-8, UTF-16, UTF-32 or Windows-1252 text.
files_too_many_digits = A number in the file has too many digits.
files_too_many_containers = The file is over the limit of { $most } lists and objects.
files_too_deep = The file nests deeper than the limit of { $most } levels.
files_too_new = This file is version { $version }, and this tworooms reads up to { $newest }. Upgrade tworooms to open it.
files_playset_not_game = This is a playset, not a game file: it has no seats.
files_game_not_playset = This is a game file, not a playset. "tworooms replay" reads it.
files_not_json =
    { $fault ->
        [cut_short] This is not valid JSON: the file ends too soon.
        [extra] This is not valid JSON: something follows the end of the data.
        [comment] This is not valid JSON: JSON has no comments.
        [quotes] This is not valid JSON: JSON needs straight double quotes (").
        [last_comma] This is not valid JSON: JSON allows no comma before a closing bracket.
        [invisible] This is not valid JSON: there is an invisible character, or a no-break space.
        [constant] This is not valid JSON: JSON spells these true, false and null.
        [no_comma] This is not valid JSON: expecting ',' delimiter.
        [no_colon] This is not valid JSON: expecting ':' delimiter.
        [no_key] This is not valid JSON: expecting property name enclosed in double quotes.
        [escape] This is not valid JSON: invalid \escape.
        [code_point] This is not valid JSON: invalid \uXXXX escape.
       *[no_value] This is not valid JSON: expecting value.
    }

## A value in the file

# $found is files_found.
files_expected =
    { $kind ->
        [object] Expected an object in { "{ }" }, but found { $found }.
        [list] Expected a list in [ ], but found { $found }.
        [text] Expected text in quotes, but found { $found }.
        [integer] Expected a whole number, but found { $found }.
       *[boolean] Expected true or false, but found { $found }.
    }
files_found =
    { $kind ->
        [text] the text { $value }
        [object] an object
        [list] a list
        [fraction] the number { $value }
        [integer] a number
       *[constant] { $value }
    }
files_too_many_fields = This object has more than the limit of { $most } fields.
files_repeated_field = This field is given more than once, with different values.
files_missing_field = The field "{ $field }" is missing.
files_list_too_long = This list is longer than the limit of { $most } entries.
files_text_too_long = This text is longer than the limit of { $most } characters.
files_half_character = This text holds half of a Unicode character.
files_number_too_small = This number must be { $least } or more.
files_number_too_large = This number is too large.

## A word that is not known, and the advice that follows it

# $text is what was written, in quotes. A "policy" is how a bot plays.
files_no_such =
    { $noun ->
        [edition] There is no edition { $text }.
        [timing] There is no timing { $text }.
        [showing] There is no way of showing { $text }.
        [variation] There is no variation { $text }.
        [setting] There is no setting { $text }.
        [room] There is no room { $text }.
        [step] There is no step { $text }.
        [shown] There is no thing to show { $text }.
        [player] There is no player { $text }.
        [page_size] There is no paper size { $text }.
        [policy] There is no policy { $text }.
        [colour] An own card cannot have the colour { $text }.
        [condition] An own card cannot have or give the condition { $text }.
        [power] There is no power { $text }.
        [objective] There is no objective { $text }.
        [outcome] There is no outcome { $text }.
       *[field] There is no field { $text }.
    }
files_did_you_mean = Did you mean { $meant }?
files_use_one_of = Use { $words }.
files_the_settings = The settings are { $settings }.
files_the_card_fields = The fields of an own card are { $fields }.

## Names and settings

files_blank_name = A name cannot be blank.
files_name_too_long = This name is longer than the limit of { $most } characters.
# $seat is a path such as seats[0].
files_name_taken = { $name } is already the name of { $seat }.
files_name_unclear = { $name } could be { $names }. Spell it as the seat does.
files_two_cards = This list names two cards, not { $count }.
files_rounds = A game has 3 or 5 rounds, not { $rounds }.
