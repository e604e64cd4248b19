"""The one way out. Each part is built from nothing, out of what its viewers may know."""

from collections.abc import Iterator
from typing import get_args

from tworooms.engine.objectives import Met, leaves
from tworooms.engine.rules.checks import whose_turn
from tworooms.engine.rules.flow import is_ready
from tworooms.engine.rules.leaders import doubled_voters, majority
from tworooms.engine.rules.showing import why_not_accept
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import ROOMS, Condition, Room
from tworooms.engine.verdict_view import verdict_view
from tworooms.engine.view_types import (
    ConditionView,
    GameView,
    HandView,
    Invitation,
    RoomView,
    SeatView,
    Task,
)
from tworooms.text.message import Message

_CONDITIONS = {
    id: ConditionView(id, Message(f"conditions_{id}"), Message(f"conditions_{id}.text"))
    for id in get_args(Condition)
}


def public_view(game: Game) -> GameView:
    return GameView(
        phase=game.phase,
        round=game.round,
        seats={
            id: SeatView(player.room, None if player.room else player.card, id in game.away)
            for id, player in game.players.items()
        },
        ready={room: game.phase != "over" and is_ready(game, room) for room in ROOMS},
        bells=game.bells,
        sent=game.sent,
        notes=dict(game.notes),
        paused=game.paused,
        clock=game.clock,
        waiting=_waiting(game),
        verdict=verdict_view(game.deal, game.verdict) if game.verdict else None,
        exchanges=game.exchanges,
    )


def _waiting(game: Game) -> Message | None:
    late = [room for room in ROOMS if not is_ready(game, room)]
    room = late[0] if len(late) == 1 else "both"
    match game.phase:
        case "dealt":
            return Message("offers_wait_for_start")
        case "leaders":
            return Message("offers_wait_for_leader", room=room)
        case "opening":
            return Message("offers_wait_for_opening", room=room)
        case "choosing" | "round" if game.phase == "choosing" or len(late) == 1:
            return Message("offers_wait_for_hostages", room=room)
        case "calls":
            return Message("offers_wait_for_calls")
    return None


def room_view(game: Game, name: Room) -> RoomView:
    room = game.rooms[name]
    return RoomView(
        name=name,
        votes=dict(room.votes),
        majority=majority(game, name),
        pick=room.pick,
        leader=room.leader,
        offer=room.offer,
        doubled=doubled_voters(game, name),
        held=tuple(sorted(id for id in game.held if game.players[id].room == name)),
        face_up=tuple(sorted(id for id in game.face_up if game.players[id].room == name)),
        order=room.members if game.phase == "opening" else (),
        turn=whose_turn(game, name),
    )


def hand_view(game: Game, me: Player) -> HandView:
    return HandView(
        card=me.card,
        moves=me.record.moves,
        seen=dict(me.seen),
        outdated=dict(me.outdated),
        shared=dict(me.shared),
        asked_by={
            asker: Invitation(what, no.message if (no := why_not_accept(game, me, asker)) else None)
            for asker, what in me.asked_by.items()
        },
        notes=dict(me.notes),
        conditions=tuple(_CONDITIONS[id] for id in sorted(me.conditions)),
        objective=_new_objective(game, me),
        tasks=tuple(_tasks(game, me)),
        asking=me.asking,
        partner=me.partner,
        lost_early=me.tenure.lost_early,
    )


def _tasks(game: Game, me: Player) -> Iterator[Task]:
    """A stand-in is listed whenever a card is buried, since nobody may know which one is."""
    cards, met = game.edition.cards, me.tenure.met
    shares = [each for each in leaves(game.card_of(me).objective) if isinstance(each[0], Met)]
    for role in game.card_of(me).watches:
        shunned = {wanted for part, wanted in shares if role in part.named} == {False}
        if role in game.deck:
            text = Message(
                "offers_task_shun" if shunned else "offers_task",
                card=cards[role].name,
                done=role in met,
            )
            yield Task(text, role in met)
        if game.deal.settings.bury:
            for id in sorted(id for id in game.deck if cards[id].stands_in_for == role):
                text = Message(
                    "offers_task_shun_if_buried" if shunned else "offers_task_if_buried",
                    card=cards[id].name,
                    buried=cards[role].name,
                    done=id in met,
                )
                yield Task(text, id in met)
    if me.tenure.named is not None:
        yield Task(Message("offers_task_named", name=game.players[me.tenure.named].name), True)


def _new_objective(game: Game, me: Player) -> Message | None:
    contagion = game.edition.contagion
    if contagion.condition in me.conditions:
        condition = _CONDITIONS[contagion.condition].name
        return Message("offers_aim_contagion", among=contagion.among, condition=condition)
    if me.partner is not None:
        name = game.players[me.partner].name
        return Message(
            "offers_aim_love" if "in_love" in me.conditions else "offers_aim_hate", name=name
        )
    return Message("offers_aim_call") if me.tenure.lost_early else None
