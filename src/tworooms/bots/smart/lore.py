"""What anyone can work out from the list of cards in a deck."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from tworooms.decks.plan import Plan
from tworooms.engine.explosion import conclude
from tworooms.engine.terms import CardId, Outcome, Room, What
from tworooms.engine.traits import Card, Edition, EndsGame, Swaps, WinsAtOnce

Placement = tuple[bool, ...]
"""For each of some players, whether they end in the thinker's room."""


@dataclass(frozen=True, eq=False)
class Lore:
    """`principals` are the lives and the bombs, and `outcomes` says how their places end a game.

    `survivable` has those of their placements that a player in the thinker's room lives through.
    `secret` cards are the principals and their stand-ins; `notable` ones are worth talking about.
    A share of each kind with one of its `fatal` cards loses the game on the spot.
    """

    edition: Edition
    cards: Mapping[CardId, Card]
    copies: Mapping[CardId, int]
    rounds: int
    principals: tuple[CardId, ...]
    outcomes: Mapping[Placement, Outcome]
    survivable: frozenset[Placement]
    helpers: Mapping[CardId, CardId]
    stand_ins: Mapping[CardId, CardId]
    secret: frozenset[CardId]
    notable: frozenset[CardId]
    fatal: Mapping[What, frozenset[CardId]]
    cards_change_hands: bool
    faces: Mapping[str, frozenset[CardId]]

    def fitting(self, face: str) -> frozenset[CardId]:
        """The cards of whose holders it is true to say that they are this card, team or colour."""
        return self.faces.get(face, frozenset())


@dataclass(frozen=True)
class _Supposed:
    """An ending in which every helper has done their job."""

    here: Mapping[CardId, bool]

    def acting(self, role: CardId) -> CardId | None:
        return role

    def room_of(self, role: CardId) -> Room:
        return "A" if self.here[role] else "B"

    def has_met(self, role: CardId, other: CardId) -> bool:
        return True


def lore_of(plan: Plan) -> Lore:
    deck = tuple(plan.deck.items())
    return _lore(plan.edition, deck, plan.choice.settings.bury, len(plan.schedule))


@lru_cache(maxsize=64)
def _lore(edition: Edition, deck: tuple[tuple[CardId, int], ...], bury: bool, rounds: int) -> Lore:
    copies = {id: count for id, count in deck if count}
    cards = {id: edition.cards[id] for id in copies}
    needs = {id: trait.needs for id, card in cards.items() if (trait := card.life or card.bomb)}
    helpers = {id: helper for id, helper in needs.items() if helper and helper in cards}
    stand_ins = {c.stands_in_for: id for id, c in cards.items() if c.stands_in_for and bury}
    secret = {*needs, *(id for role, id in stand_ins.items() if role in needs)}
    enders = (id for id, c in cards.items() if any(isinstance(e, EndsGame) for e in c.on_share))
    tyrants = (id for id, card in cards.items() if card.wins_alone)
    endings = {
        places: conclude(edition, cards, _Supposed(dict(zip(needs, places, strict=True))))
        for places in product((True, False), repeat=len(needs))
    }
    sudden = {id: e for id, c in cards.items() for e in c.on_share if isinstance(e, WinsAtOnce)}
    kinds: tuple[What, ...] = ("card", "colour")
    faces: dict[str, frozenset[CardId]] = {}
    for id, card in cards.items():
        for face in (id, card.team, card.colour):
            faces[face] = faces.get(face, frozenset()) | {id}
    return Lore(
        edition=edition,
        cards=cards,
        copies=copies,
        principals=tuple(needs),
        outcomes={places: ending.outcome for places, ending in endings.items()},
        survivable=frozenset(places for places, end in endings.items() if "A" not in end.blasts),
        rounds=rounds,
        helpers=helpers,
        stand_ins=stand_ins,
        secret=frozenset(secret),
        notable=frozenset(
            {*secret, *helpers.values(), *stand_ins.values(), *enders, *tyrants, *sudden}
        ),
        fatal={what: frozenset(id for id in sudden if what in sudden[id].on) for what in kinds},
        cards_change_hands=any(isinstance(e, Swaps) for c in cards.values() for e in c.on_share),
        faces=faces,
    )
