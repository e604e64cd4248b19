"""The folk edition, which can be played with ordinary playing cards."""

from msgspec.structs import replace

from tworooms.cards import common
from tworooms.cards.pairs import both_colours
from tworooms.engine.traits import Bomb, Call, Card, DeckRules, Life, Swaps

_BET = Call(about="outcome", order=2, outcomes=("blue", "red"))

CARDS = (
    replace(common.PRESIDENT, entry="parlour_president", emblem="round-star"),
    replace(common.BOMBER, entry="parlour_bomber"),
    replace(common.BLUE_TEAM, entry="parlour_blue_team"),
    replace(common.RED_TEAM, entry="parlour_red_team"),
    replace(common.GAMBLER, entry="parlour_gambler", call=_BET),
    Card(
        id="spouse",
        team="blue",
        colour="blue",
        emblem="linked-rings",
        difficulty=2,
        deck=DeckRules(counterpart="martyr"),
        life=Life(),
    ),
    Card(
        id="martyr",
        entry="parlour_martyr",
        team="red",
        colour="red",
        emblem="dynamite",
        difficulty=2,
        deck=DeckRules(counterpart="spouse"),
        bomb=Bomb(unless_hit="president"),
    ),
    replace(common.DOCTOR, entry="parlour_doctor"),
    common.ENGINEER,
    *both_colours("negotiator", entry="parlour_negotiator", emblem="shaking-hands", envoy=True),
    *common.BLIND,
    *common.SPIES,
    replace(common.AGORAPHOBE, second_chance=_BET),
    replace(common.HOT_POTATO, entry="parlour_hot_potato", on_share=(Swaps(on=("card",)),)),
    replace(common.ZOMBIE, entry="parlour_zombie"),
)
