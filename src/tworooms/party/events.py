"""What happened to a party, apart from its games."""

from tworooms.decks.plan import Choice
from tworooms.engine.events import Event, Fact
from tworooms.engine.terms import PlayerId, Room
from tworooms.party.meanings import Meaning
from tworooms.party.secret import Phone, SecretHash
from tworooms.party.state import Claim, Device, Loan, Mode


class Founded(Fact, frozen=True):
    """The first event of every log. `version` is that of the log's format."""

    version: int
    code: str
    device: Device
    mode: Mode = "phones"
    host_name: str = "Host"
    """Until the host gives one. A log of version 1 has none."""


class Joined(Fact, frozen=True):
    player: PlayerId
    name: str
    device: Device | None = None
    beside: Device | None = None
    unseen: bool = False
    by: tuple[PlayerId, ...] = ()


class Rejoined(Fact, frozen=True):
    player: PlayerId
    name: str


class SatOut(Fact, frozen=True):
    player: PlayerId


class Removed(Fact, frozen=True):
    player: PlayerId
    left: bool = False


class Barred(Fact, frozen=True):
    """Whoever joins from this browser needs the host's word, since `player` was removed there."""

    browser: Device
    player: PlayerId


class Unbarred(Fact, frozen=True):
    browser: Device


class LockSet(Fact, frozen=True):
    locked: bool


class Chosen(Fact, frozen=True):
    choice: Choice


class PageTurned(Fact, frozen=True):
    """It starts a lesson, if none is being given."""

    page: int
    reader: PlayerId | None = None


class NoveltyRead(Fact, frozen=True):
    player: PlayerId


class LessonEnded(Fact, frozen=True):
    pass


class Adjusted(Fact, frozen=True):
    """The deck is `choice`, for so many `people`. For another number it is fitted from `wanted`."""

    choice: Choice
    wanted: Choice
    people: int


class PlayersSet(Fact, frozen=True):
    count: int


class Looked(Fact, frozen=True):
    player: PlayerId | None


class RoomsNamed(Fact, frozen=True):
    names: dict[Room, str]


class RemoteSet(Fact, frozen=True):
    remote: bool
    voice: dict[Room, str]
    lobby_voice: str = ""


class ChangeoverSet(Fact, frozen=True):
    seconds: int


class Said(Fact, frozen=True):
    """To one player, to one room, or with neither to everyone.

    A typed line has `text`, and any other `meanings`. In version 1 a bot's had text too.
    `hearers` is a mask of the members, since a list would be most of a large party's log.
    """

    by: PlayerId
    text: str = ""
    room: Room | None = None
    to: PlayerId | None = None
    hearers: str = ""
    meanings: tuple[Meaning, ...] = ()


class AsideAsked(Fact, frozen=True):
    player: PlayerId
    other: PlayerId


class AsideDropped(Fact, frozen=True):
    """This player's request is no longer open."""

    player: PlayerId


class SteppedAside(Fact, frozen=True):
    player: PlayerId
    other: PlayerId


class SteppedBack(Fact, frozen=True):
    player: PlayerId
    other: PlayerId


class Visited(Fact, frozen=True):
    player: PlayerId
    room: Room


class Abandoned(Fact, frozen=True):
    pass


class Claimed(Fact, frozen=True):
    claim: Claim


class Approved(Fact, frozen=True):
    """The approvals that a claim has so far, each with its time."""

    number: int
    approvals: dict[Device, int]


class ClaimClosed(Fact, frozen=True):
    number: int
    denied: bool = False


class SeatMoved(Fact, frozen=True):
    player: PlayerId
    device: Device
    beside: Device | None = None
    by: tuple[PlayerId, ...] = ()


class SecretSet(Fact, frozen=True):
    """The player has this secret and no device. It was typed on the phone of `asker`."""

    player: PlayerId
    secret: SecretHash
    asker: PlayerId
    by: tuple[PlayerId, ...] = ()


class GuessedWrong(Fact, frozen=True):
    """`device` is the token that would have been lent."""

    player: PlayerId
    device: Device
    phone: Phone
    tries_left: int


class Lent(Fact, frozen=True):
    device: Device
    loan: Loan
    phone: Phone


class LoanExtended(Fact, frozen=True):
    device: Device
    until: int


class LoanEnded(Fact, frozen=True):
    device: Device
    read: int | None = None


class ForgetfulSet(Fact, frozen=True):
    forgetful: bool


class HostChanged(Fact, frozen=True):
    player: PlayerId
    by: tuple[PlayerId, ...] = ()


class Interrupted(Fact, frozen=True):
    """No server was running while the clock was."""


LoanEvent = GuessedWrong | Lent | LoanExtended | LoanEnded
"""These can change the view of their `device`, and no other."""
VoiceEvent = AsideAsked | AsideDropped | SteppedAside | SteppedBack | Visited
PartyEvent = (
    Joined
    | Rejoined
    | SatOut
    | Removed
    | Barred
    | Unbarred
    | LockSet
    | Chosen
    | Adjusted
    | PageTurned
    | LessonEnded
    | NoveltyRead
    | PlayersSet
    | Looked
    | RoomsNamed
    | RemoteSet
    | ChangeoverSet
    | Said
    | VoiceEvent
    | Abandoned
    | Claimed
    | Approved
    | ClaimClosed
    | SeatMoved
    | SecretSet
    | LoanEvent
    | ForgetfulSet
    | HostChanged
    | Interrupted
)
AnyEvent = Founded | PartyEvent | Event
