text_verbatim = { $text }
text_proper_name = { $text }
    .the = „{ $text }“
text_quoted = „{ $text }“
text_quoted_start = „{ $text }…“
text_between_sentences = { " " }
text_between_commas = ,{ " " }

# .the is the nominative. A name of unknown gender stands in quotes, with no article.
text_form =
    .the = „{ $noun }“
    .acc = „{ $noun }“
    .dat = „{ $noun }“
    .with = { $noun } mit
