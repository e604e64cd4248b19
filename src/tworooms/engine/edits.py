"""Changed copies of a game, which share with the original all that did not change."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from tworooms.engine.state import Game
from tworooms.engine.terms import PlayerId, Room

K = TypeVar("K")
V = TypeVar("V")


def without(mapping: Mapping[K, V], key: K) -> dict[K, V]:
    return {k: v for k, v in mapping.items() if k != key}


def dropping(items: Iterable[V], item: V) -> tuple[V, ...]:
    return tuple(other for other in items if other != item)


def edit_player(game: Game, id: PlayerId, **changes: Any) -> Game:
    players = dict(game.players)
    players[id] = replace(players[id], **changes)
    return replace(game, players=players)


def edit_record(game: Game, id: PlayerId, **changes: Any) -> Game:
    return edit_player(game, id, record=replace(game.players[id].record, **changes))


def edit_tenure(game: Game, id: PlayerId, **changes: Any) -> Game:
    return edit_player(game, id, tenure=replace(game.players[id].tenure, **changes))


def edit_room(game: Game, room: Room, **changes: Any) -> Game:
    return replace(game, rooms={**game.rooms, room: replace(game.rooms[room], **changes)})
