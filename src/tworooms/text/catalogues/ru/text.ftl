text_verbatim = { $text }
text_proper_name = { $text }
text_quoted = «{ $text }»
text_quoted_start = «{ $text }…»
text_between_sentences = { " " }
text_between_commas = ,{ " " }

# .with includes its preposition, which is «с» or «со». .is says that someone has a condition.
text_form =
    .acc = персонажа «{ $noun }»
    .gen = персонажа «{ $noun }»
    .with = с персонажем «{ $noun }»
    .is = в состоянии «{ $noun }»
