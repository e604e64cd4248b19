"""What the host chooses before a game, and the deal that starts it."""

from operator import attrgetter
from typing import Literal

from msgspec import field

from tworooms.engine.terms import CardId, EditionId, PlayerId, Room, Showing, Value
from tworooms.engine.traits import Edition

Variation = Literal["public_talk", "new_leader", "opening_reveal", "premature_loss"]
LONGEST_CHANGEOVER = 120


class Settings(Value, frozen=True, forbid_unknown_fields=True):
    """A group's own `hostages` set the number of rounds too, and `rounds` is then ignored.

    A default from a factory is always encoded. The house rules are left out unless they are set.
    """

    edition: EditionId = field(default_factory=lambda: "standard")
    rounds: Literal[3, 5] = field(default_factory=lambda: 3)
    timing: Literal["classic", "equal", "untimed"] | tuple[int, ...] = field(
        default_factory=lambda: "classic"
    )
    showing: Literal["auto", "none", "card", "colour"] = field(default_factory=lambda: "auto")
    variations: tuple[Variation, ...] = field(default_factory=lambda: ())
    bury: bool = field(default_factory=lambda: False)
    hostages: tuple[int, ...] | None = None
    odd_card: CardId = "gambler"


class RoundPlan(Value, frozen=True):
    """An untimed round has no seconds."""

    hostages: int
    seconds: int | None = None


class Seat(Value, frozen=True):
    id: PlayerId
    name: str
    card: CardId
    room: Room | None


class Deal(Value, frozen=True):
    """A legal start. Seats are in seat order, which is the order of their ids.

    An `unrefereed` game is left to its players. If they dealt too, there are `cards` and no seats.
    The `edition` holds the cards as they were defined at the deal, and the game reads no others.
    """

    edition: Edition
    settings: Settings
    showing: Showing
    schedule: tuple[RoundPlan, ...]
    seats: tuple[Seat, ...]
    buried: CardId | None = None
    set_aside: CardId | None = field(default=None, name="sober")
    unrefereed: bool = field(default=False, name="paper")
    cards: tuple[CardId, ...] = ()
    room_names: dict[Room, str] | None = None
    changeover: int = 0
    """The seconds for which the clock waits after an exchange."""

    # The stored names, which programs that use the documented imports read too.
    sober = property(attrgetter("set_aside"))
    paper = property(attrgetter("unrefereed"))
