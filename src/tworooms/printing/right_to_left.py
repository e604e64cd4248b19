"""Joins Arabic letters, and puts a line's letters in the order in which they lie on paper."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from fpdf.bidi import BidiParagraph, auto_detect_base_direction
from fpdf.enums import TextDirection

ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]+")
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _EITHER_WAY, _CLOSES = "\u2066", "\u2067", "\u2068", "\u2069"
_MIRRORED = str.maketrans("()[]{}<>«»\u2039\u203a", ")(][}{><»«\u203a\u2039")


def isolated(text: str) -> str:
    """A user's text runs its own way, whatever the language around it."""
    return f"{_EITHER_WAY}{text}{_CLOSES}"


def is_vowel_mark(letter: str) -> bool:
    return bool(unicodedata.combining(letter) and ARABIC.match(letter))


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper  # type: ignore[import-untyped]

    # That ligature has marks of its own, which would be drawn over the writer's.
    return ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})


@lru_cache(maxsize=4096)
def _joined_word(word: str) -> str:
    return str(_reshaper().reshape(word))


def joined(text: str) -> str:
    """With each Arabic letter in the form that its neighbours call for."""
    return ARABIC.sub(lambda word: _joined_word(word[0]), text)


def standing_alone(lines: Iterable[str]) -> Iterator[str]:
    """A paragraph's lines. An isolate that goes on from one to the next keeps its direction."""
    lines = list(lines)
    whole, start = "".join(lines), 0
    opened: list[str] = []
    for line in lines:
        letters = opened.copy()
        for place, letter in enumerate(line, start + 1):
            if letter == _EITHER_WAY:
                way = auto_detect_base_direction(whole[place:], stop_at_pdi=True)
                letter = _RIGHT_TO_LEFT if way == TextDirection.RTL else _LEFT_TO_RIGHT
            if letter in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT):
                opened.append(letter)
            elif letter == _CLOSES and opened:
                opened.pop()
            letters.append(letter)
        start += len(line)
        yield "".join(letters)


def from_the_left(line: str, right_to_left: bool) -> str:
    """By Unicode's bidirectional algorithm. A vowel mark still follows the letter that bears it."""
    if not (right_to_left or ARABIC.search(line)):
        return line
    letters: list[str] = []
    for letter in line:
        if letters and is_vowel_mark(letter):
            letters[-1] += letter
        else:
            letters.append(letter)
    way = TextDirection.RTL if right_to_left else TextDirection.LTR
    paragraph = BidiParagraph("".join(letter[0] for letter in letters), way)
    return "".join(
        letters[each.character_index].translate(_MIRRORED if each.embedding_level % 2 else {})
        for each in paragraph.get_reordered_characters()
    )
