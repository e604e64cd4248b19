"""Which claims cannot be true, and what the others are worth. A person's count as a bot's do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tworooms.bots.smart.aims import RIVAL
from tworooms.bots.smart.beliefs import Beliefs
from tworooms.bots.smart.lore import Lore
from tworooms.bots.smart.memory import Claim, Memory
from tworooms.engine.terms import CardId, PlayerId
from tworooms.party.meanings import Challenge, Clash

_A_FRIENDS_WORD = 12
_A_STRANGERS_WORD = 1.3
"""How much likelier it is that someone holds a secret card, for having been said to."""


class Contradiction(NamedTuple):
    claim: Claim
    objection: Challenge | Clash


@dataclass
class Findings:
    """`facts` are taken as true, the latest first. The rest only shifts the odds."""

    facts: list[tuple[PlayerId, str]] = field(default_factory=list)
    professed: dict[PlayerId, str] = field(default_factory=dict)
    rumours: dict[tuple[PlayerId, CardId], float] = field(default_factory=dict)
    contradictions: list[Contradiction] = field(default_factory=list)
    liars: set[PlayerId] = field(default_factory=set)


def weigh(
    lore: Lore,
    memory: Memory,
    seen: Beliefs,
    trusts: Callable[[PlayerId], bool],
    believes: Callable[[PlayerId], bool],
) -> Findings:
    """A proven friend's lie was meant for others, so only the line that held it is forgotten."""
    found = Findings(contradictions=list(_contradictions(lore, memory, seen)))
    caught = [claim for claim, why in found.contradictions if isinstance(why, Challenge)]
    accused = {id for by, id in memory.accusations if trusts(by) and not _oath(lore, seen, by)}
    accused |= {id for by, id in memory.accusations if _oath(lore, seen, by) == "honest"}
    found.liars = {id for id in {claim.by for claim in caught} | accused if not trusts(id)}
    spoilt = {memory.claims[claim] for claim in caught}
    disputed = {why.card for _, why in found.contradictions if isinstance(why, Clash)}
    for claim, line in memory.claims.items():
        by, id, face = claim
        oath = _oath(lore, seen, by)
        if oath == "liar":
            found.facts += [(id, RIVAL[face])] if face in RIVAL and believes(by) else []
        elif oath == "honest":
            found.facts.append((id, face))
        elif by in found.liars:
            if by == id and face in RIVAL:
                found.professed[id] = RIVAL[face]
        elif line not in spoilt:
            if by == id:
                found.professed[id] = lore.cards[face].team if face in lore.cards else face
            if believes(by) and not (by == id and (face in lore.secret or face in RIVAL)):
                found.facts.append((id, face))
            elif face in lore.secret and face not in disputed:
                found.rumours[id, face] = _A_FRIENDS_WORD if believes(by) else _A_STRANGERS_WORD
    found.facts.reverse()
    return found


def _oath(lore: Lore, seen: Beliefs, id: PlayerId) -> str | None:
    """What the player's card binds them to be, if it has been seen."""
    card = lore.cards.get(seen.cards.get(id, ""))
    return next((oath for oath in ("honest", "liar") if card and oath in card.starts), None)


def _contradictions(lore: Lore, memory: Memory, seen: Beliefs) -> Iterator[Contradiction]:
    """Where cards change hands, what is false now may have been true when it was said."""
    if lore.cards_change_hands:
        return
    stories: dict[tuple[PlayerId, PlayerId], frozenset[CardId]] = {}
    claimants: dict[str, PlayerId] = {}
    for claim in memory.claims:
        by, id, face = claim
        cards = lore.fitting(face)
        if any(lore.cards[card].takes_set_aside for card in cards):
            continue
        if not seen.holds(id, cards):
            yield Contradiction(claim, Challenge(by))
            continue
        if cards.isdisjoint(stories.get((by, id), cards)):
            yield Contradiction(claim, Challenge(by, changed=True))
        elif by == id and lore.copies.get(face) == 1 and claimants.setdefault(face, id) != id:
            yield Contradiction(claim, Clash(face, claimants[face], id))
        stories[by, id] = cards
