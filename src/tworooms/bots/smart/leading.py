"""Whom a bot wants as leader, and what it does about it."""

from collections import Counter

from tworooms.bots.legal import possible, targets
from tworooms.bots.smart.aims import aim_of_card
from tworooms.bots.smart.mind import Mind
from tworooms.engine import commands as do
from tworooms.engine.terms import PlayerId

_PEOPLE_FIRST_MS = 15_000
_LONGEST_SEARCH_MS = 40_000
_OFFER_LAPSES_MS = 20_000


def _fitness(mind: Mind, id: PlayerId) -> tuple[bool, bool, bool, int]:
    """Friends rank alike, so that they agree without talk. A leader cannot be sent."""
    movable = mind.beliefs.cards.get(id) in mind.lore.notable
    return mind.is_friend(id), mind.is_person(id), not movable, -id


def answer_offer(mind: Mind) -> do.Command | None:
    if not possible(mind.view.can.take_lead):
        return None
    unwilling = mind.aim.shirks_the_lead and mind.game.phase == "round"
    return do.RefuseLead() if unwilling else do.TakeLead()


def appoint(mind: Mind) -> do.Command | None:
    if not possible(mind.view.can.appoint):
        return None
    room, playing = mind.room, mind.game.phase == "round"
    waited = mind.memory.age("vacancy", (mind.game.round, playing, room.offer), mind.now)
    candidates = targets(mind.view, mind.view.can.appoint)
    if room.offer:
        if waited < _OFFER_LAPSES_MS * (1 + mind.whim("offer")):
            return None
        candidates = [id for id in candidates if id != room.offer.to and not mind.is_person(id)]
    if not candidates:
        return None
    best = max(candidates, key=lambda id: (_fitness(mind, id)[:3], not mind.is_enemy(id)))
    if not mind.is_friend(best):
        best = max(candidates, key=lambda id: mind.friendliness(id) + mind.whim(id) / 4)
    if playing:
        patience = 0 if mind.is_friend(best) else _LONGEST_SEARCH_MS
        if mind.people and not mind.is_person(best):
            patience = max(patience, _PEOPLE_FIRST_MS)
        if mind.time_spent < min(patience, mind.round_length // 3):
            return None
    return do.Appoint(best)


def hand_over(mind: Mind) -> do.Command | None:
    offer = mind.view.can.offer_lead
    if not possible(offer) or not mind.rested("hand over"):
        return None
    if mind.aim.politics == "aspiring" and not mind.aim.shirks_the_lead:
        return None
    heirs = [id for id in targets(mind.view, offer) if mind.is_new(do.OfferLead(id))]
    heirs = [id for id in heirs if not (mind.is_person(id) and id in mind.memory.could_have_led)]
    if _is_known_to_all(mind):
        heirs = [id for id in heirs if mind.trusts(id) and id not in mind.memory.could_have_led]
    elif not _must_be_free_to_move(mind):
        heirs = [id for id in heirs if mind.is_person(id) and mind.trusts(id)]
    elif mind.aim.team:
        heirs = [id for id in heirs if mind.is_friend(id)]
    if mind.aim.team:
        heirs = [id for id in heirs if mind.beliefs.cards.get(id) not in mind.lore.secret]
    if not heirs:
        return None
    heir = max(heirs, key=lambda id: _fitness(mind, id))
    mind.memory.could_have_led.add(heir)
    mind.rest("hand over", 15, 20)
    return do.OfferLead(heir)


def _is_known_to_all(mind: Mind) -> bool:
    """No enemy shows a card to one whose own the room has seen, so a friend will know more."""
    return (
        do.Reveal(None, "card") in mind.memory.round.done
        and mind.wits.cunning
        and bool(mind.aim.team)
    )


def _must_be_free_to_move(mind: Mind) -> bool:
    aim = mind.aim
    if aim.politics == "ambitious":
        return len(mind.memory.rooms_led) == 1 and not mind.last_round
    if aim.politics == "loyal":
        return max(Counter(mind.room.votes.values()).values(), default=0) >= mind.room.majority - 1
    return aim.shirks_the_lead or mind.hand.card in mind.lore.secret


def vote(mind: Mind) -> do.Command | None:
    if not possible(mind.view.can.vote) or not mind.rested("vote"):
        return None
    wanted = favourite(mind)
    if wanted == mind.room.votes.get(mind.me):
        return None
    mind.rest("vote", 8, 14)
    return do.Vote(wanted)


def favourite(mind: Mind) -> PlayerId | None:
    """Whom the bot would point at now."""
    room, aim = mind.room, mind.aim
    if mind.leading or aim.politics == "loyal" or aim.hides:
        return None
    if aim.team or aim.zombie:
        return _for_the_team(mind)
    tally = Counter(id for voter, id in room.votes.items() if voter != mind.me)
    front = max(tally, key=lambda id: (tally[id], -id), default=None)
    if aim.politics == "rebel":
        return None if room.leader is None or mind.memory.round.unseated else front or mind.me
    if aim.politics == "ambitious":
        return mind.me if mind.last_round or room.name not in mind.memory.rooms_led else None
    if aim.politics == "aspiring":
        return None if aim.shirks_the_lead else mind.me
    acquainted = mind.memory.holding.card_shared
    if mind.wits.cunning and front and _needs_the_lead(mind, front) and front != mind.me:
        return front
    if front in acquainted and room.leader not in acquainted:
        return front
    return mind.me if front == mind.me and aim.politics != "retiring" else None


def _coalition(mind: Mind) -> PlayerId | None:
    """A team that lacks the votes prefers a grey who needs the lead to an enemy who has it."""
    room = mind.room
    if not mind.wits.cunning or (room.leader is not None and not mind.is_enemy(room.leader)):
        return None
    if 1 + sum(map(mind.is_friend, mind.others)) >= room.majority:
        return None
    standing = (id for id in mind.others if room.votes.get(id) == id and _needs_the_lead(mind, id))
    return next((id for id in standing if mind.may_aim(mind.view.can.vote, id)), None)


def _needs_the_lead(mind: Mind, id: PlayerId) -> bool:
    card = mind.beliefs.cards.get(id)
    return card is not None and aim_of_card(mind.lore, card, id).wants_the_lead


def _for_the_team(mind: Mind) -> PlayerId | None:
    room, offer = mind.room, mind.view.can.vote
    backing: Counter[PlayerId] = Counter()
    wishes = {**mind.memory.round.nominations, **room.votes}
    for voter, id in wishes.items():
        eligible = (id == mind.me or id in mind.others) and mind.may_aim(offer, id)
        if voter != mind.me and eligible and mind.is_friend(voter) and not mind.is_enemy(id):
            backing[id] += 2 if mind.is_person(voter) else 1
    if room.leader is not None and mind.is_friend(room.leader):
        # Between friends, only a person's wish is a reason to change.
        wished = (id for voter, id in wishes.items() if mind.is_person(voter) and id in backing)
        person_leads = mind.is_person(room.leader)
        return None if person_leads else next((id for id in wished if mind.is_friend(id)), None)
    if ally := _coalition(mind):
        return ally
    if backing:
        if (own := room.votes.get(mind.me)) is not None and not mind.is_enemy(own):
            backing[own] += 1
        return max(backing, key=lambda id: (backing[id], -id))
    if room.leader is None or mind.friendliness(room.leader) > 0.3:
        return None
    friends = [id for id in mind.others if mind.is_friend(id) and mind.may_aim(offer, id)]
    return max([mind.me, *friends], key=lambda id: _fitness(mind, id)) if friends else None
