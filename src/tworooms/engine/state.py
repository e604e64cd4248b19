"""A game at one moment. Nothing here is ever changed in place."""

from collections.abc import Mapping

from tworooms.engine.notes import Note
from tworooms.engine.settings import Deal
from tworooms.engine.terms import (
    CardId,
    Clock,
    Condition,
    LeadOffer,
    Outdated,
    Phase,
    PlayerId,
    Request,
    Room,
    Team,
    Value,
    What,
)
from tworooms.engine.traits import Card, Edition
from tworooms.engine.verdict import VerdictFacts


class Tenure(Value, frozen=True):
    """What a player has done with their present card. It starts afresh with a new card."""

    met: frozenset[CardId] = frozenset()
    """The cards that they card-shared with."""
    first_partner: PlayerId | None = None
    shared_freely: bool = False
    """They have made a card share that nobody forced, since they last became paranoid."""
    power_used_in: int | None = None
    named: PlayerId | None = None
    """Whom they foresaw as a hostage."""
    lost_early: bool = False
    """They play for their card's second chance."""


class Record(Value, frozen=True):
    """A player's whole game, whatever cards they held."""

    cards_held: frozenset[CardId]
    moves: int = 0
    times_hostage: int = 0
    rooms_led: frozenset[Room] = frozenset()
    rounds_unseating: frozenset[int] = frozenset()
    """The rounds in which their vote was among those that unseated a leader."""
    saw_unseating: bool = False


class Player(Value, frozen=True):
    id: PlayerId
    name: str
    card: CardId
    room: Room | None
    record: Record
    tenure: Tenure = Tenure()
    conditions: frozenset[Condition] = frozenset()
    partner: PlayerId | None = None
    """Whom they love or hate."""
    seen: Mapping[PlayerId, tuple[str, ...]] = {}
    outdated: Mapping[PlayerId, Outdated] = {}
    shared: Mapping[PlayerId, What] = {}
    """With whom they have shared in this game. A card share outranks a colour share."""
    asking: Request | None = None
    asked_by: Mapping[PlayerId, What] = {}
    invited_by: Mapping[PlayerId, frozenset[Condition]] = {}
    """Who showed them, in private and this round, a card that treats these conditions."""
    notes: Mapping[int, Note] = {}

    @property
    def place(self) -> Room:
        """The room of a player who is known to be in one."""
        assert self.room is not None
        return self.room


class RoomState(Value, frozen=True):
    """`members` are in seat order."""

    members: tuple[PlayerId, ...]
    leader: PlayerId | None = None
    last_leader: PlayerId | None = None
    votes: Mapping[PlayerId, PlayerId] = {}
    offer: LeadOffer | None = None
    handovers: frozenset[tuple[PlayerId, PlayerId]] = frozenset()
    """Who took the lead from whom."""
    pick: tuple[PlayerId, ...] = ()
    committed: bool = False
    usurped: bool = False
    doubled: Mapping[PlayerId, Team] = {}
    had_turn: frozenset[PlayerId] = frozenset()
    """In the opening reveal."""


class MadeCall(Value, frozen=True):
    """A call that was passed has no answer."""

    player: PlayerId
    card: CardId
    answer: str | PlayerId | None


class Game(Value, frozen=True):
    deal: Deal
    deck: frozenset[CardId]
    players: Mapping[PlayerId, Player]
    rooms: Mapping[Room, RoomState]
    phase: Phase = "dealt"
    round: int = 1
    paused: bool = False
    clock: Clock | None = None
    bells: int = 0
    exchanges: int = 0
    sent: tuple[PlayerId, ...] = ()
    face_up: frozenset[PlayerId] = frozenset()
    held: frozenset[PlayerId] = frozenset()
    away: frozenset[PlayerId] = frozenset()
    calls: tuple[MadeCall, ...] = ()
    answers: tuple[str, ...] = ()
    """What players with printed cards have said about their ending."""
    notes: Mapping[int, Note] = {}
    verdict: VerdictFacts | None = None
    one_of_a_kind: Mapping[str, CardId] = {}

    @property
    def edition(self) -> Edition:
        return self.deal.edition

    def card_of(self, player: Player) -> Card:
        return self.edition.cards[player.card]

    def room_of(self, player: Player) -> RoomState:
        return self.rooms[player.place]

    @property
    def hostages(self) -> int:
        return self.deal.schedule[self.round - 1].hostages

    @property
    def untimed(self) -> bool:
        return self.deal.schedule[0].seconds is None

    @property
    def in_last_round(self) -> bool:
        return self.round == len(self.deal.schedule)

    @property
    def deadline(self) -> int | None:
        return self.clock.ends_at if self.clock else None
