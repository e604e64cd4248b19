"""Whose views some events can have changed, so that a share costs the same in any size of game."""

from collections.abc import Iterable
from typing import NamedTuple

from tworooms.engine import events as ev
from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId, Room


class Reach(NamedTuple):
    """The room parts of `rooms`, the `hands` of some players, and the whole views of `players`.

    With `public`, also the part that everyone sees.
    """

    rooms: set[Room]
    hands: set[PlayerId]
    players: set[PlayerId]
    public: bool = False


def reach(game: Game, events: Iterable[ev.Fact]) -> Reach | None:
    """`game` has the events applied. None means that anything may have changed."""
    rooms: set[Room] = set()
    hands: set[PlayerId] = set()
    players: set[PlayerId] = set()
    public = False
    for event in events:
        match event:
            case ev.Voted() | ev.Picked():
                rooms.add(event.room)
            case ev.Asked() | ev.RequestClosed():
                hands |= {event.player, event.target}
            case ev.Shown():
                hands.update(event.to)
            case ev.Shared():
                hands.update(_with_their_requests(game, event.players))
                # A share can use up what a condition allows.
                players.update(id for id in event.players if game.players[id].conditions)
            case ev.ConditionsChanged() | ev.CardTaken() | ev.Invited() | ev.PowerUsed():
                hands.update(_with_their_requests(game, [event.player]))
                players.add(event.player)
            case ev.LeadOffered() | ev.LeadRefused() | ev.LeaderChanged() if game.phase == "round":
                rooms.add(event.room)
                players.update(game.rooms[event.room].members)
            case ev.Cleared(parts, str(room)) if game.phase == "round" and "pick" not in parts:
                rooms.add(room)
                players.update(game.rooms[room].members)
            case ev.TimeAdded() | ev.ClockSet() if not game.deal.unrefereed:
                public = True
            case ev.UnseatingCounted():
                pass
            case _:
                return None
    return Reach(rooms, hands, players, public)


def _with_their_requests(game: Game, ids: Iterable[PlayerId]) -> Iterable[PlayerId]:
    """Whether a request can be accepted depends on its asker too."""
    for id in ids:
        yield id
        if request := game.players[id].asking:
            yield request.player
