"""What happened. Events hold results, so that a stored game reads the same under any rules."""

from typing import Literal

from tworooms.engine.settings import Deal
from tworooms.engine.state import MadeCall
from tworooms.engine.terms import (
    CardId,
    Clock,
    Colour,
    Condition,
    Hitch,
    PlayerId,
    Room,
    Team,
    Value,
    What,
)
from tworooms.engine.verdict import VerdictFacts


class Fact(Value, frozen=True, tag_field="e", tag=True):
    """Stored under its class name: renaming one, or a field, changes the database's format."""


Told = Literal["A", "B", "all"] | None
"""Who hears of an event: one room, everyone, or nobody."""
Part = Literal[
    "votes",
    "offer",
    "draft",
    "pick",
    "seizure",
    "handovers",
    "doubling",
    "turns",
    "holds",
    "requests",
    "invitations",
]


class Cleared(Fact, frozen=True):
    """These lapse, in one room or else in both. A `draft` is a pick that is not committed."""

    parts: tuple[Part, ...]
    room: Room | None = None


class Dropped(Fact, frozen=True):
    """The votes by and for this player, an offer to them, or their place in the pick lapse."""

    player: PlayerId
    parts: tuple[Literal["votes", "offer", "pick"], ...]


class Dealt(Fact, frozen=True):
    deal: Deal


class RoundOpened(Fact, frozen=True):
    round: int


class PhaseBegan(Fact, frozen=True):
    phase: Literal["leaders", "opening", "round", "calls"]


class ClockSet(Fact, frozen=True):
    clock: Clock | None = None


class TimeAdded(Fact, frozen=True):
    seconds: int


class Paused(Fact, frozen=True):
    pass


class Resumed(Fact, frozen=True):
    pass


class BellRang(Fact, frozen=True):
    early: bool = False


LeadChange = Literal["appointed", "handed", "voted", "usurped", "drawn", "left", "term_ended"]


class LeaderChanged(Fact, frozen=True):
    """`by` are the appointer, the giver or the voters."""

    room: Room
    leader: PlayerId | None
    how: LeadChange
    by: tuple[PlayerId, ...] = ()
    unseated: PlayerId | None = None
    told: Told = None


class UnseatingCounted(Fact, frozen=True):
    """For the objectives that ask: everyone in `room` saw it, and the `credited` did it."""

    room: Room
    credited: tuple[PlayerId, ...] = ()


class LeadSecured(Fact, frozen=True):
    room: Room


class LeadOffered(Fact, frozen=True):
    room: Room
    by: PlayerId
    to: PlayerId


class LeadRefused(Fact, frozen=True):
    room: Room


class Voted(Fact, frozen=True):
    room: Room
    player: PlayerId
    target: PlayerId | None


class Asked(Fact, frozen=True):
    player: PlayerId
    target: PlayerId
    what: What


class RequestClosed(Fact, frozen=True):
    player: PlayerId
    target: PlayerId
    declined: bool = False


class Shared(Fact, frozen=True):
    players: tuple[PlayerId, PlayerId]
    what: What
    forced: bool = False


class Shown(Fact, frozen=True):
    """`player` showed a card or a colour `to` others, of whom the `blind` saw nothing."""

    player: PlayerId
    to: tuple[PlayerId, ...]
    how: Literal["share", "private", "public", "power", "face_up"]
    card: CardId | None = None
    colour: Colour | None = None
    blind: tuple[PlayerId, ...] = ()


class Invited(Fact, frozen=True):
    """The player may now ask `by` for a card share, despite the `waived` conditions."""

    player: PlayerId
    by: PlayerId
    waived: frozenset[Condition]


class ConditionsChanged(Fact, frozen=True):
    player: PlayerId
    conditions: frozenset[Condition]
    partner: PlayerId | None = None


class CardTaken(Fact, frozen=True):
    """A swap names the card's last holder; the card that was set aside had none.

    With a `clean` card goes what its taker had done with the last one, and their partner. If the
    taking is `masked`, everyone else is told in secret that their own card is the same.
    """

    player: PlayerId
    card: CardId
    conditions: frozenset[Condition]
    giver: PlayerId | None = None
    clean: bool = False
    masked: bool = False


class LostEarly(Fact, frozen=True):
    """These players, if any, now play for a second chance. The rest are told that they do not."""

    players: tuple[PlayerId, ...]


class PowerUsed(Fact, frozen=True):
    player: PlayerId
    card: CardId
    targets: tuple[PlayerId, ...] = ()
    hitch: Hitch | None = None


class Named(Fact, frozen=True):
    """The player foresees that `target` will be a hostage, and tells those who saw their card."""

    player: PlayerId
    target: PlayerId
    hearers: tuple[PlayerId, ...] = ()


class TurnedFaceUp(Fact, frozen=True):
    player: PlayerId


class Held(Fact, frozen=True):
    room: Room
    player: PlayerId
    told: Told = None


class VoteDoubled(Fact, frozen=True):
    room: Room
    player: PlayerId
    team: Team


class Bounced(Fact, frozen=True):
    """The player was sent out of `room`, or `pulled` out of it from the other one."""

    room: Room
    player: PlayerId
    told: Told = None
    pulled: bool = False


class Picked(Fact, frozen=True):
    room: Room
    players: tuple[PlayerId, ...]


class Committed(Fact, frozen=True):
    room: Room
    players: tuple[PlayerId, ...]


class Exchanged(Fact, frozen=True):
    from_a: tuple[PlayerId, ...]
    from_b: tuple[PlayerId, ...]


class TurnTaken(Fact, frozen=True):
    room: Room
    player: PlayerId
    passed: bool = False
    told: Told = None


class Called(Fact, frozen=True):
    call: MadeCall
    told: Told = None


class Answered(Fact, frozen=True):
    """All the answers that now stand. Taking one back reopens a finished game."""

    answers: tuple[str, ...]


class WentAway(Fact, frozen=True):
    player: PlayerId


class CameBack(Fact, frozen=True):
    player: PlayerId


class MovedOn(Fact, frozen=True):
    """The host stepped in for a room, or with no room for a caller.

    If it was only `for_leader`, the room may have had one, and then nothing came of it.
    """

    room: Room | None = None
    for_leader: bool = False


class Ended(Fact, frozen=True):
    verdict: VerdictFacts


Event = (
    Dealt
    | Cleared
    | Dropped
    | RoundOpened
    | PhaseBegan
    | ClockSet
    | TimeAdded
    | Paused
    | Resumed
    | BellRang
    | LeaderChanged
    | UnseatingCounted
    | LeadSecured
    | LeadOffered
    | LeadRefused
    | Voted
    | Asked
    | RequestClosed
    | Shared
    | Shown
    | Invited
    | ConditionsChanged
    | CardTaken
    | LostEarly
    | PowerUsed
    | Named
    | TurnedFaceUp
    | Held
    | VoteDoubled
    | Bounced
    | Picked
    | Committed
    | Exchanged
    | TurnTaken
    | Called
    | Answered
    | WentAway
    | CameBack
    | MovedOn
    | Ended
)
