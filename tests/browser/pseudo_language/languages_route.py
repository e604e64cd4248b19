"""A route through the choice of a language."""


def choosing_a_language(walk):
    phone = walk.phone().open()
    phone.visit("English", "languages", "no native speaker has checked them")


ROUTES = [choosing_a_language]
