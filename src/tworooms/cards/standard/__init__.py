"""The boxed game: five basic cards and 93 advanced ones, and six of its expansion."""

from msgspec.structs import replace

from tworooms.cards import common
from tworooms.cards.standard import (
    callers,
    company,
    counterparts,
    loners,
    manners,
    necroboomicon,
    powers,
    sharers,
)

_BASIC = (common.PRESIDENT, common.BOMBER, common.BLUE_TEAM, common.RED_TEAM, common.GAMBLER)
_THEMES = (counterparts, manners, sharers, powers, company, callers, loners)

# Only the basic game of this edition can be played with secret cards.
CARDS = (
    *_BASIC,
    *(
        replace(card, deck=replace(card.deck, needs_showing=True))
        for theme in _THEMES
        for card in theme.CARDS
    ),
    *(
        replace(card, deck=replace(card.deck, needs_showing=True, expansion=True))
        for card in necroboomicon.CARDS
    ),
)
