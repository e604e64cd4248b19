"""When a bot uses its power, and on whom."""

from collections import Counter
from collections.abc import Callable

from tworooms.bots.legal import possible, targets
from tworooms.bots.smart.aims import aim_of_card
from tworooms.bots.smart.forecast import gains_from_sending
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.sharing import could_be_fatal
from tworooms.engine import commands as do
from tworooms.engine.terms import CardId, PlayerId, other_room
from tworooms.engine.traits import EndsGame, PowerEffect

_Targets = tuple[PlayerId, ...] | None
"""None is to wait for a better moment."""
_A_FAIR_BET = 0.3
_WORTH_A_MOVE = 0.1


def use_power(mind: Mind) -> do.Command | None:
    offer, power = mind.view.can.power, mind.lore.cards[mind.hand.card].power
    if power is None or not possible(offer) or not mind.rested("power"):
        return None
    within_reach = [id for id in targets(mind.view, offer) if not mind.game.seats[id].away]
    within_reach.sort(key=mind.whim)
    chosen = _USES[power.effect](mind, within_reach, power.targets)
    if chosen is None or len(set(chosen)) != power.targets or not mind.is_new(do.UsePower(chosen)):
        return None
    mind.rest("power", 10, 20)
    return do.UsePower(chosen)


def _past(mind: Mind, share_of_the_round: float) -> bool:
    return mind.time_spent >= share_of_the_round * mind.round_length


def _holders(mind: Mind, ids: list[PlayerId]) -> dict[str, PlayerId]:
    return {mind.beliefs.cards[id]: id for id in ids if id in mind.beliefs.cards}


def _force_share(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    ids = [id for id in ids if id not in mind.room.face_up and not could_be_fatal(mind, id, "card")]
    if mind.aim.zombie:
        unbitten = [id for id in ids if not mind.is_friend(id)]
        return (*[id for id in ids if mind.is_friend(id)][: count - 1], *unbitten[:1])
    if count == 2 and (pair := _decisive_pair(mind, ids)):
        return pair
    if count == 1 and (sought := _likeliest(mind, ids, mind.aim.seeks)):
        return sought
    shunned = mind.aim.shuns.get("card", ())
    suspects = [
        id for id in ids if id not in mind.beliefs.cards and mind.beliefs.holds(id, shunned) < 0.3
    ]
    if not suspects or not _past(mind, 0.3):
        return None
    suspect = max(suspects, key=lambda id: (id in mind.memory.suspects) - mind.friendliness(id))
    witnesses = [
        id
        for id in ids
        if id in mind.beliefs.cards
        and mind.is_friend(id)
        and mind.beliefs.cards[id] not in mind.lore.notable
    ]
    witnesses.sort(key=lambda id: id != mind.room.leader)
    return (*witnesses[: count - 1], suspect)


def _likeliest(mind: Mind, ids: list[PlayerId], cards: frozenset[CardId]) -> _Targets:
    odds = {id: mind.beliefs.holds(id, cards) for id in ids}
    return tuple(sorted((id for id in ids if odds[id] >= _A_FAIR_BET), key=odds.__getitem__)[-1:])


def _decisive_pair(mind: Mind, ids: list[PlayerId]) -> _Targets:
    """Two players whose card share wins the game for the bot's team, or is needed to."""
    cards, holders = mind.lore.cards, _holders(mind, ids)
    pairs = [
        (id, effect.meets)
        for id in holders
        for effect in cards[id].on_share
        if isinstance(effect, EndsGame)
    ]
    for one, two in (*pairs, *mind.lore.helpers.items()):
        if one in holders and two in holders and cards[one].team == mind.aim.team:
            return holders[one], holders[two]
    return None


def _bounce(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    if mind.aim.team is None:
        gains = gains_from_sending(mind, mind.aim)
        return _most_gainful(ids, gains) if _past(mind, 0.4) else None
    enemies = [id for id in ids if mind.is_enemy(id)]
    if mind.room.leader in enemies:
        return (mind.room.leader,)
    voters = [id for id in enemies if mind.beliefs.holds(id, mind.lore.secret) < 0.5]
    return tuple(voters[:1]) if _past(mind, 0.4) else None


def _most_gainful(ids: list[PlayerId], gains: dict[PlayerId, float]) -> _Targets:
    worthwhile = (id for id in ids if gains.get(id, 0) > _WORTH_A_MOVE)
    return tuple(sorted(worthwhile, key=gains.__getitem__)[-1:])


def _pull(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    """A team wants the last word on a principal, or else a vote. A loner wants their company."""
    if not _past(mind, 0.4):
        return None
    if mind.aim.team is None:
        gains = gains_from_sending(mind, mind.aim)
        return _most_gainful(ids, {id: -gain for id, gain in gains.items()})
    principal = None if _is_badly_led(mind) else _likeliest(mind, ids, mind.lore.secret)
    return principal or tuple(sorted(ids, key=mind.friendliness)[-1:])


def _foresee(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    """A leader cannot be sent. Those who are, are mostly principals or keen to travel."""
    leader = mind.memory.leaders.get(other_room(mind.room.name))
    keen = {id for id in mind.lore.cards if aim_of_card(mind.lore, id, mind.me).travel > 0}
    likely = mind.lore.secret | keen
    return tuple(sorted(ids, key=lambda id: (id != leader, mind.beliefs.holds(id, likely)))[-1:])


def _bind(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    """Best on a life and a bomb. Failing that, it takes two enemies off their team's work."""
    holders, cards = _holders(mind, ids), mind.lore.cards
    lives = [id for card, id in holders.items() if cards[card].life]
    bombs = [id for card, id in holders.items() if cards[card].bomb]
    if lives and bombs:
        return lives[0], bombs[0]
    enemies = sorted(filter(mind.is_enemy, ids), key=lambda id: id != mind.room.leader)
    return tuple(enemies[:count]) if mind.last_round and _past(mind, 0.3) else None


def _double_vote(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    room = mind.room
    own = room.votes.get(mind.me)
    return () if own and Counter(room.votes.values())[own] == room.majority - 1 else None


def _is_badly_led(mind: Mind) -> bool:
    leader = mind.room.leader
    return leader is not None and mind.friendliness(leader) < 0.3


def _hold(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    if not (mind.last_round and _is_badly_led(mind) and _past(mind, 0.5)):
        return None
    gains = gains_from_sending(mind, mind.aim)
    needed = [id for id in ids if gains.get(id, 0) < -_WORTH_A_MOVE and id != mind.room.leader]
    return tuple(sorted(needed, key=gains.__getitem__)[:1])


def _usurp(mind: Mind, ids: list[PlayerId], count: int) -> _Targets:
    last_chance = mind.game.round == len(mind.view.plan.schedule) - 1
    safe = possible(mind.view.can.vote) and not mind.aim.shirks_the_lead
    return () if last_chance and safe and _is_badly_led(mind) and _past(mind, 0.6) else None


_USES: dict[PowerEffect, Callable[[Mind, list[PlayerId], int], _Targets]] = {
    "force_share": _force_share,
    "bounce": _bounce,
    "pull": _pull,
    "foresee": _foresee,
    "love": _bind,
    "hate": _bind,
    "double_vote": _double_vote,
    "hold": _hold,
    "usurp": _usurp,
}
