"""A bot's best guess when its card makes a call."""

from tworooms.bots.smart.forecast import chance, is_here
from tworooms.bots.smart.mind import Mind
from tworooms.engine import commands as do
from tworooms.engine.objectives import CalledHolderOf, leaves
from tworooms.engine.terms import PlayerId


def make_call(mind: Mind) -> do.Command | None:
    offer = mind.view.can.call
    if offer is None or not offer.answers:
        return None
    answers = [answer.answer for answer in offer.answers]
    return do.MakeCall(max(answers, key=lambda answer: (_odds(mind, answer), mind.whim(answer))))


def _odds(mind: Mind, answer: str | PlayerId) -> float:
    lore = mind.lore
    card = lore.cards[mind.hand.card]
    if isinstance(answer, int):
        sought = (
            part.card for part, _ in leaves(card.objective) if isinstance(part, CalledHolderOf)
        )
        return sum(mind.beliefs.holders(id).get(answer, 0) for id in sought)
    if card.call and card.call.about == "honour":
        # A bot cannot read what its card asks of it, so it tosses a coin.
        return 0
    if card.call and card.call.about == "buried_card":
        return mind.beliefs.set_aside(answer)
    endings = (places for places, outcome in lore.outcomes.items() if outcome == answer)
    return round(chance(endings, [is_here(mind, card) for card in lore.principals]), 6)
