"""A party at one moment. Nothing here is ever changed in place."""

from collections.abc import Container, Mapping
from typing import Literal

from tworooms.decks.plan import Choice
from tworooms.engine.notes import Note
from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId, Room, Value
from tworooms.engine.traits import Edition
from tworooms.party.chat_line import ChatLine
from tworooms.party.evening import Evening
from tworooms.party.secret import Secret, SecretHash
from tworooms.text.message import Message

Device = str
"""The hash of a token. The token itself stays on the phone."""
Mode = Literal["phones", "timer", "one_phone"]
ClaimKind = Literal["seat", "hosting", "return"]


class Member(Value, frozen=True):
    """Bots have no device, and nor have guests with a secret or those whom one phone is passed to.

    An `unseen` member joined while the host was not watching the lobby, and has had no card yet.
    """

    id: PlayerId
    name: str
    device: Device | None
    sits_out: bool = False
    wins: int = 0
    unseen: bool = False


class Claim(Value, frozen=True):
    """In a `return`, the removed `player` asks to join again as `name`.

    `beside` is the asker's browser. Only older logs say `from_hosts_device` in its place.
    A `seat` with a `secret` is asked for on a member's own device, and will have no device at all.
    """

    kind: ClaimKind
    player: PlayerId
    device: Device
    pin: str
    from_hosts_device: bool = False
    beside: Device | None = None
    name: str = ""
    at: int = 0
    approvals: Mapping[Device, int] = {}
    secret: SecretHash | None = None


class LastLoan(Value, frozen=True):
    """It began `minutes` earlier, on the phone of the member named `owner`."""

    owner: str
    minutes: int


class Loan(Value, frozen=True):
    """A token on the `lender`'s phone is `player`. `wrong_guesses` are those since their last."""

    player: PlayerId
    lender: PlayerId
    until: int
    wrong_guesses: Mapping[str, int] = {}
    last: LastLoan | None = None


class Bookmark(Value, frozen=True):
    """Where a lesson has got to. The `reader`'s device reads it aloud."""

    page: int
    reader: PlayerId | None = None


class Setup(Value, frozen=True):
    """What a game's plan is made from. Once it is dealt, `edition` has its cards as they were."""

    choice: Choice
    people: int
    edition: Edition | None = None


class Voices(Value, frozen=True):
    """Who stands where in this game's calls.

    `asides` has each pair both ways round, and `asked` whom each player would step aside with.
    Those who may talk in both rooms are `standing` in one.
    """

    asides: Mapping[PlayerId, PlayerId] = {}
    asked: Mapping[PlayerId, PlayerId] = {}
    standing: Mapping[PlayerId, Room] = {}


class Party(Value, frozen=True):
    code: str
    host: PlayerId
    members: Mapping[PlayerId, Member]
    seats: Mapping[Device, PlayerId]
    last_id: PlayerId
    mode: Mode = "phones"
    heads: int = 10
    """How many play with a timer, which knows no names."""
    looking: PlayerId | None = None
    looks: Mapping[PlayerId, int] = {}
    """Whose card the one phone shows, and how often it has shown each."""
    room_names: dict[Room, str] | None = None
    remote: bool = False
    voice: Mapping[Room, str] = {}
    lobby_voice: str = ""
    changeover: int = 0
    heard: Mapping[PlayerId, Mapping[int, ChatLine]] = {}
    """The latest lines that each member heard, numbered for that member alone."""
    voices: Voices = Voices()
    locked: bool = False
    choice: Choice = Choice()
    wanted: Choice | None = None
    """A choice that has been dealt is fitted to whoever is there, from this whole form of it."""
    fitted_to: int = 0
    """The number of people that `choice` was last dealt or fitted to."""
    lesson: Bookmark | None = None
    lessons: int = 0
    briefed: PlayerId = 0
    """The newest member who was there when the latest lesson or game began."""
    played: tuple[Setup, ...] = ()
    """Each different game that was begun, the latest last."""
    caught_up: frozenset[PlayerId] = frozenset()
    """Who has read what is new in this game."""
    deals: int = 0
    game: Game | None = None
    claims: Mapping[int, Claim] = {}
    last_claim: int = 0
    farewells: Mapping[Device, Message] = {}
    """Why a device has no seat any more."""
    browsers: Mapping[Device, Device] = {}
    """For a token that shares its browser with others, the first of them."""
    barred: Mapping[Device, PlayerId] = {}
    """The browsers at which the host removed someone."""
    notes: Mapping[int, Note] = {}
    forgetful: bool = False
    secrets: Mapping[PlayerId, Secret] = {}
    """Of the guests who have no phone."""
    loans: Mapping[Device, Loan] = {}
    """No event marks a loan's running out, so that it runs out even while nothing can be stored."""
    loan_tokens: tuple[Device, ...] = ()
    """The latest that were named in a `borrow`, which none may be twice."""
    read: Mapping[PlayerId, int] = {}
    """The newest note of this game that each borrower has read, which no lent phone may keep."""
    evening: Evening = Evening()

    @property
    def playing(self) -> list[Member]:
        """Who is in the next deal."""
        return [member for member in self.members.values() if not member.sits_out]

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    def mask_of(self, ids: Container[PlayerId]) -> str:
        """Some of the members as a hexadecimal number with a bit for each, the first the lowest."""
        return f"{sum(1 << place for place, id in enumerate(self.members) if id in ids):x}"

    def members_in(self, mask: str) -> list[PlayerId]:
        bits = int(mask, 16)
        return [id for place, id in enumerate(self.members) if bits >> place & 1]

    def browser_of(self, device: Device) -> Device:
        return self.browsers.get(device, device)

    def is_bot(self, member: Member) -> bool:
        return member.device is None and self.mode == "phones" and member.id not in self.secrets

    @property
    def has_bots(self) -> bool:
        return self.mode == "phones" and len(self.seats) + len(self.secrets) < len(self.members)

    def has_no_phone(self, id: PlayerId) -> bool:
        return id in self.secrets

    def loan_on(self, device: Device, now: int) -> Loan | None:
        loan = self.loans.get(device)
        return loan if loan and now < loan.until else None

    def player_on(self, device: Device, now: int) -> PlayerId | None:
        loan = self.loan_on(device, now)
        return self.seats.get(device, loan.player if loan else None)

    def is_dealt_in(self, id: PlayerId) -> bool:
        return self.game is not None and id in self.game.players
