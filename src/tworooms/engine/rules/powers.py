"""Powers. No check here reads a target's card or conditions, so none can give them away."""

from typing import assert_never

from msgspec.structs import replace

from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.conditions import BOND_OF, BONDS, gain
from tworooms.engine.rules.checks import (
    why_frozen,
    why_not_across,
    why_not_other,
    why_not_play,
    why_repeated,
)
from tworooms.engine.rules.hostages import held_places
from tworooms.engine.rules.leaders import change_leader, count_votes, headcount
from tworooms.engine.rules.shares import share
from tworooms.engine.rules.showing import close_all_requests, why_not_expose
from tworooms.engine.rules.sight import show, show_face_up_cards
from tworooms.engine.rules.turn import Turn
from tworooms.engine.state import Game, Player
from tworooms.engine.terms import Condition, Hitch, PlayerId, Refusal, other_room
from tworooms.engine.traits import Power
from tworooms.text.message import Message

_NO_POWER = Refusal("no_power", Message("refusals_no_power"))
_POWER_SPENT = Refusal("spent", Message("refusals_power_spent"))
_POWER_SPENT_THIS_ROUND = Refusal("spent", Message("refusals_power_spent_this_round"))
_POWER_IN_LAST_ROUND = Refusal("last_round", Message("refusals_power_in_last_round"))
_POWER_BEFORE_LAST_ROUND = Refusal("not_last_round", Message("refusals_power_before_last_round"))
_CURSED = Refusal("condition", Message("refusals_cursed"))
_NOBODY_CAN_MOVE = Refusal("committed", Message("refusals_nobody_can_move"))
_ROOM_NOT_LARGER = Refusal("room_size", Message("refusals_room_not_larger"))
_ROOM_NOT_SMALLER = Refusal("room_size", Message("refusals_room_not_smaller"))
_ROOM_NOT_EVEN = Refusal("room_size", Message("refusals_room_not_even"))


def why_not_use_power(game: Game, me: Player) -> Refusal | None:
    power = game.card_of(me).power
    if power is None:
        return _NO_POWER
    if refusal := why_not_play(game):
        return refusal
    used = me.tenure.power_used_in
    if power.uses == "once" and used is not None:
        return _POWER_SPENT
    if power.uses == "once_a_round" and used == game.round:
        return _POWER_SPENT_THIS_ROUND
    if game.in_last_round and not power.in_last_round:
        return _POWER_IN_LAST_ROUND
    if not game.in_last_round and not power.before_last_round:
        return _POWER_BEFORE_LAST_ROUND
    if power.spoken and "cursed" in me.conditions:
        return _CURSED
    return why_not_expose(game, me, "card") or _why_not_in_this_room(game, me, power)


def _why_not_in_this_room(game: Game, me: Player, power: Power) -> Refusal | None:
    if power.effect in ("bounce", "pull"):
        here, there = game.room_of(me), game.rooms[other_room(me.place)]
        if here.committed or there.committed:
            return _NOBODY_CAN_MOVE
        if power.effect == "bounce" and len(here.members) <= len(there.members):
            return _ROOM_NOT_LARGER
        if power.effect == "pull" and len(here.members) >= len(there.members):
            return _ROOM_NOT_SMALLER
    if power.effect == "double_vote" and headcount(game, me.place) % 2:
        return _ROOM_NOT_EVEN
    return why_frozen(game, me) if power.effect in ("double_vote", "hold", "usurp") else None


def hitch(game: Game, me: Player, power: Power, ids: tuple[PlayerId, ...]) -> Hitch | None:
    """It reads only what the whole room knows. The use is allowed and spent all the same."""
    room = game.room_of(me)
    match power.effect:
        case "force_share" if game.face_up.intersection(ids):
            return "face_up"
        case "usurp" if room.usurped:
            return "seized"
        case "double_vote":
            if len({*{**room.doubled, me.id: game.card_of(me).team}.values()}) > 1:
                return "cancelled"
            if me.id in room.doubled and len({*room.doubled.values()}) == 1:
                return "doubled_already"
            return "no_voting" if room.usurped else None
        case "hold" if ids:
            if game.held.issuperset(ids):
                return "held"
            if room.leader in ids:
                return "leads"
            if held_places(replace(game, held=game.held | {*ids}), me.place):
                return "too_few"
    return None


def use_power(turn: Turn, me: Player, command: do.UsePower) -> Refusal | None:
    game, ids = turn.game, command.players
    if refusal := why_not_use_power(game, me):
        return refusal
    power = game.card_of(me).power
    assert power is not None
    if len(ids) != power.targets:
        return Refusal("count", Message("refusals_target_count", count=power.targets))
    why_not_target = why_not_across if power.across else why_not_other
    for id in ids:
        if refusal := why_not_target(game, me, id):
            return refusal
    if refusal := why_repeated(ids):
        return refusal

    turn.emit(ev.PowerUsed(me.id, me.card, ids, hitch(game, me, power, ids)))
    if power.shows == "face_up":
        turn.emit(ev.TurnedFaceUp(me.id))
        show(turn, me, game.room_of(me).members, "card", "face_up")
    else:
        show(turn, me, game.room_of(me).members if power.shows == "room" else ids, "card", "power")
    targets = [game.players[id] for id in ids]
    # To be named does nothing to a player, so there is nothing for immunity to stop.
    if power.effect == "foresee" or not any("immune" in each.conditions for each in targets):
        _take_effect(turn, me, power, targets)
    return None


def _take_effect(turn: Turn, me: Player, power: Power, targets: list[Player]) -> None:
    match power.effect:
        case "force_share":
            one, two = [me, *targets][-2:]
            if not {one.id, two.id} & turn.game.face_up:
                share(turn, one.id, two.id, "card", forced=True)
        case "bounce" | "pull":
            _bounce(turn, targets[0], pulled=power.effect == "pull")
        case "foresee":
            _name(turn, me, targets[0])
        case "love" | "hate":
            _bind(turn, targets, BOND_OF[power.effect])
        case "double_vote":
            turn.emit(ev.VoteDoubled(me.place, me.id, turn.game.card_of(me).team))
            count_votes(turn, me.place)
        case "hold":
            turn.emit(ev.Dropped(targets[0].id, ("pick",)))
            turn.emit(ev.Held(me.place, targets[0].id, told=me.place))
        case "usurp":
            _usurp(turn, me)
        case _:
            assert_never(power.effect)


def _name(turn: Turn, me: Player, target: Player) -> None:
    room = (turn.game.players[id] for id in turn.game.room_of(me).members)
    hearers = (each.id for each in room if each.id == me.id or "blind" not in each.conditions)
    turn.emit(ev.Named(me.id, target.id, tuple(hearers)))


def _bounce(turn: Turn, target: Player, pulled: bool) -> None:
    close_all_requests(turn, target.id)
    if turn.game.room_of(target).leader == target.id:
        change_leader(turn, target.place, None, "left")
    turn.emit(ev.Cleared(("votes", "offer"), target.place))
    turn.emit(ev.Dropped(target.id, ("pick",)))
    turn.emit(ev.Bounced(target.place, target.id, told="all", pulled=pulled))
    show_face_up_cards(turn)
    count_votes(turn, other_room(target.place))


def _bind(turn: Turn, pair: list[Player], bond: Condition) -> None:
    for me, other in (pair, pair[::-1]):
        conditions = gain(me.conditions, bond)
        partner = other.id if conditions & BONDS else None
        if (conditions, partner) != (me.conditions, me.partner):
            turn.emit(ev.ConditionsChanged(me.id, conditions, partner))


def _usurp(turn: Turn, me: Player) -> None:
    room = turn.game.room_of(me)
    if room.usurped:
        return
    if room.leader != me.id:
        change_leader(turn, me.place, me.id, "usurped")
    turn.emit(ev.LeadSecured(me.place))
    turn.emit(ev.Cleared(("votes",), me.place))
