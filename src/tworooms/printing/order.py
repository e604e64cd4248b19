"""What to print. It is apart from the drawing because the PDF library is slow to import."""

from dataclasses import dataclass
from typing import Literal

from tworooms.decks.own_checks import IllegalCard, checked_choice
from tworooms.decks.plan import Choice, Plan
from tworooms.decks.planning import plan
from tworooms.decks.schedule import FEWEST_PLAYERS
from tworooms.engine.terms import Refusal, Room
from tworooms.party.context import MOST_PLAYERS
from tworooms.text.message import Message, sentences

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (297, 210), "letter": (279.4, 215.9)}
"""Width and height in millimetres. Every page lies on its side."""


@dataclass(frozen=True)
class Order:
    plan: Plan
    paper: Paper = "a4"
    ink_saving: bool = False
    playset_name: str = ""
    room_names: dict[Room, str] | None = None


def printable_plan(choice: Choice, players: int) -> Plan | Refusal:
    fewest = min(FEWEST_PLAYERS.values())
    if not fewest <= players <= MOST_PLAYERS:
        return Refusal("malformed", Message("printing_players", fewest=fewest, most=MOST_PLAYERS))
    try:
        planned = plan(checked_choice(choice), players)
    except IllegalCard as illegal:
        return Refusal("illegal_deck", illegal.message)
    if planned.problems:
        return Refusal("illegal_deck", sentences(*(each.text for each in planned.problems)))
    return planned
