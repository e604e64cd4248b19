"""Random choices of deck, from careful hosts and careless ones."""

import msgspec
from msgspec.structs import replace

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.groups import group
from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice, edition_of
from tworooms.engine.settings import Settings

VARIATIONS = ["public_talk", "new_leader", "opening_reveal", "premature_loss"]


def choose(*cards, own_cards=(), **settings):
    return Choice(Settings(**settings), cards, own_cards)


def written(id, colour="grey", **fields):
    """An own card as a file has it."""
    wins = {"wins": "alive"} if colour in ("grey", "green") else {}
    return {"id": id, "name": id.title(), "colour": colour, "text": "Made up.", **wins, **fields}


def own(id, colour="grey", **fields):
    return msgspec.convert(written(id, colour, **fields), OwnCard)


OWN_CARDS = (
    own("sheriff", "blue", power="agent"),
    own("deputy", "blue", wins={"all": [{"outcome": "blue"}, {"with": "sheriff"}]}),
    own("outlaw", "red", cleanses=True),
    own("gossip", "both", starts=["savvy"], gives="foolish"),
    own("star"),
    own("fan", wins={"not": {"together": ["star", "gambler"]}}),
    own("poet", "green", wins="honour", emblem="rose"),
)
HOSTAGES = [None, None, (1,), (2, 1), (3,) * 9]


def careful_choice(rng):
    choice = choose(edition=rng.choice(["standard", "standard", "parlour"]), own_cards=OWN_CARDS)
    edition = edition_of(choice)
    picks = rng.sample(list(edition.cards), rng.randrange(6))
    picks += rng.sample(["sheriff", "outlaw", "red_gossip", "star"], rng.randrange(3))
    bury = edition.id == "standard" and rng.random() < 0.4
    cards = {card: 1 for pick in picks + ["daughter"] * bury for card in group(edition, pick)}
    settings = replace(
        choice.settings,
        bury=bury,
        rounds=rng.choice([3, 3, 5]),
        hostages=rng.choice(HOSTAGES),
        odd_card=rng.choice(["gambler", "hot_potato", "star"]),
    )
    return replace(choice, settings=settings, cards=tuple(cards))


def careless_choice(rng):
    edition = rng.choice(list(EDITIONS))
    pool = [*EDITIONS[edition].cards, "gambler", "docter", "spouse", "blue_agent", ""]
    return choose(
        *rng.choices(pool, k=rng.randrange(8)),
        *rng.choices([id for card in OWN_CARDS for id in card.teams], k=rng.randrange(4)),
        own_cards=OWN_CARDS,
        hostages=rng.choice([*HOSTAGES, None, (), (0, 1), (1,) * 10, (10**30,)]),
        odd_card=rng.choice(["gambler", "gambler", "illuminati", "star", "fan", "drunk", "joker"]),
        edition=edition,
        rounds=rng.choice([3, 5]),
        timing=rng.choice(["classic", "equal", "untimed", (), (5, 60, 9999), (30,) * 5]),
        showing=rng.choice(["auto", "none", "card", "colour"]),
        variations=tuple(rng.sample(VARIATIONS, rng.randrange(3))),
        bury=rng.random() < 0.3,
    )
