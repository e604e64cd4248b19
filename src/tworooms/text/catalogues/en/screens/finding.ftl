### Finding cards in the builder: by search, and from a pasted list.

# A word that is searched for also counts without one of these. They are parted by commas.
finding_plural_endings = s, es
finding_other_edition =
    { $edition ->
        [parlour] In the parlour edition
       *[standard] In the standard edition
    }
finding_switch = Switch edition and add { $name }
finding_switch_hint = A deck has one edition. Cards that the other one lacks are set aside until you switch back.
finding_paste = Or paste a list of cards, or a playset's link
finding_paste_example = Doctor, Engineer, Spies
finding_read = Read it
