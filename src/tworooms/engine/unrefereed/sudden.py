"""Shares that end a game on the spot, as the players report them."""

from tworooms.engine.aims import conversions
from tworooms.engine.explosion import Ending
from tworooms.engine.state import Game
from tworooms.engine.terms import CardId, Room
from tworooms.engine.traits import EndsGame, WinsAtOnce
from tworooms.engine.verdict import Detail
from tworooms.engine.view_types import Answer
from tworooms.text.message import Message, listing


def _effects(game: Game) -> dict[CardId, EndsGame | WinsAtOnce]:
    return {
        card.id: effect
        for card in game.edition.cards.values()
        if card.id in game.deck
        for effect in card.on_share
        if isinstance(effect, EndsGame | WinsAtOnce)
    }


def shares(game: Game) -> tuple[Answer, ...]:
    return tuple(_share(game, card, effect) for card, effect in _effects(game).items())


def _share(game: Game, card: CardId, effect: EndsGame | WinsAtOnce) -> Answer:
    cards = game.edition.cards
    name = cards[card].name
    if isinstance(effect, EndsGame):
        other = cards[effect.meets].name
        return Answer(card, Message("unrefereed_sudden_share", card=name, other=other))
    what = effect.on[0] if len(effect.on) == 1 else "either"
    label = Message("unrefereed_winning_share", card=name, what=what)
    if states := [Message(f"conditions_{id}") for id in conversions(game)]:
        unless = listing(states, "or")
        label = Message("unrefereed_winning_share_unless", card=name, what=what, conditions=unless)
    return Answer(card, label, at_once=True)


def toll(room: Room | None, spared: CardId | None) -> Detail:
    return Detail("toll", cards=(spared,) if spared else (), room=room)


def ending(game: Game, card: CardId, room: Room | None) -> Ending:
    """The players need not have said which room it was."""
    effect = _effects(game)[card]
    if isinstance(effect, WinsAtOnce):
        won = (Detail("card_won_it", cards=(card,)), Detail("won_alone", cards=(card,)))
        return Ending("neither", won, blasts=(), alone=card)
    steps = (
        Detail("cards_ended_it", cards=(card, effect.meets)),
        toll(room, effect.spares),
        Detail("outcome", sides=(effect.outcome,)),
    )
    return Ending(effect.outcome, steps, (room,) if room else (), spared=effect.spares)
