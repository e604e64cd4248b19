### What is wrong with a card that a group made itself. $id and $emblem are in quotes.

own_too_many = There can be { $most } own cards at most.
own_too_large = The own cards are over the limit of { $most } bytes together. Shorten or drop some.
own_id_too_long = An identifier has { $most } characters at most.
own_id_misshapen = { $id } cannot be an identifier. Begin with a letter or a digit, and use only those, "_" and "-".
own_id_is_a_side = { $id } cannot be an identifier, as it would be taken for a colour or an outcome.
own_id_of_boxed_card = { $id } is already the identifier of { FORM($card, "the") }.
own_id_taken = { $id } is already the identifier of another own card.
own_name_blank = The card needs a name.
own_name_too_long = A card's name has { $most } characters at most.
own_text_blank = The card needs a text.
own_text_too_long = A card's text has { $most } characters at most.
own_emblem_misshapen = { $emblem } is not the name of an emblem.
# $conditions is a list of two: "shy and foolish".
own_opposites = A card cannot start both { $conditions }, as they are opposites.
own_power_needs_team = Only a card on a team can have the Mayor's power.
own_needs_objective = A card on no team must say how it wins.
own_objective_too_deep = An objective can be nested { $most } deep at most.
own_objective_too_large = An objective has { $most } parts at most.
own_honour_in_part = A win on the holder's honour cannot be part of another objective.
# $kinds are the fields of a file, and stay in English.
own_one_kind = An objective has exactly one of { $kinds }.
own_no_parts = This list needs one objective or more.
own_times_hostage = The number of times as a hostage is from 1 to { $most }.
own_names_repeatable = An objective cannot name { FORM($card, "the") }, as a deck can have several.
