r"""Stands in for `regex` in the browser, since that package has no WebAssembly wheel.

It spells out `\p{…}`, `\s`, `\w` and `\X` for `re`, from `CLASSES`. The site's build fills that
from the server's own `regex`, so both hosts go by one version of Unicode.
"""

import re
from functools import cache
from typing import Any

CLASSES: dict[str, str] = {}

Pattern = re.Pattern

CLASS = r"\\p\{[^}]+\}|\\[sw]"
_TOKEN = re.compile(rf"{CLASS}|\\.|[\[\]]")
_MEANS_THE_SAME = re.compile(r"\\[^dDSWbBPmMGKLNhR]|.")

# A grapheme cluster, by the rules of Unicode Standard Annex 29 as `regex` has them.
GRAPHEME = (
    r"(?>\r\n|[\r\n\p{GCB=Control}]|\p{GCB=Prepend}*"
    r"(?:\p{GCB=L}*(?:\p{GCB=V}+|\p{GCB=LV}\p{GCB=V}*|\p{GCB=LVT})\p{GCB=T}*|\p{GCB=L}+|\p{GCB=T}+"
    r"|\p{GCB=RI}{2}"
    r"|\p{Extended_Pictographic}(?:\p{GCB=Extend}*\u200d\p{Extended_Pictographic})*"
    r"|[^\r\n\p{GCB=Control}])"
    r"(?:(?<=\p{InCB=Linker})\p{InCB=Extend}*\p{InCB=Consonant}"
    r"|[\p{GCB=Extend}\u200d\p{GCB=SpacingMark}])*)"
)


def _spelled_out(pattern: str) -> str:
    in_set = False

    def spell(found: re.Match[str]) -> str:
        nonlocal in_set
        token = found[0]
        if token == r"\X":
            return _spelled_out(GRAPHEME)
        if re.fullmatch(CLASS, token):
            return CLASSES[token] if in_set else f"[{CLASSES[token]}]"
        if not _MEANS_THE_SAME.fullmatch(token):
            raise NotImplementedError(f"The site's stand-in for regex does not know {token}.")
        in_set = token == "[" or (in_set and token != "]")
        return token

    return _TOKEN.sub(spell, pattern)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_spelled_out(pattern))


class _Lazy:
    """Large classes are slow to compile, and most games need few of them."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __getattr__(self, name: str) -> Any:
        return getattr(_compiled(self.pattern), name)


def compile(pattern: str) -> _Lazy:
    return _Lazy(pattern)


def __getattr__(name: str) -> Any:
    """`split`, `findall` and the others that take a pattern first."""
    method = getattr(re.Pattern, name) if not name.startswith("_") else None
    if not callable(method):
        raise AttributeError(name)
    return lambda pattern, *rest: method(_compiled(pattern), *rest)
