"""What a party has not played yet. It comes from plans alone, which are public."""

from functools import lru_cache

from tworooms.decks.plan import Choice, Plan
from tworooms.engine.terms import Value
from tworooms.party.kinds import Kind, kinds_in, subject_of
from tworooms.party.plans import plan_for, setup_of
from tworooms.party.state import Mode, Party, Setup
from tworooms.text.message import Message


class Novelty(Value, frozen=True):
    """The `kinds` of card and the `rules` that no game of this party has had.

    The cards named in `left` and the `lifted` rules were in its last game. Its `first` game is
    compared with the basic one.
    """

    kinds: tuple[Kind, ...] = ()
    rules: tuple[Message, ...] = ()
    left: tuple[Message, ...] = ()
    lifted: tuple[Message, ...] = ()
    first: bool = False


def novelty_of(party: Party) -> Novelty | None:
    """For the game that is to come, until its clock starts."""
    if party.game and party.game.phase != "dealt":
        return None
    return _novelty(party.mode, setup_of(party), party.played)


@lru_cache(maxsize=256)
def _novelty(mode: Mode, coming: Setup, played: tuple[Setup, ...]) -> Novelty | None:
    plan = plan_for(mode, coming)
    if played:
        novelty = _since([plan_for(mode, setup) for setup in played], plan)
    else:
        novelty = _beyond(plan_for(mode, Setup(Choice(), coming.people)), plan)
    return novelty if novelty.kinds or novelty.rules or novelty.left or novelty.lifted else None


def _rules(plan: Plan) -> list[Message]:
    """A rule that names a card is left to that card's own sentence."""
    return [rule for rule in plan.rules if rule.key.startswith("rules_")]


def _beyond(basic: Plan, plan: Plan) -> Novelty:
    cards = plan.edition.cards
    return Novelty(
        tuple(kind for kind in kinds_in(plan).values() if not cards[kind.cards[0]].deck.basic),
        tuple(rule for rule in _rules(plan) if rule not in basic.rules),
        first=True,
    )


def _since(earlier: list[Plan], plan: Plan) -> Novelty:
    known_kinds = {same for each in earlier for same in kinds_in(each)}
    known_rules = {rule for each in earlier for rule in each.rules}
    kinds, last = kinds_in(plan), earlier[-1]
    rules = tuple(rule for rule in _rules(plan) if rule not in known_rules)
    replaced = set(filter(None, map(subject_of, rules)))
    # The lesson told how the first game is won, and no one card says how that has changed.
    if all(each.victory[:1] != plan.victory[:1] for each in earlier):
        rules += plan.victory[:1]
    # An own card that was edited is new, but has not left.
    edited = {id for kind in kinds.values() for id in kind.cards if plan.edition.cards[id].own}
    return Novelty(
        tuple(kind for same, kind in kinds.items() if same not in known_kinds),
        rules,
        tuple(
            kind.name
            for same, kind in kinds_in(last).items()
            if same not in kinds and edited.isdisjoint(kind.cards)
        ),
        tuple(r for r in _rules(last) if r not in plan.rules and subject_of(r) not in replaced),
    )
