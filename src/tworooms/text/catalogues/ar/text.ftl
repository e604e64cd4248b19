text_verbatim = { $text }
text_proper_name = { $text }
text_quoted = «{ $text }»
text_quoted_start = «{ $text }…»
text_between_sentences = { " " }
text_between_commas = ،{ " " }

# A card's name already has its article.
text_form =
    .the = { $noun }
