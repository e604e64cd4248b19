"""A bot's story as it tells it, and its objections to other people's."""

from collections.abc import Iterator

from tworooms.bots.smart.aims import RIVAL
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.story import plain_lie, plain_truth, principal_of
from tworooms.engine.terms import PlayerId
from tworooms.party.meanings import Challenge, Clash, Holds

_OBJECTIONS_A_ROUND = 2


def account_of_itself(mind: Mind, to: PlayerId | None) -> Holds:
    """The story, unless this listener has seen enough to know better."""
    lore, holding = mind.lore, mind.memory.holding
    card, story = lore.cards[mind.hand.card], mind.story
    if mind.has("liar"):
        return Holds(
            mind.me, story if card.id not in lore.fitting(story) else plain_lie(lore, card)
        )
    if mind.has_shown_card(to):
        return Holds(mind.me, card.id)
    borne_out = any(lore.cards[id].colour == card.colour for id in lore.fitting(story))
    if to in holding.shared | holding.colour_shown_to and not borne_out:
        return Holds(mind.me, card.colour if card.colour != "unknown" else plain_truth(card))
    return Holds(mind.me, story)


def false_lead(mind: Mind, to: PlayerId | None) -> Holds | None:
    """Posing as the other team, a bot gives away its own principal, and names the wrong player."""
    team, holding = mind.aim.team, mind.memory.holding
    if team is None or mind.view.plan.showing == "none" or mind.has("honest"):
        return None
    principal = principal_of(mind.lore, team)
    if principal is None or account_of_itself(mind, to).face != RIVAL[team]:
        return None
    if holding.scapegoat is None:
        # A Demon must be sure that it is lying.
        innocent = [id for id in mind.others if not mind.beliefs.holds(id, [principal])]
        holding.scapegoat = max(innocent, key=mind.friendliness, default=None)
    scapegoat = holding.scapegoat
    if scapegoat is None or scapegoat == to or mind.beliefs.holds(scapegoat, [principal]):
        return None
    return Holds(scapegoat, principal)


def inverted_facts(mind: Mind, to: PlayerId | None) -> Iterator[Holds]:
    """A liar's way to inform a friend who knows that it is one: each team is the wrong one."""
    if to is None or not (mind.trusts(to) and mind.has_shown_card(to)):
        return
    for id, held in mind.seen.cards.items():
        card = mind.lore.cards[held]
        if id not in (to, mind.me) and card.team in RIVAL and card.team == card.colour:
            yield Holds(id, RIVAL[card.team])


def objection(mind: Mind) -> Challenge | Clash | None:
    """Something to call out before the room. Nobody repeats what another has called out."""
    memory = mind.memory
    if mind.view.room is None or memory.round.objections >= _OBJECTIONS_A_ROUND:
        return None
    accused = {id for _, id in memory.accusations}
    for each in _objections(mind):
        if isinstance(each, Clash):
            if each.card not in memory.disputed and each.second in mind.others:
                return each
        elif each.player in mind.others and each.player not in accused:
            return each
    return None


def _objections(mind: Mind) -> Iterator[Challenge | Clash]:
    lore, memory = mind.lore, mind.memory
    ours = {id for id in lore.secret if lore.cards[id].team == mind.aim.team}
    for claim, why in () if mind.has("liar") else mind.findings.contradictions:
        telling = claim.face in ours or (mind.aim.guarded and claim.player == mind.me)
        if not (telling or mind.is_friend(claim.by)):
            yield why
    if mind.bluffs and not mind.has("liar"):
        # Called out, a bluffer answers in kind, so an accusation is no proof either.
        speakers = {claim.by for claim in memory.claims}
        accusers = (by for by, id in memory.accusations if id == mind.me and by in speakers)
        yield from (Challenge(by) for by in accusers if not mind.is_friend(by))
