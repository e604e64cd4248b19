"""Keeps a name that runs the other way from taking the words next to it along."""

import regex
from babel import Locale
from fluent.runtime.types import FluentType

_OPENS, _CLOSES = "\u2068", "\u2069"
_RUNS_AGAINST = {
    "ltr": regex.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"),
    "rtl": regex.compile(r"(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}"),
}


class Isolated(str, FluentType):
    """A selector sees the bare text, and a sentence gets it between Unicode's isolates."""

    __slots__ = ()

    def format(self, locale: Locale | None = None) -> str:  # type: ignore[override]
        return f"{_OPENS}{self!s}{_CLOSES}"


def runs_against(text: str, direction: str) -> bool:
    return not (direction == "ltr" and text.isascii()) and bool(
        _RUNS_AGAINST[direction].search(text)
    )


def without_isolates(text: str) -> str:
    """For a terminal or a program, which lays out no lines by direction."""
    return text.replace(_OPENS, "").replace(_CLOSES, "")


def bare_if_alone(text: str) -> str:
    """A name that is the whole text has no neighbours, and may be compared with others."""
    alone = text.startswith(_OPENS) and text.find(_CLOSES) == len(text) - 1
    return text[1:-1] if alone else text
