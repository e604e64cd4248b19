"""A finished game, laid out to be looked back on: who stood where, and what happened when."""

from collections.abc import Iterable

from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.cards.draft import PRINCIPALS
from tworooms.engine import events as ev
from tworooms.engine.evolve import dealt, evolve
from tworooms.engine.settings import Deal, Settings
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId, PlayerId, Room, Value
from tworooms.engine.views import Verdict
from tworooms.files.story import Kind, Teller

_REARRANGING = (ev.Dealt, ev.LeaderChanged, ev.CardTaken, ev.Bounced, ev.Exchanged)


class Position(Value, frozen=True):
    """Who is where with what. `president` and `bomber` hold those roles, as stand-ins too."""

    rooms: dict[Room, tuple[PlayerId, ...]]
    leaders: dict[Room, PlayerId]
    cards: dict[PlayerId, CardId]
    president: PlayerId | None = None
    bomber: PlayerId | None = None


class Moment(Value, frozen=True):
    """`position` is an index into the recap's positions: how things stood just after this."""

    round: int
    kind: Kind
    text: str
    position: int
    players: tuple[PlayerId, ...] = ()
    decisive: bool = False


class Recap(Value, frozen=True):
    """`stages` index the positions as each round ended, before its exchange, and then the last."""

    settings: Settings
    names: dict[PlayerId, str]
    positions: tuple[Position, ...]
    stages: tuple[int, ...]
    moments: tuple[Moment, ...]
    verdict: Verdict


def recap(deal: Deal, events: Iterable[ev.Event]) -> Recap | None:
    """None unless the events take the game to its end."""
    game, teller = dealt(EDITIONS[deal.settings.edition], deal), Teller(deal)
    positions, stages = [_position(game)], []
    moments: list[Moment] = []
    deciding = last_exchange = last_share = range(0)
    for event in events:
        game, before = evolve(game, event), positions[-1]
        if isinstance(event, ev.Exchanged):
            stages.append(len(positions) - 1)
        if isinstance(event, _REARRANGING) and (position := _position(game)) != before:
            positions.append(position)
        first = len(moments)
        moments += (
            Moment(line.round, line.kind, line.text, len(positions) - 1, _cast(event))
            for line in teller.tell([event])
        )
        told = range(first, len(moments))
        if isinstance(event, ev.Exchanged):
            last_exchange = told
        if positions[-1] is not before and _together(before) != _together(positions[-1]):
            deciding = told
        if isinstance(event, ev.Shared):
            last_share = told
    if game.verdict is None:
        return None
    ended_early = len(stages) < len(deal.schedule)
    for index in last_share if ended_early else deciding or last_exchange:
        moments[index] = replace(moments[index], decisive=True)
    stages.append(len(positions) - 1)
    return Recap(
        deal.settings, teller.names, tuple(positions), tuple(stages), tuple(moments), game.verdict
    )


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
        *map(roles.get, PRINCIPALS),
    )


def _together(position: Position) -> bool:
    pair = {position.president, position.bomber}
    return any(pair <= set(members) for members in position.rooms.values())


def _cast(event: ev.Event) -> tuple[PlayerId, ...]:
    """The players whom an event is about."""
    match event:
        case ev.Shared():
            return event.players
        case ev.Exchanged():
            return event.from_a + event.from_b
        case ev.LeaderChanged():
            return tuple(id for id in (event.leader, event.unseated) if id is not None)
        case ev.PowerUsed():
            return (event.player, *event.targets)
        case ev.RequestClosed():
            return event.player, event.target
        case ev.Shown(how="private"):
            return (event.player, *event.to)
        case ev.Shown() | ev.ConditionsChanged() | ev.CardTaken() | ev.Held() | ev.Bounced():
            return (event.player,)
    return ()
