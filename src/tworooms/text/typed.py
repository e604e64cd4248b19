"""What is kept of a line that a person typed, and how long it is."""

import unicodedata

import regex

_CODE_POINTS_A_CHARACTER = 6

# Joiners and tag characters stay, because emoji and several scripts need them.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff\u00ad]")
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
_STACKED_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
_SEPARATORS = regex.compile(r"[\s_.\-\u00ad\u200b\u2010-\u2015\u2060\ufeff]")
_CYRILLIC_AND_GREEK = (
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0458\u0455"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7"
)
_TO_LATIN = str.maketrans(_CYRILLIC_AND_GREEK + "0", "abekmhopctyxijs" + "abezhikmnoptyx" + "o")


def tidy(typed: str) -> str:
    """One line, with nothing in it that could disturb the text around it."""
    spaced = " ".join(typed.split())
    line = " ".join(unicodedata.normalize("NFC", _UNWANTED.sub("", spaced)).split())
    return _STACKED_MARKS.sub(r"\1", line)


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def is_blank(text: str) -> bool:
    return not visible(_UNWANTED.sub("", text))


def characters_in(text: str) -> int:
    """As a reader counts them."""
    return len(regex.findall(r"\X", text))


def is_longer(text: str, most: int) -> bool:
    """In characters. One can be made of any number of code points, so those are bounded too."""
    if len(text) <= most:
        return False
    return len(text) > most * _CODE_POINTS_A_CHARACTER or characters_in(text) > most


def likeness(name: str) -> str:
    """Names that a person could take for each other have the same likeness."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return visible(folded).translate(_TO_LATIN)


def loose(text: str) -> str:
    """What is left of a text without its case, spacing and hyphens."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text).casefold())
