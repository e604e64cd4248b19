text_verbatim = { $text }
text_proper_name = { $text }
    .the = { $text }
    .de = de { $text }
text_quoted = “{ $text }”
text_quoted_start = “{ $text }…”
text_between_sentences = { " " }
text_between_commas = ,{ " " }

# A name of unknown gender follows “a carta”.
text_form =
    .the = a carta { $noun }
    .de = da carta { $noun }
