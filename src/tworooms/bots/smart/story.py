"""What a bot says that it is. It chooses once for a card, and tells everyone the same."""

from random import Random

from tworooms.bots.smart.aims import RIVAL, Aim
from tworooms.bots.smart.lore import Lore
from tworooms.engine.traits import Card

_DECOYS = 0.15
_MOLES = 0.45
_MOLES_IN_THE_DARK = 0.15
"""Where nothing can be shown, a lie misleads the liar's own team for good."""
_DOUBLE_BLUFFS = 0.15
"""How often a principal names its own card, or naming it would prove a decoy."""


def plain_truth(card: Card) -> str:
    return card.team if card.team in RIVAL else card.id


def plain_lie(lore: Lore, card: Card) -> str:
    """The other team, or for a card that looks like both teams, the other team's principal."""
    rival = RIVAL.get(card.team, "red" if card.colour == "blue" else "blue")
    return rival if rival != card.colour else principal_of(lore, rival) or "grey"


def principal_of(lore: Lore, team: str | None) -> str | None:
    return next((id for id in lore.principals if lore.cards[id].team == team), None)


def choose_story(lore: Lore, card: Card, aim: Aim, showing: str, rng: Random) -> str:
    """A card or a team. Where colours can be shown, it is one that the bot's colour bears out."""
    truth, luck = plain_truth(card), rng.random()
    colours_show, moles = showing == "colour", _MOLES_IN_THE_DARK if showing == "none" else _MOLES
    if card.team not in RIVAL:
        hunted = aim.spreads or aim.hides or aim.guarded
        return _disguise(lore, card, colours_show, rng) if hunted else truth
    if card.colour in RIVAL and card.colour != card.team:
        return card.colour
    turncoat = truth if colours_show else RIVAL[card.team]
    if card.id in lore.secret:
        if luck < _DOUBLE_BLUFFS:
            return card.id
        return turncoat if luck < _DOUBLE_BLUFFS + moles else truth
    if aim.team is None or aim.seeks or aim.harmful or card.starts & {"honest", "liar"}:
        return truth
    if luck < _DECOYS:
        return principal_of(lore, card.team) or truth
    return turncoat if luck < _DECOYS + moles else truth


def _disguise(lore: Lore, card: Card, colours_show: bool, rng: Random) -> str:
    alike = [id for id, other in lore.cards.items() if other.colour == card.colour]
    harmless = [id for id in alike if id != card.id and id not in lore.notable]
    return rng.choice(harmless if colours_show and harmless else list(RIVAL))
