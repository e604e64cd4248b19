"""Who wins with a deck, in words."""

from collections.abc import Iterator

from tworooms.decks.arithmetic import Draft
from tworooms.engine.traits import EndsGame, WinsAtOnce
from tworooms.text.message import Message, listing


def team_victory(draft: Draft) -> Message:
    """What else kills a card or stops a bomb is in the summary."""
    cards = draft.dealt
    lives = {card.id: card.life.needs in draft.copies for card in cards if card.life}
    bombs = {card.id: card.bomb.needs in draft.copies for card in cards if card.bomb}
    needy = [*lives.values(), *bombs.values()]
    if len(lives) > 1:
        how = "either"
    elif len(bombs) == 1 and not any(needy):
        how = "by_room"
    else:
        how = "or_neither" if all(needy) else "by_life"
    bomber, protected = draft.name(next(iter(bombs))), draft.names(lives, "or")
    return Message(f"decks_victory_{how}", bomber=bomber, protected=protected)


def upsets(draft: Draft) -> Iterator[Message]:
    """Each way in which a card of this deck changes that."""
    cards = draft.cards
    heirs = [
        Message("decks_stand_in", card=card.name, buried=draft.name(card.stands_in_for))
        for card in cards
        if card.stands_in_for and draft.settings.bury
    ]
    if heirs:
        yield Message("decks_stand_ins", pairs=listing(heirs))
    for card in cards:
        for effect in card.on_share:
            if isinstance(effect, EndsGame):
                side, other = Message("terms_side", side=effect.outcome), draft.name(effect.meets)
                yield Message("decks_sudden_win", side=side, card=card.name, other=other)
            elif isinstance(effect, WinsAtOnce):
                on = effect.on[0] if len(effect.on) == 1 else "either"
                yield Message("decks_wins_at_once", card=card.name, on=on)
    for card in cards:
        if card.wins_alone:
            yield Message("decks_wins_alone", card=card.name, cards=draft.names(card.watches, "or"))
    if apart := [card.id for card in cards if card.objective and card.team in ("blue", "red")]:
        yield Message("decks_own_objectives", cards=draft.names(apart))
    if any("zombie" in card.starts for card in cards):
        yield Message("rules_zombies_win", need=draft.edition.contagion.among)
    if any(card.power and card.power.effect in ("love", "hate") for card in cards):
        yield Message("rules_love_and_hate")
