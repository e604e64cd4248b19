"""Whose views some events can have changed, so that a share costs the same in any size of game."""

from collections.abc import Iterable
from typing import NamedTuple

from tworooms.engine import events as ev
from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId, Room


class Reach(NamedTuple):
    """The room parts of `rooms`, and the hands and offers of `players`."""

    rooms: frozenset[Room]
    players: frozenset[PlayerId]


def reach(game: Game, events: Iterable[ev.Fact]) -> Reach | None:
    """`game` has the events applied. None means that anything may have changed."""
    rooms: set[Room] = set()
    players: set[PlayerId] = set()
    for event in events:
        match event:
            case ev.Voted() | ev.Picked():
                rooms.add(event.room)
            case ev.Asked() | ev.RequestClosed():
                players |= {event.player, event.target}
            case ev.Shown():
                players.update(event.to)
            case ev.Shared():
                players.update(_with_their_requests(game, event.players))
            case ev.ConditionsChanged() | ev.CardTaken() | ev.Invited() | ev.PowerUsed():
                players.update(_with_their_requests(game, [event.player]))
            case ev.LeadOffered() | ev.LeadRefused() | ev.LeaderChanged() if game.phase == "round":
                rooms.add(event.room)
                players.update(game.rooms[event.room].members)
            case _:
                return None
    return Reach(frozenset(rooms), frozenset(players))


def _with_their_requests(game: Game, ids: Iterable[PlayerId]) -> Iterable[PlayerId]:
    """Whether a request can be accepted depends on its asker too."""
    for id in ids:
        yield id
        if request := game.players[id].asking:
            yield request.player
