text_verbatim = { $text }
text_proper_name = { $text }
    .the = { $text }
    .de = de « { $text } »
text_quoted = « { $text } »
text_quoted_start = « { $text }… »
text_between_sentences = { " " }
text_between_commas = ,{ " " }

# A name of unknown gender follows « la carte ».
text_form =
    .the = la carte « { $noun } »
    .de = de la carte « { $noun } »
