"""The words of the rules, and the refusal that answers a forbidden action."""

from typing import Literal

import msgspec

from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

PlayerId = int
CardId = str
EditionId = Literal["standard", "parlour"]
Room = Literal["A", "B"]
Team = Literal["blue", "red", "grey", "green"]
Colour = Literal["blue", "red", "grey", "green", "black", "unknown"]
Outcome = Literal["blue", "red", "neither"]
What = Literal["card", "colour"]
Showing = Literal["none", "card", "colour"]
Phase = Literal["dealt", "leaders", "opening", "round", "choosing", "calls", "over"]
Condition = Literal[
    "shy",
    "coy",
    "savvy",
    "paranoid",
    "foolish",
    "immune",
    "blind",
    "cursed",
    "honest",
    "liar",
    "in_love",
    "in_hate",
    "zombie",
]

ROOMS: tuple[Room, Room] = ("A", "B")


def other_room(room: Room) -> Room:
    return "B" if room == "A" else "A"


class Value(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable data, which leaves its defaults out when it is encoded.

    It can be part of no cycle, so the garbage collector need not follow it.
    """


class Clock(Value, frozen=True):
    """A running clock has `ends_at`, in the server's time; a stopped one has `left`.

    Once set running, it stands at its `total` for `wait` more, while hostages change rooms.
    `ends_at` includes that time, and `left` does not.
    """

    total: int
    ends_at: int | None = None
    left: int | None = None
    wait: int = 0


class LeadOffer(Value, frozen=True):
    by: PlayerId
    to: PlayerId


class Request(Value, frozen=True):
    player: PlayerId
    what: What


class Refusal(Value, frozen=True):
    """Why an action is not possible: a code for programs and a message for the player."""

    code: str
    message: Message

    @property
    def reason(self) -> str:
        """In English."""
        return ENGLISH.render(self.message)


OutdatedBy = Literal["swapped", "moved", "yours", "replaced", "called"]


class Outdated(Value, frozen=True):
    """The viewer knows that someone no longer holds what they `was` seen with, the newest last.

    The two of them `swapped`; or the card has `moved` to `player`, or been the viewer's (`yours`),
    or been `replaced` by the card set aside; or they `called` as another card. `now` is the card or
    colour that they are known to have had since.
    """

    why: OutdatedBy
    was: tuple[str, ...]
    now: str | None = None
    player: PlayerId | None = None


Hitch = Literal[
    "face_up", "seized", "no_voting", "cancelled", "doubled_already", "held", "leads", "too_few"
]
"""Why a power will not do what it says, as the whole room can tell."""
