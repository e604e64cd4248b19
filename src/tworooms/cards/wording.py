"""Small pieces of English for sentences about cards."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 40


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def listing(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def quoted(text: str) -> str:
    """Someone's own text, made short and encodable so that it cannot spoil a message."""
    start = text[:_LONGEST_QUOTE].encode(errors="replace").decode()
    return f'"{start}"' if len(text) <= _LONGEST_QUOTE else f'"{start}..."'


def closest(word: str, known: Iterable[str]) -> str | None:
    by_lower_case = {option.casefold(): option for option in known}
    matches = get_close_matches(word[:_LONGEST_QUOTE].casefold(), by_lower_case, n=1)
    return by_lower_case[matches[0]] if matches else None
