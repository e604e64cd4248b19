"""The shapes of what a viewer may know of a party."""

from msgspec import field

from tworooms.decks.dealer_kit import Kit
from tworooms.decks.plan import Plan
from tworooms.engine.notes import Note
from tworooms.engine.terms import CardId, PlayerId, Room, Value
from tworooms.engine.unrefereed.view_types import Parley, Question
from tworooms.engine.view_types import Answer, GameView, HandView, Offers, RoomView
from tworooms.party.chat_line import ChatLine
from tworooms.party.lesson_pages import Page
from tworooms.party.novelty import Novelty
from tworooms.party.state import ClaimKind, Mode
from tworooms.text.message import Message


class MemberView(Value, frozen=True):
    """A host who has not joined is named Host, and sits out. `wins` are over the evening.

    A guest with `no_phone` borrows one, and is never `offline`.
    """

    name: str
    sits_out: bool = False
    bot: bool = False
    offline: bool = False
    wins: int = 0
    no_phone: bool = False


class ClaimView(Value, frozen=True):
    """A device asks for `player`'s seat, `player` asks to host, or a removed one to return.

    The asking device shows the same `pin`, so that the right person is approved. It `needs` that
    many more approvals from the `awaited`. With too `few` players connected, the last approval
    counts only once the claim is two minutes old. A `return` has the `name` that was typed.
    A `seat` with an `asker` is to have no phone, and a secret that was typed on that member's.
    """

    kind: ClaimKind
    player: PlayerId
    pin: str
    needs: int
    awaited: tuple[PlayerId, ...]
    approved: tuple[PlayerId, ...] = ()
    few: bool = False
    name: str | None = None
    asker: PlayerId | None = None


class PartyView(Value, frozen=True):
    """`game` numbers the present or last deal, from 1. Members are in seat order, by id.

    A party is `stalled` while the server cannot reach its store. In a `forgetful` one,
    people's hands keep no list of what they have seen. `latecomers` came after the latest lesson
    or game had begun.
    """

    code: str
    host: PlayerId
    game: int
    members: dict[PlayerId, MemberView]
    claims: dict[int, ClaimView]
    notes: dict[int, Note]
    mode: Mode = "phones"
    remote: bool = False
    stalled: bool = False
    locked: bool = False
    forgetful: bool = False
    finished: int = 0
    """How many games were played to their end. The evening's route tells of them."""
    latecomers: tuple[PlayerId, ...] = ()
    room_names: dict[Room, str] | None = None
    changeover: int = 0
    """What the host calls the rooms, for those that have a name."""


class SelfView(Value, frozen=True):
    """A stranger has no `id`; `gone` says why, if they once had one.

    `claim` is the viewer's own open claim; `approves` are those that they may answer.
    A borrowed phone was `lent_by` its owner, and is the viewer's until `lent_until`.
    `wrong_guesses` tells of those made at their secret since their last loan, and `last_loan`
    when and where that was. `read` is the furthest that a `hand_back` of theirs has named in
    this game.
    """

    id: PlayerId | None = None
    gone: Message | None = None
    claim: int | None = None
    approves: tuple[int, ...] = ()
    lent_by: PlayerId | None = None
    lent_until: int | None = None
    read: int | None = None
    wrong_guesses: Message | None = None
    last_loan: Message | None = None


class UnrefereedView(Value, frozen=True):
    """What a party without a phone each is asked. It holds no secret.

    A timer has its number of `players`, and at times a `reminder` of what a card must do. One phone
    has `looks`, the times that it showed each player's card, and is `looking` at the one whose
    `hand` is in the host's view. Of the `kit` it needs only the script. `sudden_ends` are for
    `end_early`. The holders of `unjudged` cards work out for themselves whether they won.
    """

    looks: dict[PlayerId, int]
    looking: PlayerId | None = None
    players: int | None = None
    kit: Kit | None = None
    parley: Parley | None = None
    question: Question | None = None
    sudden_ends: tuple[Answer, ...] = ()
    can_take_back: bool = False
    reminder: Message | None = None
    may_show_colour: bool = False
    unjudged: tuple[CardId, ...] = ()


class ChatView(Value, frozen=True):
    """What one member has heard, and how they may talk.

    `rooms` are those that they can talk in; with none, there is one chat for all. `voice` has the
    links of those rooms, and for the host of both. `why_not` and `why_not_whisper` say why not.
    Those in `earshot` are near enough for a whisper.
    """

    lines: dict[int, ChatLine]
    rooms: tuple[Room, ...]
    voice: dict[Room, str]
    why_not: Message | None = None
    why_not_whisper: Message | None = None
    emoji_only: bool = False
    earshot: tuple[PlayerId, ...] = ()
    lobby_voice: str | None = None


class VoiceView(Value, frozen=True):
    """The viewer's call. Its `circle` are those who may hear each other now, the viewer included.

    Each has a mark that stands for their device. The circle is empty if `why_not` says why.
    `asides` are the pairs in the viewer's `room` who talk apart. The viewer is `asking` one player
    to step aside, and is `asked_by` others.
    """

    circle: dict[PlayerId, str]
    room: Room | None = None
    why_not: Message | None = None
    why_not_aside: Message | None = None
    asides: tuple[tuple[PlayerId, PlayerId], ...] = ()
    asking: PlayerId | None = None
    asked_by: tuple[PlayerId, ...] = ()


class LessonView(Value, frozen=True):
    """The party's lesson of this `number` is at `page`. Both count from 1.

    The device of its `reader` reads it aloud, and turns its pages.
    """

    number: int
    page: int
    pages: tuple[Page, ...]
    reader: PlayerId | None = None


class PartyOffer(Value, frozen=True):
    """One kind of party action. It is possible unless `why` says why not.

    It may name any of `players`, or a count up to `most`. A `note` says what it would change.
    """

    why: Message | None = None
    players: dict[PlayerId, bool] | None = None
    most: int | None = None
    note: Message | None = None


class AllOffers(Offers, frozen=True):
    """What the viewer can do, in the game and in the party.

    `rename` is a `join` with another name, and `leave` a `remove` of oneself. `claim_for_guest`
    is a `claim_seat` with a secret, for anyone but a bot, the host or the viewer.
    """

    join: PartyOffer | None = None
    rename: PartyOffer | None = None
    sit_out: PartyOffer | None = None
    leave: PartyOffer | None = None
    remove: PartyOffer | None = None
    lock: PartyOffer | None = None
    add_bots: PartyOffer | None = None
    choose: PartyOffer | None = None
    deal: PartyOffer | None = None
    abandon: PartyOffer | None = None
    pass_hosting: PartyOffer | None = None
    claim_hosting: PartyOffer | None = None
    claim_seat: PartyOffer | None = None
    set_remote: PartyOffer | None = None
    set_changeover: PartyOffer | None = None
    set_players: PartyOffer | None = None
    set_names: PartyOffer | None = None
    look: PartyOffer | None = None
    add_guest: PartyOffer | None = None
    borrow: PartyOffer | None = None
    claim_for_guest: PartyOffer | None = None
    set_forgetful: PartyOffer | None = None
    teach: PartyOffer | None = None
    end_lesson: PartyOffer | None = None
    name_rooms: PartyOffer | None = None
    step_up: PartyOffer | None = None


class View(Value, frozen=True):
    """Everything one viewer may know. With no `game`, the party is in its lobby.

    `plan` is the running game's, or else the next one's. Only those who were dealt in have a
    `hand`, and only those in a room have a `room`.
    """

    party: PartyView
    plan: Plan
    me: SelfView
    can: AllOffers
    game: GameView | None = None
    room: RoomView | None = None
    hand: HandView | None = None
    unrefereed: UnrefereedView | None = field(default=None, name="table")
    chat: ChatView | None = None
    lesson: LessonView | None = None
    novelty: Novelty | None = None
    yet_to_read: tuple[PlayerId, ...] = ()
    """For the host: the connected players who have not closed the `novelty` since the deal."""
    voice: VoiceView | None = None
