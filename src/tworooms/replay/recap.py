"""A finished game, laid out to be looked back on: who stood where, and what happened when."""

from collections.abc import Iterable

from msgspec.structs import replace

from tworooms.decks.arithmetic import PRINCIPALS
from tworooms.engine import events as ev
from tworooms.engine.evolve import dealt, evolve
from tworooms.engine.settings import Deal, Settings
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId, PlayerId, Room, Value
from tworooms.engine.verdict_view import verdict_view
from tworooms.engine.view_types import Verdict
from tworooms.replay.story import Kind, Passage, Teller
from tworooms.replay.turning_point import Deed, Mark, turning_point
from tworooms.text.message import Message, listing

_REARRANGING = (
    ev.Dealt,
    ev.LeaderChanged,
    ev.CardTaken,
    ev.ConditionsChanged,
    ev.Bounced,
    ev.Exchanged,
)
_ALWAYS_NOTABLE: tuple[Kind, ...] = ("deal", "change", "power", "move", "ending")


class Position(Value, frozen=True):
    """Who is where with what. `president` and `bomber` hold those roles, as stand-ins too."""

    rooms: dict[Room, tuple[PlayerId, ...]]
    leaders: dict[Room, PlayerId]
    cards: dict[PlayerId, CardId]
    president: PlayerId | None = None
    bomber: PlayerId | None = None
    zombies: tuple[PlayerId, ...] = ()


class Moment(Value, frozen=True):
    """`position` is an index into the recap's positions: how things stood just after this."""

    round: int
    kind: Kind
    text: Message
    position: int
    players: tuple[PlayerId, ...] = ()
    highlight: bool = False
    decisive: bool = False


class Recap(Value, frozen=True):
    """`stages` index the positions as each round ended, before its exchange, and then the last.

    `turning_point` says why the decisive moment mattered, or what decided a game that has none.
    """

    settings: Settings
    names: dict[PlayerId, str]
    positions: tuple[Position, ...]
    stages: tuple[int, ...]
    moments: tuple[Moment, ...]
    turning_point: Message
    verdict: Verdict


def recap(deal: Deal, events: Iterable[ev.Event]) -> Recap | None:
    """None unless the events take the game to its end."""
    game, teller = dealt(deal), Teller(deal)
    positions, stages = [_position(game)], []
    moments: list[Moment] = []
    marks: list[Mark] = []
    swapping: list[ev.Event] = []
    for event in events:
        game, before = evolve(game, event), positions[-1]
        # A swap is two events, and between them one card is in two hands.
        if isinstance(event, ev.CardTaken) and event.giver is not None and not swapping:
            swapping = [event]
            continue
        told, swapping = [*swapping, event], []
        if isinstance(event, ev.Exchanged):
            stages.append(len(positions) - 1)
        if isinstance(event, _REARRANGING) and (position := _position(game)) != before:
            positions.append(position)
        if not (lines := teller.tell(told)):
            continue
        if isinstance(event, Deed):
            marks.append(Mark(len(moments), event, game))
        texts = [line.text for line in lines]
        if isinstance(event, ev.Dealt):
            # The position shows who is in each room better than a list of them would.
            texts = [Message("story_dealt"), *teller.outside_the_rooms()]
        moments.append(_moment(event, lines[0], listing(texts, "lines"), positions))
    if game.verdict is None:
        return None
    decisive, why = turning_point(game, marks)
    if decisive is not None:
        moments[decisive] = replace(moments[decisive], decisive=True, highlight=True)
    stages.append(len(positions) - 1)
    return Recap(
        deal.settings,
        teller.names,
        tuple(positions),
        tuple(stages),
        tuple(moments),
        why,
        verdict_view(deal, game.verdict),
    )


def _moment(event: ev.Event, first: Passage, text: Message, positions: list[Position]) -> Moment:
    kind, cast, position = first.kind, _cast(event), positions[-1]
    match event:
        case ev.LeaderChanged():
            highlight = event.unseated is not None
        case ev.Shared(what="card"):
            highlight = not {position.president, position.bomber}.isdisjoint(cast)
        case _:
            highlight = kind in _ALWAYS_NOTABLE
    return Moment(first.round, kind, text, len(positions) - 1, cast, highlight)


def _position(game: Game) -> Position:
    cards = {id: player.card for id, player in game.players.items()}
    roles = {
        role: id
        for id, player in game.players.items()
        for role in (player.card, game.card_of(player).stands_in_for)
        if role in PRINCIPALS and role in (player.card, game.deal.buried)
    }
    return Position(
        {name: room.members for name, room in game.rooms.items()},
        {name: room.leader for name, room in game.rooms.items() if room.leader is not None},
        cards,
        roles.get("president"),
        roles.get("bomber"),
        tuple(id for id, player in game.players.items() if "zombie" in player.conditions),
    )


def _cast(event: ev.Event) -> tuple[PlayerId, ...]:
    """The players whom an event is about."""
    match event:
        case ev.Shared() | ev.LostEarly():
            return event.players
        case ev.Exchanged():
            return event.from_a + event.from_b
        case ev.LeaderChanged():
            return tuple(id for id in (event.leader, event.unseated) if id is not None)
        case ev.PowerUsed():
            return (event.player, *event.targets)
        case ev.RequestClosed() | ev.Named():
            return event.player, event.target
        case ev.CardTaken(giver=int(giver)):
            return giver, event.player
        case ev.Shown(how="private"):
            return (event.player, *event.to)
        case ev.Shown() | ev.ConditionsChanged() | ev.CardTaken() | ev.Held() | ev.Bounced():
            return (event.player,)
    return ()
