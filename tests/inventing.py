"""Own cards and house rules drawn at random, in legal decks."""

from typing import get_args

from msgspec.structs import replace

from tests.parties import random_setup
from tworooms.decks.arithmetic import can_take_odd_place
from tworooms.decks.own_cards import Goal, OwnCard, OwnColour, OwnCondition, OwnPower
from tworooms.decks.own_checks import flaws
from tworooms.decks.plan import edition_of
from tworooms.decks.planning import plan
from tworooms.decks.schedule import most_hostages, rounds_of

_NAMES = ("Guard", "The Boss", "Red", "President", "<b>{ $x }", "Zoë 🎉", "Dr. No!", "yes")


def random_wins(rng, cards, depth=3):
    kind = rng.randrange(12 if depth else 8)
    if kind > 9:
        return Goal(not_=random_wins(rng, cards, depth - 1))
    if kind > 7:
        parts = tuple(random_wins(rng, cards, depth - 1) for _ in range(rng.randint(1, 3)))
        return Goal(all=parts) if kind == 8 else Goal(any=parts)
    one, other = rng.choice(cards), rng.choice(cards)
    return (
        *("alive", "leader", "stayed", Goal(with_=one), Goal(together=(one, other))),
        *(Goal(shared=one), Goal(hostage=rng.randint(1, 4))),
        Goal(outcome=rng.choice(["blue", "red", "neither"])),
    )[kind]


def random_card(rng, edition, id, nameable):
    def sometimes(choices):
        return rng.choice(get_args(choices)) if rng.random() < 0.4 else None

    while True:
        colour = rng.choice(get_args(OwnColour))
        wins = random_wins(rng, [*nameable, *[id] * (colour != "both")])
        card = OwnCard(
            id=id,
            name=rng.choice(_NAMES),
            colour=colour,
            text="Made up.",
            starts=tuple(filter(None, dict.fromkeys(sometimes(OwnCondition) for _ in "ab"))),
            gives=sometimes(OwnCondition),
            cleanses=rng.random() < 0.15,
            power=sometimes(OwnPower),
            wins=rng.choice([wins, wins, wins, "honour", None]),
        )
        if not any(flaws(edition, card, ())):
            return card


def with_own_cards(rng, choice):
    boxed = edition_of(choice).cards
    nameable = ["president", "bomber", *(c for c in choice.cards if not boxed[c].deck.repeatable)]
    own = []
    for number in range(rng.randint(1, 3)):
        own.append(card := random_card(rng, choice.settings.edition, f"own{number}", nameable))
        nameable += [card.id] * (card.colour != "both")
    ids = (id for card in own for id in card.teams)
    return replace(choice, cards=(*choice.cards, *ids), own_cards=tuple(own))


def with_house_rules(rng, choice, people):
    settings = choice.settings
    if rng.random() < 0.7:
        counts = (rng.randint(1, most_hostages(people)) for _ in range(9))
        settings = replace(settings, hostages=tuple(counts)[: rng.choice([1, 2, 2, 3, 4, 9])])
    if isinstance(settings.timing, tuple):
        settings = replace(settings, timing=(20,) * rounds_of(settings))
    if rng.random() < 0.5:
        odd = [id for id, card in edition_of(choice).cards.items() if can_take_odd_place(card)]
        settings = replace(settings, odd_card=rng.choice(odd))
    if rng.random() < 0.5:
        settings = replace(settings, variations=(*settings.variations, "premature_loss"))
    return replace(choice, settings=settings)


def invented_setup(rng, favourite=None):
    """As `random_setup`, with own cards, and mostly with house rules."""
    while True:
        people, choice = random_setup(rng, favourite)
        choice = with_house_rules(rng, with_own_cards(rng, choice), people)
        if not plan(choice, people).problems:
            return people, choice
