"""Players' names: what is kept of what was typed."""

from collections.abc import Iterable

from tworooms.engine.terms import Refusal
from tworooms.text.message import Message
from tworooms.text.typed import is_blank, is_longer, likeness, tidy

LONGEST_NAME = 40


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
