names_card_blue_team = Bleus, Équipe bleue, Simple Bleu
names_card_red_team = Rouges, Équipe rouge, Simple Rouge
names_card_daughter = Fille du Président
names_card_dr_boom = Docteur Boum, Docteur Boom
names_card_traveler = Voyageuse
names_card_ahab = Capitaine Achab
names_card_moby = Moby Dick
names_card_nuclear_tyrant = Tyran
names_card_security = Sécurité, Agent de sécurité
names_card_yog_sothoth = Yog
names_card_president = Présidente
names_card_bomber = Poseur de bombe, Kamikaze
names_card_doctor = Médecin
names_card_nurse = Infirmier
names_card_private_eye = Détective privé
names_card_spy =
    .plural = Espions
names_card_mummy =
    .plural = Momies
names_card_conman =
    .plural = Escrocs
names_card_paparazzo =
    .plural = Paparazzis
names_plural_endings = s, x
names_articles = le, la, l, les, un, une, des

names_team_blue = bleu, bleue, bleus, bleues, 🔵, 🟦
names_team_red = rouge, rouges, 🔴, 🟥
names_team_grey = gris, grise, grises, neutre, neutres
names_team_green = vert, verte, verts, vertes
names_pairs = paire, paires, chaque, chacun
names_joints = et, vs, contre, plus, avec
names_fillers = camp, camps, équipe, équipes, carte, cartes, couleur, couleurs, de, du, en, facultatif, optionnel, nombre, nom, rôle, rôles, quantité, qté
names_people = joueurs, joueur, joueuses, personnes
names_left_out = non, pas, jamais, sans, sauf, moins, aucun, aucune, retirer, retirées, retirés, enlever, interdites, interdits, exclure, exclues, exclus, inutilisées
names_numbers = un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix

names_burying = enterrer, enterrée, enterré

names_untitled = Cartes de la liste
names_line = ligne { $line }
names_no_such_card = Il n’y a pas de carte { $typed }.
names_nearest = La plus proche : { $card }.
names_more_unknown =
    { $count ->
        [one] Une autre entrée est incomprise.
       *[other] { $count } autres entrées sont incomprises.
    }
names_which_colour = { $typed } existe dans les deux couleurs. Écris « { $blue } » ou « { $red } ».
names_wrong_colour = { CAPITAL(FORM($card, "the")) } n’existe pas dans la couleur indiquée par { $typed }.
names_odd_count = { $typed } ne peut pas être moitié bleu, moitié rouge. Donne un nombre pour chaque couleur.
names_stray_count = On ne sait pas quelle carte { $typed } compte. Écris le nombre à côté du nom, comme « 2x Espion ».
names_leaves_out = { $typed } semble exclure des cartes. Ne liste que celles qui sont en jeu.
names_two_editions = { CAPITAL(FORM($card, "the")) } n’existe que dans l’édition { $home }, qui n’a pas { FORM($other, "the") }. Un paquet n’a qu’une édition.
names_no_cards = Aucune carte ici. Sépare-les par des lignes ou des virgules, comme « Docteur, Ingénieur, Espions ».
names_too_many = Une liste compte au plus { $most } cartes.
names_too_long = Une liste compte au plus { $most } caractères.
