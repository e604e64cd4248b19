"""Which of the fonts that `client/print-fonts.ts` writes may have a letter."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple
from unicodedata import normalize

import msgspec

from tworooms.printing.right_to_left import ARABIC

Font = Literal["display", "body"]
DISPLAY: Font = "display"
BODY: Font = "body"

FONTS = files("tworooms").joinpath("static").joinpath("fonts")
_SHARED = "alphabets"
_ALPHABETS = ("latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext")
_IN_TURN: dict[Font, list[str]] = {
    DISPLAY: ["lilita-one-latin-400", *(f"nunito-{alphabet}-900" for alphabet in _ALPHABETS)],
    BODY: [f"nunito-{alphabet}-600" for alphabet in _ALPHABETS],
}
_ARABIC: dict[Font, str] = {DISPLAY: "vazirmatn-arabic-900", BODY: "vazirmatn-arabic-500"}
EAST_ASIAN = re.compile("[\u3001-\u9fff\uac00-\ud7a3\uff01-\uff0f\uff1a-\uff1f]")
"""Without the wide forms of Latin letters and digits, which plain ones can stand in for."""


class FontFile(NamedTuple):
    folder: str
    name: str
    thickened: bool = False
    """The East Asian fonts are large, so one weight has to serve for headings too."""


@cache
def _slices() -> dict[str, dict[str, str]]:
    """For each language, the slice that has each character."""
    index = msgspec.json.decode(FONTS.joinpath("slices.json").read_bytes())
    return {
        tag: {letter: name for name, letters in slices.items() for letter in letters}
        for tag, slices in index.items()
    }


def candidates(letter: str, font: Font, tag: str) -> Iterator[FontFile]:
    """Chinese and Japanese draw some characters differently, so a language's own font is first."""
    having = {
        folder: FontFile(folder, slices[letter], thickened=font == DISPLAY)
        for folder, slices in _slices().items()
        if letter in slices
    }
    if ARABIC.match(letter):
        yield FontFile("ar", _ARABIC[font])
    elif tag in having:
        yield having[tag]
    elif having and EAST_ASIAN.match(letter):
        yield next(iter(having.values()))
    else:
        yield from (FontFile(_SHARED, name) for name in _IN_TURN[font])


def folders_for(tag: str, typed: str) -> list[str]:
    """What the site has to fetch to print in this language, with this text of a user's."""
    letters = {*normalize("NFC", typed), *normalize("NFKC", typed)}
    folders = {next(candidates(letter, BODY, tag)).folder for letter in letters}
    return sorted((folders - {_SHARED}) | ({tag} & {"ar", *_slices()}))
