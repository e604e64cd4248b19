"""What a player can need in order to win. `judging` says whether an objective held, and why.

A card that `With` or `Met` names may have a stand-in. If nobody holds it, the whole fails.
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from tworooms.engine.terms import CardId, Condition, Outcome, Value

Sight = Literal["shares", "powers", "leaders", "secrets"]
"""What only a referee can follow. `secrets` are changes that it must tell a player in private."""


class Tagged(Value, frozen=True, tag_field="is", tag=True):
    """Stored with each deal under its class name: renaming one, or a field, needs a migration."""

    must_see: ClassVar[Sight | None] = None

    @property
    def named(self) -> tuple[CardId, ...]:
        """The cards that it speaks of."""
        return ()


class With(Tagged, frozen=True):
    """The player, or the holder of `who`, ends in the same room as `card`."""

    card: CardId
    who: CardId | None = None

    @property
    def named(self) -> tuple[CardId, ...]:
        return (self.card, self.who) if self.who else (self.card,)


class WithPartner(Tagged, frozen=True):
    """The player ends in the same room as the one whom they love or hate."""


class Met(Tagged, frozen=True):
    """The player card-shared with `all` of the cards, or with `any`."""

    cards: tuple[CardId, ...]
    of: Literal["all", "any"] = "all"
    must_see = "shares"

    @property
    def named(self) -> tuple[CardId, ...]:
        return self.cards


class FirstPartner(Tagged, frozen=True):
    """The player shared with someone, and the first of those `wins`, or does not."""

    wins: bool
    must_see = "shares"


class CalledOutcome(Tagged, frozen=True):
    pass


class CalledBuried(Tagged, frozen=True):
    pass


class CalledYes(Tagged, frozen=True):
    """The player says, on their honour, that they did what their card asks."""


class _AboutCard(Tagged, frozen=True):
    card: CardId

    @property
    def named(self) -> tuple[CardId, ...]:
        return (self.card,)


class CalledHolderOf(_AboutCard, frozen=True):
    """The player calls whoever holds `card`."""


class CalledBy(_AboutCard, frozen=True):
    """The holder of `card` calls the player. If nobody holds it, nobody is called."""


class Fated(Tagged, frozen=True):
    """Holding the card at the end settles it."""

    won: bool


class Stayed(Tagged, frozen=True):
    """The player never left their first room."""


class OutcomeIs(Tagged, frozen=True):
    outcome: Outcome


class Alive(Tagged, frozen=True):
    pass


class Leads(Tagged, frozen=True):
    """The player leads a room at the end."""

    must_see = "leaders"


class WonAtOnce(Tagged, frozen=True):
    """The player made the share with which their card wins at once."""


class NamedHostage(Tagged, frozen=True):
    """Whoever the player named with their power is a hostage in the last exchange."""

    must_see = "powers"


class WasHostage(Tagged, frozen=True):
    """At least this many times."""

    times: int


class MostlyHostage(Tagged, frozen=True):
    """In more than half of the rounds."""


class MostlyUnseating(Tagged, frozen=True):
    """In more than half of the rounds, the player's vote helped to unseat a leader."""

    must_see = "leaders"


class SawUnseating(Tagged, frozen=True):
    must_see = "leaders"


class LedBothRooms(Tagged, frozen=True):
    """The player leads a room at the end, and once led the other."""

    must_see = "leaders"


class AllAre(Tagged, frozen=True):
    """All the players, or all who survive, have this condition."""

    condition: Condition
    among: Literal["everyone", "survivors"]
    must_see = "shares"


class AllOf(Tagged, frozen=True):
    parts: tuple["Objective", ...]


class AnyOf(Tagged, frozen=True):
    parts: tuple["Objective", ...]


class Not(Tagged, frozen=True):
    part: "Objective"


Simple = (
    With
    | WithPartner
    | Met
    | FirstPartner
    | CalledOutcome
    | CalledBuried
    | CalledYes
    | CalledHolderOf
    | CalledBy
    | Fated
    | Stayed
    | OutcomeIs
    | Alive
    | Leads
    | WonAtOnce
    | NamedHostage
    | WasHostage
    | MostlyHostage
    | MostlyUnseating
    | SawUnseating
    | LedBothRooms
    | AllAre
)
Objective = Simple | AllOf | AnyOf | Not


def leaves(objective: Objective | None, wanted: bool = True) -> Iterator[tuple[Simple, bool]]:
    """Each simple part, and whether the player wants it to hold."""
    match objective:
        case AllOf(parts) | AnyOf(parts):
            for part in parts:
                yield from leaves(part, wanted)
        case Not(part):
            yield from leaves(part, not wanted)
        case None:
            return
        case _:
            yield objective, wanted
