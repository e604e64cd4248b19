### Nouns that many sentences take as arguments.

# A card's colour, or its team, inside a sentence.
terms_colour =
    { $colour ->
        [blue] blue
        [red] red
        [grey] grey
        [green] green
        [black] black
       *[unknown] unknown
    }
# A team, or an outcome, as a name.
terms_side =
    { $side ->
        [blue] Blue
        [red] Red
        [grey] Grey
        [green] Green
       *[neither] Neither
    }
# As in "the standard edition".
terms_edition =
    { $edition ->
        [parlour] parlour
       *[standard] standard
    }
# One card of a pair that a group made itself. $name is what they typed.
terms_own_pair =
    { $team ->
        [blue] Blue { $name }
       *[red] Red { $name }
    }
    .kind = { $name }
# Answers, on buttons.
terms_yes = Yes
terms_no = No
