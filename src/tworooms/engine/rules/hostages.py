"""Drafting and committing a room's hostages."""

from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.rules.checks import (
    why_not_here,
    why_not_prepare_exchange,
    why_repeated,
)
from tworooms.engine.rules.leaders import why_not_leader
from tworooms.engine.rules.turn import Turn
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import PlayerId, Refusal, Room
from tworooms.text.message import Message

_BEFORE_BELL = Refusal("not_now", Message("refusals_before_bell"))
_LEADER_STAYS = Refusal("is_leader", Message("refusals_leader_stays"))
_OTHERS_ARE_FREE = Refusal("held", Message("refusals_others_are_free"))


def held_places(game: Game, name: Room) -> int:
    """How many hostages must be held players, because too few others are free."""
    room = game.rooms[name]
    stuck = {id for id in game.held if game.players[id].room == name} | {room.leader}
    return max(0, game.hostages - (len(room.members) - len(stuck - {None})))


def is_complete(game: Game, name: Room) -> bool:
    """Whether the draft could be sent. Someone who arrived since may have freed a held place."""
    pick = game.rooms[name].pick
    held = len(game.held.intersection(pick))
    return len(pick) == game.hostages and held <= held_places(game, name)


def why_not_pick(game: Game, me: Player) -> Refusal | None:
    return why_not_prepare_exchange(game) or why_not_leader(game, me)


def why_not_send(game: Game, me: Player) -> Refusal | None:
    if game.phase == "round" and not game.untimed:
        return _BEFORE_BELL
    return why_not_pick(game, me)


def why_not_hostage(game: Game, me: Player, id: PlayerId) -> Refusal | None:
    if id == me.id:
        return _LEADER_STAYS
    if refusal := why_not_here(game, me, id):
        return refusal
    if id in game.held and not held_places(game, me.place):
        return Refusal("held", Message("refusals_held", name=game.players[id].name))
    return None


def _why_not_these(game: Game, me: Player, ids: tuple[PlayerId, ...]) -> Refusal | None:
    for id in ids:
        if refusal := why_not_hostage(game, me, id):
            return refusal
    if sum(id in game.held for id in ids) > held_places(game, me.place):
        return _OTHERS_ARE_FREE
    return why_repeated(ids)


def _wrong_count(game: Game) -> Refusal:
    return Refusal("count", Message("refusals_hostage_count", count=game.hostages))


def pick(turn: Turn, me: Player, command: do.Pick) -> Refusal | None:
    game, ids = turn.game, command.players
    if refusal := why_not_pick(game, me):
        return refusal
    if refusal := _wrong_count(game) if len(ids) > game.hostages else _why_not_these(game, me, ids):
        return refusal
    turn.emit(ev.Picked(me.place, ids))
    return None


def commit(turn: Turn, room: Room, hostages: tuple[PlayerId, ...]) -> None:
    turn.emit(ev.Committed(room, hostages))
    turn.emit(ev.Cleared(("votes", "offer"), room))


def send(turn: Turn, me: Player, command: do.Send) -> Refusal | None:
    game, ids = turn.game, command.players
    if refusal := why_not_send(game, me):
        return refusal
    if (
        refusal := _why_not_these(game, me, ids)
        if len(ids) == game.hostages
        else _wrong_count(game)
    ):
        return refusal
    commit(turn, me.place, ids)
    return None
