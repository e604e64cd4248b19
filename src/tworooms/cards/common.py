"""The cards that both editions start from."""

from tworooms.cards.pairs import both_colours
from tworooms.engine.objectives import CalledOutcome, Fated, Stayed
from tworooms.engine.traits import Bomb, Call, Card, DeckRules, Life, Swaps

PRESIDENT = Card(
    id="president",
    team="blue",
    colour="blue",
    emblem="capitol",
    deck=DeckRules(basic=True, counterpart="bomber"),
    life=Life(needs="doctor"),
    watches=("doctor",),
)

BOMBER = Card(
    id="bomber",
    team="red",
    colour="red",
    emblem="unlit-bomb",
    deck=DeckRules(basic=True, counterpart="president"),
    bomb=Bomb(needs="engineer"),
    watches=("engineer",),
)

BLUE_TEAM = Card(
    id="blue_team",
    team="blue",
    colour="blue",
    emblem="shield",
    deck=DeckRules(basic=True, repeatable=True, counterpart="red_team"),
)

RED_TEAM = Card(
    id="red_team",
    team="red",
    colour="red",
    emblem="fire",
    deck=DeckRules(basic=True, repeatable=True, counterpart="blue_team"),
)

BET = Call(about="outcome", order=2, outcomes=("blue", "red", "neither"))

GAMBLER = Card(
    id="gambler",
    team="grey",
    colour="grey",
    emblem="dice-six-faces-five",
    deck=DeckRules(basic=True),
    objective=CalledOutcome(),
    call=BET,
)

DOCTOR = Card(
    id="doctor",
    team="blue",
    colour="blue",
    emblem="stethoscope",
    difficulty=2,
    deck=DeckRules(counterpart="engineer", needs_showing=True),
    watches=("president",),
)

ENGINEER = Card(
    id="engineer",
    team="red",
    colour="red",
    emblem="spanner",
    difficulty=2,
    deck=DeckRules(counterpart="doctor", needs_showing=True),
    watches=("bomber",),
)

BLIND = both_colours(
    "blind",
    emblem="sight-disabled",
    difficulty=2,
    starts=frozenset({"blind"}),
)

SPIES = both_colours(
    "spy",
    emblem="spy",
    difficulty=2,
    disguised=True,
)

AGORAPHOBE = Card(
    id="agoraphobe",
    team="grey",
    colour="grey",
    emblem="house",
    objective=Stayed(),
    second_chance=BET,
)

HOT_POTATO = Card(
    id="hot_potato",
    team="grey",
    colour="grey",
    emblem="potato",
    difficulty=2,
    deck=DeckRules(needs_showing=True),
    objective=Fated(won=False),
    on_share=(Swaps(on=("card", "colour")),),
)

ZOMBIE = Card(
    id="zombie",
    team="green",
    colour="green",
    emblem="raise-zombie",
    difficulty=3,
    deck=DeckRules(needs_showing=True),
    starts=frozenset({"zombie"}),
    keeps=frozenset({"zombie"}),
)
