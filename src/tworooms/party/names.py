"""Players' names: what is kept of what was typed, and which names look alike."""

import unicodedata
from collections.abc import Iterable

from tworooms.engine.terms import Refusal
from tworooms.text.message import Message
from tworooms.text.typed import is_blank, is_longer, tidy, visible

LONGEST_NAME = 40

_CYRILLIC_AND_GREEK = (
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0458\u0455"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7"
)
_TO_LATIN = str.maketrans(_CYRILLIC_AND_GREEK + "0", "abekmhopctyxijs" + "abezhikmnoptyx" + "o")


def clean_name(typed: str) -> str | Refusal:
    name = tidy(typed)
    if is_blank(name):
        return Refusal("bad_name", Message("party_name_blank"))
    if is_longer(name, LONGEST_NAME):
        return Refusal("bad_name", Message("party_name_too_long", most=LONGEST_NAME))
    return name


def distinct_names(typed_names: Iterable[str]) -> list[str] | Refusal:
    names: dict[str, str] = {}
    for name in map(clean_name, typed_names):
        if isinstance(name, Refusal):
            return name
        if namesake := names.get(likeness(name)):
            return Refusal("name_taken", Message("party_name_repeated", name=namesake))
        names[likeness(name)] = name
    return list(names.values())


def likeness(name: str) -> str:
    """Names that a person could take for each other have the same likeness."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return visible(folded).translate(_TO_LATIN)
