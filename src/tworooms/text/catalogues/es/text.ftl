text_verbatim = { $text }
text_proper_name = { $text }
    .the = { $text }
    .a = a { $text }
    .de = de { $text }
text_quoted = «{ $text }»
text_quoted_start = «{ $text }…»
text_between_sentences = { " " }
text_between_commas = ,{ " " }

# A name of unknown gender follows «la carta».
text_form =
    .the = la carta «{ $noun }»
    .a = a la carta «{ $noun }»
    .de = de la carta «{ $noun }»
