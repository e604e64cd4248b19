"""Chooses among the languages on offer, for one tag or an `Accept-Language` header."""

import re
from collections.abc import Collection, Iterator

from babel.core import get_global

_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.ASCII | re.IGNORECASE)
_LONGEST_WISH_LIST = 500


def best_tag(wishes: str, offered: Collection[str]) -> str | None:
    """`offered` is in lower case. A weight of 0 rules a language out."""
    if len(wishes) > _LONGEST_WISH_LIST:
        # What is left of a wish that is cut could be another language, or lack its weight.
        wishes = wishes[: _LONGEST_WISH_LIST + 1].rpartition(",")[0]
    matches = filter(None, map(_WISH.fullmatch, wishes.split(",")))
    weighted = [(match[1].lower().replace("_", "-"), float(match[2] or 1)) for match in matches]
    unwanted = {tag for tag, weight in weighted if not weight}
    for tag, weight in sorted(weighted, key=lambda wish: -wish[1]):
        for fit in _fits(tag, offered) if weight else ():
            if fit not in unwanted:
                return fit
    return None


def _fits(tag: str, offered: Collection[str]) -> Iterator[str]:
    """RFC 4647's lookup, and then the same language in the same script, as for `pt` or `zh-CN`."""
    subtags = tag.split("-")
    shortened = ("-".join(subtags[:length]) for length in range(len(subtags), 0, -1))
    yield from (each for each in shortened if each in offered)
    kindred = (each for each in offered if each.partition("-")[0] == subtags[0])
    yield from (each for each in kindred if _script(each) == _script(tag))


def _script(tag: str) -> str:
    language, second = [*tag.split("-"), ""][:2]
    if len(second) == len("Hans"):
        return second.title()
    likely = get_global("likely_subtags")
    full: str = likely.get(f"{language}_{second.upper()}") or likely.get(language, "_")
    return full.split("_")[1]
