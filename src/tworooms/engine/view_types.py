"""The shapes of what a viewer may know of a game.

A view holds no nulls, and whatever grows is a keyed object, so that a change is a small patch.
Times are milliseconds, since the epoch or left.
"""

from tworooms.engine.notes import Note
from tworooms.engine.terms import (
    CardId,
    Clock,
    Condition,
    LeadOffer,
    Outcome,
    Outdated,
    Phase,
    PlayerId,
    Request,
    Room,
    Value,
    What,
)
from tworooms.text.message import Message


class SeatView(Value, frozen=True):
    """A player with no room is out of play, and their card is public."""

    room: Room | None = None
    card: CardId | None = None
    away: bool = False


class Result(Value, frozen=True):
    card: CardId
    won: bool
    reason: Message
    dead: bool = False
    conditions: tuple[Condition, ...] = ()


class Verdict(Value, frozen=True):
    """`steps` tell the ending in order; `blasts` are the rooms that blew up.

    An `early` ending came in the middle of a round, with no last exchange. The holder of the
    card that won `alone` is the only winner. `title` is the headline as a banner has it, and
    `winning_team` is the outcome, unless someone else took the game from the teams. A share that
    won the game `at_once` is an early ending in which nothing blew up.
    """

    outcome: Outcome
    headline: Message
    title: Message
    winning_team: Outcome
    steps: tuple[Message, ...]
    blasts: tuple[Room, ...]
    results: dict[PlayerId, Result]
    buried: CardId | None = None
    early: bool = False
    alone: CardId | None = None
    at_once: bool = False


class GameView(Value, frozen=True):
    """What both rooms may know. `bells` and `exchanges` are counts; `sent` is the last exchange."""

    phase: Phase
    round: int
    seats: dict[PlayerId, SeatView]
    ready: dict[Room, bool]
    bells: int
    sent: tuple[PlayerId, ...]
    notes: dict[int, Note]
    paused: bool = False
    clock: Clock | None = None
    waiting: Message | None = None
    verdict: Verdict | None = None
    exchanges: int = 0


class RoomView(Value, frozen=True):
    """What one room knows. `votes` is by voter; `majority` votes make a leader.

    `doubled` votes count twice. In the opening reveal, `turn` moves along `order`.
    """

    name: Room
    votes: dict[PlayerId, PlayerId]
    majority: int
    pick: tuple[PlayerId, ...]
    leader: PlayerId | None = None
    offer: LeadOffer | None = None
    doubled: tuple[PlayerId, ...] = ()
    held: tuple[PlayerId, ...] = ()
    face_up: tuple[PlayerId, ...] = ()
    order: tuple[PlayerId, ...] = ()
    turn: PlayerId | None = None


class Invitation(Value, frozen=True):
    """A request to the viewer. `why` says why it cannot be accepted now."""

    what: What
    why: Message | None = None


class ConditionView(Value, frozen=True):
    id: Condition
    name: Message
    text: Message


class Task(Value, frozen=True):
    text: Message
    done: bool


class HandView(Value, frozen=True):
    """What one player knows alone.

    `seen` holds cards and colours by whose they were, the newest last, and `outdated` says which
    of them the player knows to hold another card by now. `shared` is with whom the player has
    shared in this game: "card" if they ever shared cards. `objective` is there when it has replaced
    the card's own, and `partner` is whom the player loves or hates. `moves` counts their changes
    of room. A player who has `lost_early` is to call the outcome.
    """

    card: CardId
    moves: int
    seen: dict[PlayerId, tuple[str, ...]]
    outdated: dict[PlayerId, Outdated]
    shared: dict[PlayerId, What]
    asked_by: dict[PlayerId, Invitation]
    notes: dict[int, Note]
    conditions: tuple[ConditionView, ...] = ()
    objective: Message | None = None
    tasks: tuple[Task, ...] = ()
    asking: Request | None = None
    partner: PlayerId | None = None
    lost_early: bool = False


class Answer(Value, frozen=True):
    """A share that wins `at_once` kills nobody, so its room does not matter."""

    answer: str | PlayerId
    label: Message
    at_once: bool = False


class Offer(Value, frozen=True):
    """One kind of action. It is possible unless `why` says why not.

    It may be aimed at anyone in the viewer's room who is not `barred`, and at `count` of them;
    at most `held_places` of those may be held. `text` describes a power or a pick, or asks for a
    call. `rooms` are those that a host's control may name. A power that the room can tell will
    not work is still possible, with a `warning`, or with `warnings` about some of its targets.
    A power with a `target_room` is aimed at the players there, and not at the viewer's own room.
    """

    why: Message | None = None
    barred: dict[PlayerId, Message] | None = None
    count: int | None = None
    held_places: int | None = None
    text: Message | None = None
    answers: tuple[Answer, ...] = ()
    rooms: tuple[Room, ...] = ()
    warning: Message | None = None
    warnings: dict[PlayerId, Message] | None = None
    target_room: Room | None = None


class Offers(Value, frozen=True):
    """What the viewer can do. An action that is left out has no place on their screen now."""

    appoint: Offer | None = None
    offer_lead: Offer | None = None
    take_lead: Offer | None = None
    refuse_lead: Offer | None = None
    vote: Offer | None = None
    ask_card: Offer | None = None
    ask_colour: Offer | None = None
    decline: Offer | None = None
    withdraw: Offer | None = None
    reveal_card: Offer | None = None
    reveal_colour: Offer | None = None
    reveal_card_to_room: Offer | None = None
    reveal_colour_to_room: Offer | None = None
    pass_turn: Offer | None = None
    power: Offer | None = None
    pick: Offer | None = None
    send: Offer | None = None
    call: Offer | None = None
    pause: Offer | None = None
    resume: Offer | None = None
    begin: Offer | None = None
    bell: Offer | None = None
    add_time: Offer | None = None
    mark_away: Offer | None = None
    mark_back: Offer | None = None
    draw_leader: Offer | None = None
    move_on: Offer | None = None
