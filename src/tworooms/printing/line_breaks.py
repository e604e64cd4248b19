"""Where a line may end: at a space, or between the phrases of Chinese and Japanese."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from budoux import Parser

UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\u30fc]")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
# By Unicode's classes for line breaking: what may not end a line, and what may not start one.
_WITH_ITS_PUNCTUATION = regex.compile(
    r"[\p{lb=OP}\p{Pi}\u2068]*\X"
    r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{Pf}\u2069 ]*"
)
_WIDE_STOPS = "\u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f"
# Some punctuation stays with its word across a space, as in French.
_WORD = re.compile("(?:« )?[^ ]+(?: [!?:;»\u2013\u2014]+[.,]?(?![^ ]))* *")


@cache
def _parser(japanese: bool) -> "Parser":
    import budoux

    if japanese:
        return budoux.load_default_japanese_parser()
    return budoux.load_default_simplified_chinese_parser()


def letters(text: str) -> list[str]:
    """The smallest pieces that punctuation allows."""
    return list(_WITH_ITS_PUNCTUATION.findall(text))


def _phrases(word: str, japanese: bool) -> Iterator[str]:
    phrase_ends = set(accumulate(map(len, _parser(japanese).parse(word))))
    start = end = 0
    for before, after in pairwise(letters(word)):
        end += len(before)
        between_phrases = end in phrase_ends and UNSPACED.search(before + after)
        if (between_phrases and not before.isdigit()) or before[-1] in _WIDE_STOPS:
            yield word[start:end]
            start = end
    yield word[start:]


@lru_cache(maxsize=1024)
def words(text: str) -> tuple[str, ...]:
    """Each keeps the space that follows it. A no-break space holds two words together."""
    japanese = not text.isascii() and bool(_KANA.search(text))
    return tuple(
        phrase
        for word in _WORD.findall(text)
        for phrase in (_phrases(word, japanese) if UNSPACED.search(word) else [word])
    )
