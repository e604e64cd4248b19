"""What binds the parts of an objective together, at the end of any game with a given deck.

Each fact must hold in every such game: one too few only costs a warning, and one too many makes a
false one. Games that a card wins at once are left out, as every other card loses those.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise, product
from typing import NamedTuple, TypeVar, get_args

from tworooms.engine import objectives as want
from tworooms.engine.explosion import conclude
from tworooms.engine.objectives import leaves
from tworooms.engine.terms import CardId, Condition, Outcome, Room
from tworooms.engine.traits import (
    Card,
    Cleanses,
    Edition,
    EndsGame,
    Gives,
    Swaps,
    Treats,
    WinsAtOnce,
)
from tworooms.text.message import Message, listing
from tworooms.workshop.logic import Formula, Is, all_of, any_of, at_most_one, implies, negated, same
from tworooms.workshop.reading import named

NO_CARD_SHARES: frozenset[Condition] = frozenset({"shy", "coy"})
_MOST_PAIRED = 12
"""Ruling out every pair of shares takes the square of their number."""
_T = TypeVar("_T")


class Fact(NamedTuple):
    text: Message
    formula: Formula


@dataclass(frozen=True)
class Table:
    """`deck` has every card that may be in the game."""

    edition: Edition
    deck: Mapping[CardId, Card]
    rounds: int
    bury: bool

    @cached_property
    def powers(self) -> set[str]:
        return {card.power.effect for card in self.deck.values() if card.power}

    def effects(self, kind: type[_T]) -> list[tuple[Card, _T]]:
        found = ((card, effect) for card in self.deck.values() for effect in card.on_share)
        return [(card, effect) for card, effect in found if isinstance(effect, kind)]

    def has(self, condition: Condition) -> bool:
        given = any(effect.condition == condition for _, effect in self.effects(Gives))
        return given or any(condition in card.starts for card in self.deck.values())

    @property
    def converts(self) -> bool:
        """Whether a player can gain a new objective."""
        return self.has(self.edition.contagion.condition) or bool(self.powers & {"love", "hate"})

    @cached_property
    def overrides_guards(self) -> bool:
        """Whether a shy or coy player can come to share cards. One of those cannot start it."""
        free = (card for card in self.deck.values() if not card.starts & NO_CARD_SHARES)
        forces = any(card.power and card.power.effect == "force_share" for card in free)
        return forces or bool(self.effects(Treats))

    def may_go_unheld(self, card: Card) -> bool:
        takers = any(each.takes_set_aside for each in self.deck.values())
        if card.takes_set_aside or (takers and self.effects(EndsGame)):
            return True
        return self.bury and card.deck.buriable and not (card.life or card.bomb)


ALL_HELD = Is("Someone holds each card that the objective names")


def facts(table: Table, card: Card) -> list[Fact]:
    """The plainest first."""
    parts = list(dict.fromkeys(part for part, _ in leaves(card.objective)))
    return [
        *_rooms(card, parts),
        *_outcomes(table),
        *_moves(table, parts),
        *_shares(table, card, parts),
        *_exchanged(table, card),
        _endings(table),
    ]


def _beside(card: CardId, so: bool = True) -> Is:
    return Is(want.With(card), so)


def _rooms(card: Card, parts: list[want.Simple]) -> Iterator[Fact]:
    pairs = [(part, part.who) for part in parts if isinstance(part, want.With) and part.who]
    itself = (Is(part) for part, who in pairs if who == part.card)
    yield Fact(Message("workshop_fact_own_room"), all_of((_beside(card.id), *itself)))
    links = (same(Is(part), same(_beside(who), _beside(part.card))) for part, who in pairs)
    yield Fact(Message("workshop_fact_two_rooms"), all_of(links))


def _outcomes(table: Table) -> Iterator[Fact]:
    each = [Is(want.OutcomeIs(outcome)) for outcome in get_args(Outcome)]
    yield Fact(Message("workshop_fact_one_outcome"), all_of((any_of(each), at_most_one(each))))
    sudden = {effect.outcome for _, effect in table.effects(EndsGame)}
    if "neither" not in sudden | {outcome for _, outcome, _ in _played_out(table)}:
        yield Fact(Message("workshop_fact_a_team_wins"), Is(want.OutcomeIs("neither"), False))


def _moves(table: Table, parts: list[want.Simple]) -> Iterator[Fact]:
    asked = {part.times for part in parts if isinstance(part, want.WasHostage)}
    turns = {times: Is(want.WasHostage(times)) for times in sorted({1, table.rounds, *asked})}
    stayed = Is(want.Stayed())
    too_many = (negated(turn) for times, turn in turns.items() if times > table.rounds)
    yield Fact(Message("workshop_fact_rounds", count=table.rounds), all_of(too_many))
    moved = (implies(turn, negated(stayed)) for turn in turns.values())
    yield Fact(Message("workshop_fact_hostages_move"), all_of(moved))
    ladder = (implies(more, fewer) for fewer, more in pairwise(turns.values()))
    yield Fact(Message("workshop_fact_hostage_counts"), all_of(ladder))
    sent_last = implies(turns[table.rounds], Is(want.Leads(), False))
    yield Fact(Message("workshop_fact_leaders_stay"), sent_last)
    if not table.powers & {"bounce", "pull"}:
        yield Fact(Message("workshop_fact_only_hostages_move"), any_of((stayed, turns[1])))


def _shares(table: Table, card: Card, parts: list[want.Simple]) -> Iterator[Fact]:
    shares = {part.cards[0]: Is(part) for part in parts if isinstance(part, want.Met)}
    for id, share in shares.items():
        if why := _why_no_share(table, card, table.deck[id]):
            yield Fact(why, negated(share))
    cured = table.effects(Cleanses) or any(e == Gives("foolish") for _, e in table.effects(Gives))
    # With a card buried, one share may count for a stand-in's own name and for its role.
    if "paranoid" in card.starts and not (cured or table.overrides_guards or table.bury):
        few = islice(shares.values(), _MOST_PAIRED)
        yield Fact(Message("workshop_fact_shares_once"), at_most_one(few))


def _why_no_share(table: Table, card: Card, other: Card) -> Message | None:
    if other.id == card.id:
        return Message("workshop_fact_own_share")
    replaceable = table.bury and any(c.stands_in_for == other.id for c in table.deck.values())
    for each in (card,) if replaceable else (card, other):
        if each.starts & NO_CARD_SHARES and not table.overrides_guards:
            return Message("workshop_fact_cannot_share", card=each.name)
    for effect in other.on_share:
        match effect:
            case Swaps(on, never_twice=False) if "card" in on and not table.has("immune"):
                return Message("workshop_fact_swaps", card=other.name)
            case WinsAtOnce(on) if "card" in on and not table.converts:
                return Message("workshop_fact_wins_at_once", card=other.name)
    return None


def _exchanged(table: Table, card: Card) -> Iterator[Fact]:
    for other in (table.deck[id] for id in named(card.objective)):
        if other.takes_set_aside and not table.effects(EndsGame):
            yield Fact(Message("workshop_fact_exchanged", card=other.name), negated(ALL_HELD))


@dataclass(frozen=True)
class _Supposed:
    """Room A is the holder's."""

    here: Mapping[CardId, bool]
    helped: Mapping[CardId, bool]

    def acting(self, role: CardId) -> CardId | None:
        return role

    def room_of(self, role: CardId) -> Room:
        return "A" if self.here[role] else "B"

    def has_met(self, role: CardId, other: CardId) -> bool:
        return self.helped[role]


def _principals(table: Table) -> list[CardId]:
    return [id for id, card in table.deck.items() if card.life or card.bomb]


def _played_out(table: Table) -> Iterator[tuple[tuple[bool, ...], Outcome, bool]]:
    """Which principals are with the holder, the outcome, and whether the holder lives."""
    principals = _principals(table)
    ways = list(product((True, False), repeat=len(principals)))
    for here, helped in product(ways, ways):
        supposed = _Supposed(*(dict(zip(principals, way, strict=True)) for way in (here, helped)))
        ending = conclude(table.edition, table.deck, supposed)
        yield here, ending.outcome, "A" not in ending.blasts


def _endings(table: Table) -> Fact:
    principals = _principals(table)
    endings = [
        (*map(_beside, principals, here), Is(want.OutcomeIs(outcome)), Is(want.Alive(), alive))
        for here, outcome, alive in dict.fromkeys(_played_out(table))
    ]
    unfinished = Is(want.WasHostage(table.rounds), False)
    for (card, effect), here in product(table.effects(EndsGame), (True, False)):
        meeting = _beside(card.id, here), _beside(effect.meets, here)
        result = Is(want.OutcomeIs(effect.outcome)), Is(want.Alive(), not here)
        endings.append((*meeting, *result, unfinished))
    names = listing(table.deck[id].name for id in principals)
    return Fact(Message("workshop_fact_endings", cards=names), any_of(map(all_of, endings)))
