"""What each condition means to its bearer, and how conditions combine."""

from typing import NamedTuple

from tworooms.engine.terms import Condition


class Meaning(NamedTuple):
    name: str
    text: str


MEANINGS: dict[Condition, Meaning] = {
    "shy": Meaning("Shy", "You may show nothing."),
    "coy": Meaning("Coy", "You may only share colours."),
    "savvy": Meaning("Savvy", "You may only share whole cards."),
    "paranoid": Meaning("Paranoid", "You may only share whole cards, and only once."),
    "foolish": Meaning("Foolish", "You accept every request that you can, at once."),
    "immune": Meaning("Immune", "No power, condition or swap touches you."),
    "blind": Meaning("Blind", "Keep your eyes shut. You see no card or colour until the end."),
    "cursed": Meaning("Cursed", "Stay silent. You cannot use a power that needs words."),
    "honest": Meaning("Honest", "Say only what is true."),
    "liar": Meaning("Liar", "Say only what is false."),
    "in_love": Meaning("In love", "You want to end in the same room as your partner."),
    "in_hate": Meaning("In hate", "You want to end in the other room from your partner."),
    "zombie": Meaning("Zombie", "You are on the zombies' side, and you bite those you share with."),
}

GUARDED: tuple[Condition, ...] = ("shy", "coy", "savvy", "paranoid")
"""The conditions that limit showing. Each of them forbids a reveal."""
BONDS: frozenset[Condition] = frozenset({"in_love", "in_hate"})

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
