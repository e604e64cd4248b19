"""How conditions combine."""

from tworooms.engine.terms import Condition

GUARDED: tuple[Condition, ...] = ("shy", "coy", "savvy", "paranoid")
"""The conditions that limit showing. Each of them forbids a reveal."""
BOND_OF: dict[str, Condition] = {"love": "in_love", "hate": "in_hate"}
"""By the effect of the power that makes it."""
BONDS = frozenset(BOND_OF.values())

_OPPOSITES: dict[Condition, frozenset[Condition]] = {
    "foolish": frozenset({"shy", "coy", "paranoid"}),
    "shy": frozenset({"foolish"}),
    "coy": frozenset({"foolish"}),
    "paranoid": frozenset({"foolish"}),
    "in_love": frozenset({"in_hate"}),
    "in_hate": frozenset({"in_love"}),
}


def gain(conditions: frozenset[Condition], new: Condition) -> frozenset[Condition]:
    opposed = conditions & _OPPOSITES.get(new, frozenset())
    return conditions - opposed if opposed else conditions | {new}
