### Choosing a language.

# Translate it as the name of YOUR language, in that language, as a list of languages would show it:
# Deutsch, Português (Brasil), 日本語.
languages_own_name = English
# The title of that list, and the button that opens it.
languages_title = Language
languages_unchecked = The translations were made by an AI model, and no native speaker has checked them.
languages_not_fetched = That language could not be fetched. Check the connection, and try again.
# Above the list, on a phone that is passed round, while one player has it.
languages_for_this_look = This is only for your looks at your card.
# "This language" is the one that the screen is in.
languages_no_voice = This device has no voice for this language, so nothing is read aloud.
