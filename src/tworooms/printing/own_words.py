"""The words of a group's own cards and rooms, in letters that the fonts have."""

from collections.abc import Mapping

import regex
from msgspec.structs import replace

from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Plan
from tworooms.decks.planning import plan
from tworooms.engine.terms import Room
from tworooms.printing.canvas import Canvas
from tworooms.printing.fonts import BODY

_GAP = "_"
_PICTURE = regex.compile(r"[\p{Extended_Pictographic}\p{GCB=RI}]")


def in_print(canvas: Canvas, planned: Plan) -> Plan:
    """The same deck, planned again so that every sentence has the names as they are printed."""
    if not planned.choice.own_cards:
        return planned
    cards = tuple(_card(canvas, card) for card in planned.choice.own_cards)
    return plan(replace(planned.choice, own_cards=cards), planned.players, planned.definitions)


def rooms_in_print(canvas: Canvas, names: Mapping[Room, str]) -> dict[Room, str]:
    """A room keeps its letter if the fonts can write none of its name."""
    written = {room: _written(canvas, name) for room, name in names.items()}
    return {room: name for room, name in written.items() if any(map(str.isalnum, name))}


def _card(canvas: Canvas, card: OwnCard) -> OwnCard:
    name = _written(canvas, card.name)
    if not any(map(str.isalnum, name)):
        # Gaps alone would not tell one card from another.
        name = _written(canvas, card.id.replace("_", " "))
    return replace(card, name=name, text=_written(canvas, card.text))


def _written(canvas: Canvas, text: str) -> str:
    """An emoji is left out, and any other missing letter leaves a gap to fill in by hand."""
    letters = (" " if each == " " else _letter(canvas, each) for each in regex.findall(r"\X", text))
    return " ".join("".join(letters).split())


def _letter(canvas: Canvas, typed: str) -> str:
    letter = canvas.writable(typed, BODY)
    if letter is not None:
        return letter
    return "" if _PICTURE.match(typed) else _GAP
