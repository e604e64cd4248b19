"""Whether an own card's objective can never hold, or never fail, and which facts say so."""

from typing import Literal, NamedTuple

from tworooms.engine import objectives as want
from tworooms.engine.objectives import Objective
from tworooms.engine.traits import Card, WinsAtOnce
from tworooms.text.message import Message, sentences
from tworooms.workshop.facts import ALL_HELD, Fact, Table, facts
from tworooms.workshop.logic import Formula, Is, Prover, all_of, any_of, negated
from tworooms.workshop.reading import named

Fate = Literal["never_wins", "never_loses"]
_STEPS = 40_000
"""Some tens of milliseconds. An objective that needs more gets no warning."""


class Foregone(NamedTuple):
    fate: Fate
    warning: Message


def foregone(table: Table, card: Card) -> Foregone | None:
    """It speaks for a holder with no new objective, in a game that nobody else wins alone."""
    if card.objective is None:
        return None
    doubtful = any(table.may_go_unheld(table.deck[id]) for id in named(card.objective))
    wins = all_of((_formula(card.objective), ALL_HELD if doubtful else True))
    known, prover = facts(table, card), Prover(_STEPS)
    if (reasons := _refutation(prover, wins, known)) is not None:
        why = reasons or [Message("workshop_contradiction")]
        warning = sentences(Message("workshop_never_wins"), *why, _conversion(table))
        return Foregone("never_wins", warning)
    if (reasons := _refutation(prover, negated(wins), known)) is not None:
        why = reasons or [Message("workshop_tautology")]
        overruled = table.effects(WinsAtOnce) or any(c.wins_alone for c in table.deck.values())
        alone = Message("workshop_unless_alone") if overruled else None
        warning = sentences(Message("workshop_never_loses"), *why, alone, _conversion(table))
        return Foregone("never_loses", warning)
    return None


def _conversion(table: Table) -> Message | None:
    return Message("workshop_unless_converted") if table.converts else None


def _formula(objective: Objective) -> Formula:
    match objective:
        case want.AllOf(parts):
            return all_of(map(_formula, parts))
        case want.AnyOf(parts):
            return any_of(map(_formula, parts))
        case want.Not(part):
            return negated(_formula(part))
    return Is(objective)


def _refutation(prover: Prover, claim: Formula, known: list[Fact]) -> list[Message] | None:
    """The facts that rule the claim out, without those that it can do without."""

    def ruled_out_by(some: list[Fact]) -> bool:
        return prover.refutes(all_of((claim, *(fact.formula for fact in some))))

    if not ruled_out_by(known):
        return None
    needed = [fact for fact in known if fact.formula is not True]
    for fact in needed[::-1]:
        if ruled_out_by(others := [each for each in needed if each is not fact]):
            needed = others
    return list(dict.fromkeys(fact.text for fact in needed))
