"""The cards of the Necroboomicon expansion whose rules are known, and that an app can referee."""

from tworooms.cards.pairs import both_colours
from tworooms.engine.objectives import NamedHostage, WonAtOnce
from tworooms.engine.traits import Card, DeckRules, Power, WinsAtOnce

CARDS = (
    Card(
        id="illuminati",
        team="grey",
        colour="grey",
        emblem="all-seeing-eye",
        difficulty=3,
        deck=DeckRules(excludes=("the_black", "yog_sothoth"), prefers_colours=True),
        objective=WonAtOnce(),
        on_share=(WinsAtOnce(on=("card",)),),
    ),
    Card(
        id="the_black",
        team="grey",
        colour="black",
        emblem="eclipse",
        difficulty=3,
        deck=DeckRules(
            excludes=("illuminati", "yog_sothoth"), prefers_colours=True, needs_colours=True
        ),
        objective=WonAtOnce(),
        on_share=(WinsAtOnce(on=("colour",)),),
    ),
    Card(
        id="yog_sothoth",
        team="green",
        colour="green",
        emblem="vortex",
        difficulty=3,
        deck=DeckRules(excludes=("illuminati", "the_black"), prefers_colours=True),
        objective=WonAtOnce(),
        on_share=(WinsAtOnce(on=("card", "colour")),),
    ),
    *both_colours(
        "tentaclese",
        emblem="suckered-tentacle",
        difficulty=3,
        power=Power(
            effect="pull",
            targets=1,
            uses="once_a_round",
            shows="targets",
            spoken=True,
            in_last_round=False,
            across=True,
        ),
    ),
    Card(
        id="telepath",
        team="grey",
        colour="grey",
        emblem="telepathy",
        difficulty=2,
        objective=NamedHostage(),
        power=Power(
            effect="foresee",
            targets=1,
            uses="once",
            shows="room",
            spoken=True,
            before_last_round=False,
            across=True,
        ),
    ),
)
