### What people type for cards. A list here is parted by commas, and its case and punctuation do not count.

## Other names of a card, after names_card_ and its identifier without a colour.
## A .plural is needed only where it is not the name with one of the names_plural_endings.

names_card_blue_team = Blues, Blue Team Member, Plain Blue, Basic Blue
names_card_red_team = Reds, Red Team Member, Plain Red, Basic Red
names_card_daughter = President's Daughter, First Daughter
names_card_dr_boom = Doctor Boom
names_card_traveler = Traveller
names_card_ahab = Captain Ahab
names_card_moby = Moby Dick
names_card_nuclear_tyrant = Tyrant
names_card_security = Security Guard
names_card_yog_sothoth = Yog
names_card_spy =
    .plural = Spies
names_card_mummy =
    .plural = Mummies
names_card_conman =
    .plural = Conmen
names_card_paparazzo =
    .plural = Paparazzi
names_plural_endings = s, es
names_articles = the, a, an

## The other words of a list of cards.

names_team_blue = blue, 🔵, 🟦
names_team_red = red, 🔴, 🟥
names_team_grey = grey, gray, greys, grays, neutral
names_team_green = green
# With one of these, a number counts pairs.
names_pairs = pair, pairs, each
# They join two cards, or two colours.
names_joints = and, vs, versus, plus, with
# They add nothing to a colour, a count or a heading.
names_fillers = both, team, teams, card, cards, colour, colours, color, colors, of, in, optional, count, name, role, roles, quantity, qty
# After a number, they make it the size of the party.
names_people = players, player, people
# A heading with one of these has cards under it that are not wanted.
names_left_out = no, not, dont, never, without, except, minus, out, remove, removed, drop, dropped, skip, banned, exclude, excluded, unused
names_numbers = one, two, three, four, five, six, seven, eight, nine, ten

## More words by which a search finds a card.

names_burying = bury, buried, burying

## Reading a list.

# The name of a playset that was read from a list with no title.
names_untitled = Listed cards
names_line = line { $line }
names_no_such_card = There is no card { $typed }.
names_nearest = The nearest is { $card }.
names_more_unknown =
    { $count ->
        [one] One more entry is not understood.
       *[other] { $count } more entries are not understood.
    }
names_which_colour = { $typed } comes in both colours. Write "{ $blue }" or "{ $red }".
names_wrong_colour = { CAPITAL(FORM($card, "the")) } does not come in the colour that { $typed } gives.
names_odd_count = { $typed } cannot be half blue and half red. Give each colour its own count.
names_stray_count = It is not clear which card { $typed } counts. Write it beside the name, as in "2x Spy".
names_leaves_out = { $typed } seems to leave cards out. List only those that are in.
names_two_editions = { CAPITAL(FORM($card, "the")) } is only in the { $home } edition, and { FORM($other, "the") } is not in that one. A deck has one edition.
names_no_cards = This names no card. List them by lines or commas, as in "Doctor, Engineer, Spies".
names_too_many = A list can have { $most } cards at most.
names_too_long = A list can have { $most } characters at most.
