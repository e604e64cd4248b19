"""The messages between the server and its clients. The client's types are generated from these."""

from typing import Annotated, Literal

from msgspec import Meta

from tworooms.decks.own_cards import OwnCard, OwnCondition, OwnPower
from tworooms.decks.plan import Choice
from tworooms.decks.playset import Playset
from tworooms.decks.stepping import Step
from tworooms.engine.commands import Command
from tworooms.engine.terms import CardId, Colour, PlayerId, Room, Team, Value
from tworooms.engine.unrefereed.commands import UnrefereedCommand
from tworooms.live.watchers import Patch
from tworooms.party.commands import PartyCommand, Token
from tworooms.party.evening_view import EveningView
from tworooms.party.lesson_pages import Lesson
from tworooms.party.state import Mode
from tworooms.party.view_types import View
from tworooms.printing.order import Paper
from tworooms.replay.recap import Recap
from tworooms.text.message import Message
from tworooms.workshop.fate import Fate
from tworooms.workshop.reading import ReadingLine
from tworooms.workshop.trial import CardTrial

ActionId = Annotated[str, Meta(min_length=1, max_length=32, pattern="^[A-Za-z0-9_-]+$")]
SentCommand = Command | UnrefereedCommand | PartyCommand
System = Literal["windows", "macos", "linux", "other"]


class WireMessage(Value, frozen=True, tag_field="t"):
    pass


class Hello(WireMessage, frozen=True, tag="hello", forbid_unknown_fields=True):
    """A socket's first message. The token is the device's own random secret for this party.

    `lang` is a language tag, or a list as in `Accept-Language`, whose place it takes.
    """

    code: Annotated[str, Meta(max_length=200)]
    token: Token
    lang: Annotated[str, Meta(max_length=200)] | None = None


class Act(WireMessage, frozen=True, tag="act", forbid_unknown_fields=True):
    """An action sent again with the same `id` counts once.

    `at` is the game's number and the round that the sender saw, or 0 for the round in the lobby.
    """

    id: ActionId
    action: SentCommand
    at: tuple[int, int] | None = None


class Ping(WireMessage, frozen=True, tag="ping", forbid_unknown_fields=True):
    pass


class Signal(WireMessage, frozen=True, tag="signal", forbid_unknown_fields=True):
    """For one member of the sender's circle, or without `to` for all, the sender included.

    A socket is passed signals once it has sent one. Only a refusal is answered, under this `id`.
    """

    data: Annotated[str, Meta(max_length=8000)]
    to: PlayerId | None = None
    id: ActionId = "signal"


class Signalled(WireMessage, frozen=True, tag="signalled"):
    """A signal `by` a member, from the device that has this `mark` in the circle."""

    by: PlayerId
    mark: str
    data: str


class Whole(WireMessage, frozen=True, tag="view"):
    """The whole view. Over HTTP it has a `digest`, to name in the next poll."""

    view: View
    digest: str | None = None


class Done(WireMessage, frozen=True, tag="done"):
    """The action is stored. On a socket, its patch came first."""

    id: str


class Refused(WireMessage, frozen=True, tag="refused"):
    """Nothing changed, except that a `wrong_secret` used up a try.

    There is no `id` when the message could not be read that far.
    """

    code: str
    reason: Message
    id: str | None = None


class Pending(WireMessage, frozen=True, tag="pending"):
    """The server cannot find out yet whether the action is stored. Send it again, as it was.

    A socket closes after this, as a client that does not know it sends again on reconnecting.
    """

    id: str
    code: str
    reason: Message


class Pong(WireMessage, frozen=True, tag="pong"):
    """The server's time, in milliseconds since the epoch."""

    now: int


class Bye(WireMessage, frozen=True, tag="bye"):
    """The socket is about to close, and trying again at once will not help."""

    code: str
    reason: Message


class NewParty(Value, frozen=True, forbid_unknown_fields=True):
    """The device with this token becomes the host."""

    token: Token
    mode: Mode = "phones"


class PartyLinks(Value, frozen=True):
    """The addresses at which guests can join, the likeliest first."""

    code: str
    links: tuple[str, ...]


class IceServer(Value, frozen=True):
    urls: str
    username: str | None = None
    credential: str | None = None


class VoiceAccess(Value, frozen=True):
    """The only STUN and TURN servers that a call may use. Credentials last an hour."""

    ice_servers: tuple[IceServer, ...]
    relay_only: bool


class CardInfo(Value, frozen=True):
    """`emblem` is SVG path data in a 512 box. The card enters a deck as the cards in `group`."""

    id: CardId
    name: Message
    team: Team
    colour: Colour
    emblem: str
    text: Message
    advice: Message
    difficulty: int
    group: tuple[CardId, ...]
    basic: bool = False
    repeatable: bool = False
    why_not_on_one_phone: Message | None = None
    kind: Message | None = None
    """The name that the two colours of a card share, as "Agent"; otherwise its own."""
    definite_name: Message | None = None
    """As in a sentence: "the Doctor", "Dr. Boom"."""
    always_dealt: bool = False
    """It is in the deck without being chosen, and choosing it changes nothing."""
    search_words: Message | None = None
    """What a host may type to find it, besides its name and text."""
    expansion: bool = False
    can_be_odd: bool = False
    """It may be the settings' `odd_card`."""
    nameable: bool = False
    """An own card's objective may name it."""
    own: bool = False
    reading: tuple[ReadingLine, ...] = ()
    """What the referee does with an own card, whatever its text says."""
    as_own: OwnCard | None = None
    """An own card that plays just as this one does. A copy needs another `id`."""
    english_name: str | None = None
    """Given in other languages, so that a mixed table has one name for the card."""
    english_kind: str | None = None


class DeckQuestion(Value, frozen=True, forbid_unknown_fields=True):
    """`players` counts everyone who gets a card."""

    choice: Choice
    players: int
    mode: Mode = "phones"


class CardDraft(Value, frozen=True, forbid_unknown_fields=True):
    """The `card` takes the place of any own card of the `choice` that has its identifier."""

    card: OwnCard
    choice: Choice = Choice()
    players: Annotated[int, Meta(ge=0)] | None = None


class CardProblem(Value, frozen=True):
    """`place` is the path to the fault from the card's `field` down: `wins.all[0].with`."""

    field: str
    place: str
    text: Message


class ModeSupport(Value, frozen=True):
    mode: Mode
    works: bool
    text: Message


class CardCheck(Value, frozen=True):
    """A card with `problems` cannot be played. Its `fate` is among the `warnings` too."""

    cards: tuple[CardInfo, ...]
    reading: tuple[ReadingLine, ...]
    problems: tuple[CardProblem, ...]
    warnings: tuple[Message, ...]
    works: tuple[ModeSupport, ...]
    fate: Fate | None = None


class ConditionPart(Value, frozen=True):
    id: OwnCondition
    name: Message
    text: Message


class PowerPart(Value, frozen=True):
    id: OwnPower
    name: Message
    text: Message


class CardParts(Value, frozen=True):
    """What an own card can be made of."""

    longest_name: int
    longest_text: int
    conditions: tuple[ConditionPart, ...]
    powers: tuple[PowerPart, ...]


class Emblem(Value, frozen=True):
    """`path` is SVG path data in a 512 box, and `name` says what it shows."""

    id: str
    name: Message
    path: str


class RecapWithCards(Recap, frozen=True):
    """With its cards, and its rooms' names, as they were when the game was dealt."""

    cards: tuple[CardInfo, ...]
    room_names: dict[Room, str] | None = None


class PrintRequest(Value, frozen=True, forbid_unknown_fields=True):
    choice: Choice
    players: int
    paper: Paper = "a4"
    ink_saving: bool = False
    room_names: dict[Room, str] | None = None


class Network(Value, frozen=True):
    """How phones get to this server. A public one is not `local`, and says no more.

    It is `offline` with no network, `closed` if it listens to its own computer alone, and
    `reached` once another device has called at an address that it still has.
    """

    local: bool
    bases: tuple[str, ...] = ()
    system: System = "other"
    state: Literal["offline", "closed", "unreached", "reached"] | None = None


class WifiNetwork(Value, frozen=True, forbid_unknown_fields=True):
    name: str
    password: str = ""


class WifiCode(Value, frozen=True):
    """A QR code, as a `data:` address."""

    picture: str


class DesktopStatus(Value, frozen=True):
    """Each of `bases` has its QR code in `pictures`. `games` counts those that are being played."""

    bases: tuple[str, ...]
    pictures: tuple[str, ...]
    games: int
    may_sleep: bool
    log: tuple[str, ...]
    store_trouble: Message | None = None


ClientMessage = Hello | Act | Ping | Signal
ServerMessage = Whole | Patch | Done | Refused | Pending | Pong | Bye | Signalled

WIRE_TYPES = (
    *(Hello, Act, Ping),
    *(Whole, Patch, Done, Refused, Pending, Pong, Bye),
    *(NewParty, PartyLinks, CardInfo, RecapWithCards, EveningView, Playset, PrintRequest),
    *(DeckQuestion, Step),
    *(CardDraft, CardCheck, CardTrial, CardParts, Emblem),
    Lesson,
    *(Signal, Signalled, VoiceAccess),
    *(Network, WifiNetwork, WifiCode, DesktopStatus),
)
