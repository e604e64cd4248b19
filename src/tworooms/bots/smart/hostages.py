"""Whom a bot that leads sends across, and when."""

from collections.abc import Sequence

from tworooms.bots.legal import hostages, possible, targets
from tworooms.bots.smart.aims import aim_of_card
from tworooms.bots.smart.forecast import gains_from_sending, is_contested, is_here, who_is
from tworooms.bots.smart.mind import Mind
from tworooms.engine import commands as do
from tworooms.engine.terms import CardId, PlayerId
from tworooms.engine.view_types import Offer

DRAFT_MS = 25_000
_HURRIED_MS = 60_000
"""An untimed round lasts this long at least, even if the other room is ready."""
_DECISIVE = 20
_A_NEEDED_VOTE = 12


def send_or_draft(mind: Mind) -> do.Command | None:
    can = mind.view.can
    if can.send and possible(can.send) and _time_to_send(mind):
        return do.Send(choose(mind, can.send))
    if can.pick and possible(can.pick) and mind.time_left <= DRAFT_MS:
        complete = len(mind.room.pick) == can.pick.count
        if mind.rested("draft") or not complete:
            mind.rest("draft", 4, 6)
            pick = choose(mind, can.pick)
            return do.Pick(pick) if set(pick) != set(mind.room.pick) else None
    return None


def _time_to_send(mind: Mind) -> bool:
    if mind.game.phase != "round":
        return True
    awaited = any(mind.game.ready.values())
    return mind.time_left <= 0 or (awaited and mind.time_spent >= _HURRIED_MS)


def choose(mind: Mind, offer: Offer) -> tuple[PlayerId, ...]:
    candidates = targets(mind.view, offer)
    leanings = _leanings(mind, candidates)
    ranked: list[PlayerId] = []
    for _ in range(min(offer.count or 0, len(candidates))):
        stakes = stakes_in_sending(mind, ranked)
        candidates.sort(key=lambda id: _DECISIVE * stakes.get(id, 0) + leanings[id], reverse=True)
        ranked.append(candidates.pop(0))
    return hostages(mind.view, offer, ranked + candidates)


def stakes_in_sending(mind: Mind, gone: Sequence[PlayerId] = ()) -> dict[PlayerId, float]:
    """What each player's going does for the bot's objective, from -1 to 1."""
    aim = mind.aim
    if mind.last_round:
        return gains_from_sending(mind, aim, gone)
    if aim.team is None:
        return {id: gain / 2 for id, gain in gains_from_sending(mind, aim, gone).items()}
    # Whoever holds a principal at the last exchange has the last word.
    stakes: dict[PlayerId, float] = {}
    for piece in aim.pieces:
        for id, odds in who_is(mind, piece).items():
            stakes[id] = stakes.get(id, 0) - odds / 2
    for principal, helper in mind.lore.helpers.items():
        if not _have_had_their_chance(mind, principal, helper):
            ours = mind.lore.cards[helper].team == aim.team
            apart = 1 - 2 * is_here(mind, principal)
            for id, odds in who_is(mind, helper).items():
                stakes[id] = stakes.get(id, 0) + odds * (apart if ours else -apart) / 2
    return stakes


def _have_had_their_chance(mind: Mind, principal: CardId, helper: CardId) -> bool:
    if mind.hand.card in (principal, helper):
        return not mind.aim.seeks & {principal, helper}
    holder = {card: id for id, card in mind.beliefs.cards.items()}
    if principal not in holder or helper not in holder:
        return False
    return any(rooms[holder[principal]] == rooms[holder[helper]] for rooms in mind.memory.rooms_at)


def _leanings(mind: Mind, candidates: list[PlayerId]) -> dict[PlayerId, float]:
    """The lesser reasons to send each player: the next vote, what was asked, and favours."""
    reinforce = 0 if mind.last_round else 1 if _can_spare_friends(mind) else -1
    leanings = {
        id: reinforce * mind.friendliness(id) + _favour(mind, id) + mind.whim(id) / 5
        for id in candidates
    }
    if mind.wits.cunning and reinforce < 0:
        for id in candidates:
            leanings[id] += _threat(mind, id)
    for (speaker, id), going in mind.memory.round.wishes.items():
        if id in leanings and not mind.is_enemy(speaker):
            weight = 4 if mind.aim.team and mind.believes(speaker) else 1.5 * (speaker == id)
            if mind.is_person(speaker) and mind.trusts(speaker):
                weight += _A_NEEDED_VOTE
            leanings[id] += weight if going else -weight
    return leanings


def _threat(mind: Mind, id: PlayerId) -> float:
    """To keep a principal is no use if the room is lost. A grey's vote may yet be won."""
    if mind.beliefs.cards.get(id) in mind.lore.helpers.values():
        return 0
    return 0.5 * mind.is_enemy(id) - _A_NEEDED_VOTE * mind.friendliness(id)


def _can_spare_friends(mind: Mind) -> bool:
    if mind.aim.zombie or not (mind.wits.cunning or is_contested(mind)):
        return True
    friends = 1 + sum(map(mind.friendliness, mind.others))
    if mind.wits.cunning and friends > mind.room.majority - 0.5 and _holds_nothing(mind):
        return True
    going = mind.view.plan.schedule[mind.game.round - 1].hostages
    return len(mind.others) + 1 - (friends - going) < mind.room.majority


def _holds_nothing(mind: Mind) -> bool:
    """A room without the principals is worth trading for the one that has them."""
    pieces = mind.aim.pieces
    return sum(is_here(mind, piece) for piece in pieces) < len(pieces) / 2


def _favour(mind: Mind, id: PlayerId) -> float:
    """A grey who has shown their card gets their way, when it costs nothing."""
    card = mind.beliefs.cards.get(id)
    if card is None or mind.lore.cards[card].objective is None:
        return 0
    theirs = aim_of_card(mind.lore, card, id)
    if theirs.politics == "ambitious":
        if mind.wits.cunning:
            return 3 if id in mind.memory.could_have_led and not mind.last_round else 0
        return 1.5 if mind.game.round == 1 else 0
    return 1.5 * (theirs.travel + gains_from_sending(mind, theirs).get(id, 0))
