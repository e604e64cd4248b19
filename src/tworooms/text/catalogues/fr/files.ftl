files_fault = { $place } : { $cause }
files_line_and_column = ligne { $line }, colonne { $column }
files_too_large = Le fichier dépasse la limite de { $bytes } octets.
files_playset_too_large = Un fichier de scénario fait au plus { $kib } Kio. Est-ce un fichier de partie ?
files_empty = Le fichier est vide.
files_not_text = Ce n’est pas du texte UTF-8, UTF-16, UTF-32 ou Windows-1252.
files_too_many_digits = Un nombre du fichier a trop de chiffres.
files_too_many_containers = Le fichier dépasse la limite de { $most } listes et objets.
files_too_deep = Le fichier dépasse la limite de { $most } niveaux d’imbrication.
files_too_new = Ce fichier est en version { $version }, et ce tworooms lit jusqu’à la { $newest }. Mets tworooms à jour pour l’ouvrir.
files_playset_not_game = C’est un scénario, pas un fichier de partie : il n’a pas de places.
files_game_not_playset = C’est un fichier de partie, pas un scénario. « tworooms replay » le lit.
files_not_json =
    JSON non valide : { $fault ->
        [cut_short] le fichier finit trop tôt.
        [extra] quelque chose suit la fin des données.
        [comment] JSON n’a pas de commentaires.
        [quotes] JSON exige des guillemets doubles droits (").
        [last_comma] JSON interdit la virgule avant un crochet ou une accolade de fermeture.
        [invisible] il y a un caractère invisible, ou une espace insécable.
        [constant] JSON les écrit true, false et null.
        [no_comma] séparateur « , » attendu.
        [no_colon] deux-points attendu.
        [no_key] nom de propriété entre guillemets doubles attendu.
        [escape] échappement \ incorrect.
        [code_point] échappement \uXXXX incorrect.
       *[no_value] valeur attendue.
    }
files_expected =
    { $kind ->
        [object] Il fallait un objet entre { "{ }" }, mais il y a { $found }.
        [list] Il fallait une liste entre [ ], mais il y a { $found }.
        [text] Il fallait un texte entre guillemets, mais il y a { $found }.
        [integer] Il fallait un nombre entier, mais il y a { $found }.
       *[boolean] Il fallait true ou false, mais il y a { $found }.
    }
files_found =
    { $kind ->
        [text] le texte { $value }
        [object] un objet
        [list] une liste
        [fraction] le nombre { $value }
        [integer] un nombre
       *[constant] { $value }
    }
files_too_many_fields = Cet objet dépasse la limite de { $most } champs.
files_repeated_field = Ce champ est donné plusieurs fois, avec des valeurs différentes.
files_missing_field = Il manque le champ « { $field } ».
files_list_too_long = Cette liste dépasse la limite de { $most } entrées.
files_text_too_long = Ce texte dépasse la limite de { $most } caractères.
files_half_character = Ce texte contient une moitié de caractère Unicode.
files_number_too_small = Ce nombre doit valoir { $least } ou plus.
files_number_too_large = Ce nombre est trop grand.
files_no_such =
    { $noun ->
        [edition] Il n’y a pas d’édition { $text }.
        [timing] Il n’y a pas de minutage { $text }.
        [showing] Il n’y a pas de façon de montrer { $text }.
        [variation] Il n’y a pas de variante { $text }.
        [setting] Il n’y a pas de réglage { $text }.
        [room] Il n’y a pas de salle { $text }.
        [step] Il n’y a pas d’étape { $text }.
        [shown] Il n’y a pas de chose à montrer { $text }.
        [player] Il n’y a pas de joueur { $text }.
        [page_size] Il n’y a pas de format de papier { $text }.
        [policy] Il n’y a pas de stratégie { $text }.
        [colour] Une carte maison ne peut pas avoir la couleur { $text }.
        [condition] Une carte maison ne peut ni avoir ni donner l’état { $text }.
        [power] Il n’y a pas de pouvoir { $text }.
        [objective] Il n’y a pas d’objectif { $text }.
        [outcome] Il n’y a pas de résultat { $text }.
       *[field] Il n’y a pas de champ { $text }.
    }
files_did_you_mean = Voulais-tu dire { $meant } ?
files_use_one_of = Utilise { $words }.
files_the_settings = Les réglages sont { $settings }.
files_the_card_fields = Les champs d’une carte maison sont { $fields }.
files_blank_name = Un nom ne peut pas être vide.
files_name_too_long = Ce nom dépasse la limite de { $most } caractères.
files_name_taken = { $name } est déjà le nom de { $seat }.
files_name_unclear = { $name } peut désigner { $names }. Écris-le comme à sa place.
files_two_cards = Cette liste doit citer deux cartes, pas { $count }.
files_rounds = Une partie a 3 ou 5 manches, pas { $rounds }.
