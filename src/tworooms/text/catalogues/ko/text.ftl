text_verbatim = { $text }
text_proper_name = { $text }
text_quoted = “{ $text }”
text_quoted_start = “{ $text }…”
text_between_sentences = { " " }
text_between_commas = ,{ " " }
# For a name that a group typed, whose last sound is not known.
text_form =
    .subj = { $noun }이(가)
    .topic = { $noun }은(는)
    .obj = { $noun }을(를)
    .with = { $noun }과(와)
    .is = { $noun }(이)에요
