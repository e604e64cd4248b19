"""Makes a legal deal at random, or checks one that was written down."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from tworooms.decks.arithmetic import FILLERS, PRINCIPALS, Draft
from tworooms.decks.faults import faults
from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice, Plan
from tworooms.decks.schedule import schedule
from tworooms.engine.burial import can_be_buried, can_be_set_aside
from tworooms.engine.settings import Deal, Seat, Settings
from tworooms.engine.terms import ROOMS, CardId, PlayerId
from tworooms.engine.traits import Card, Edition
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message


class IllegalDeal(ValueError):
    """`place` is the part of the deal that is wrong: a field's name, or a path below it."""

    def __init__(self, place: str, cause: Message) -> None:
        super().__init__(f"{place}: {ENGLISH.render(cause)}")
        self.place = place
        self.cause = cause


def deal(plan: Plan, names: Mapping[PlayerId, str], rng: Random) -> Deal:
    """Every legal deal is equally likely."""
    if plan.problems:
        raise IllegalDeal("plan", plan.problems[0].text)
    if len(names) != plan.players:
        cause = Message("decks_deal_headcount", planned=plan.players, count=len(names))
        raise IllegalDeal("plan", cause)
    settings = plan.choice.settings
    edition = plan.edition
    pile = [edition.cards[card] for card in Counter(plan.deck).elements()]

    # Whatever may be buried may also be the sober card, so the first draw skews no later one.
    buried = sober = None
    if settings.bury:
        buried = rng.choice([card for card in pile if can_be_buried(edition, card, plan.deck)])
        pile.remove(buried)
    if any(card.takes_set_aside for card in pile):
        sober = rng.choice([card for card in pile if can_be_set_aside(card)])
        pile.remove(sober)
    rng.shuffle(pile)

    order = rng.sample(ROOMS, len(ROOMS))
    rooms = [order[place % 2] for place in range(sum(not card.roams for card in pile))]
    rng.shuffle(rooms)
    seats = tuple(
        Seat(id, names[id], card.id, None if card.roams else rooms.pop())
        for id, card in zip(sorted(names), pile, strict=True)
    )
    in_play = edition.in_play(plan.deck)
    return Deal(in_play, settings, plan.showing, plan.schedule, seats, _id(buried), _id(sober))


def _id(card: Card | None) -> CardId | None:
    return card.id if card else None


def checked_deal(
    settings: Settings,
    seats: Sequence[Seat],
    buried: CardId | None = None,
    sober: CardId | None = None,
    own_cards: tuple[OwnCard, ...] = (),
) -> Deal:
    """The deal with these seats and cards, or IllegalDeal if `deal` could not have made it."""
    deck = Counter([*(seat.card for seat in seats), *filter(None, (buried, sober))])
    draft = Draft(Choice(settings, tuple(deck.elements()), own_cards), len(seats))
    if not draft.unknown:
        _check_basic_cards(draft, deck)
        _check_set_aside(draft, buried, sober)
    for fault in faults(draft):
        raise IllegalDeal(fault.place, fault.text)
    if buried and not can_be_buried(draft.edition, draft.edition.cards[buried], deck):
        raise IllegalDeal("buried", Message("decks_deal_not_buriable", card=draft.name(buried)))
    _check_rooms(draft.edition, seats)
    rounds = schedule(settings, draft.players)
    return Deal(
        draft.edition.in_play(deck), settings, draft.showing, rounds, tuple(seats), buried, sober
    )


def _check_basic_cards(draft: Draft, deck: Counter[CardId]) -> None:
    edition = draft.edition
    for card in PRINCIPALS:
        if deck[card] != 1:
            cause = Message("decks_deal_needs_one", card=edition.cards[card].name, count=deck[card])
            raise IllegalDeal("seats", cause)
    blues, reds = (deck[card] for card in FILLERS)
    if len({deck[card] - draft.matching[card] for card in FILLERS}) == 1:
        return
    if draft.matching.total():
        teams = Counter(edition.cards[card].team for card in deck.elements())
        cause = Message("decks_deal_unequal_sides", blues=teams["blue"], reds=teams["red"])
    else:
        blue, red = (edition.cards[card].name for card in FILLERS)
        cause = Message("decks_deal_unequal_teams", blues=blues, blue=blue, reds=reds, red=red)
    raise IllegalDeal("seats", cause)


def _check_set_aside(draft: Draft, buried: CardId | None, sober: CardId | None) -> None:
    if buried and not draft.settings.bury:
        raise IllegalDeal("buried", Message("decks_deal_buried_unasked"))
    if draft.settings.bury and not buried:
        raise IllegalDeal("buried", Message("decks_deal_none_buried"))
    drunk = [card.id for card in draft.cards if card.takes_set_aside]
    if drunk and not sober:
        raise IllegalDeal("sober", Message("decks_deal_needs_sober", cards=draft.names(drunk)))
    if sober and not drunk:
        raise IllegalDeal("sober", Message("decks_deal_no_drunk"))
    if sober and not can_be_set_aside(draft.edition.cards[sober]):
        raise IllegalDeal("sober", Message("decks_deal_not_sober", card=draft.name(sober)))


def _check_rooms(edition: Edition, seats: Sequence[Seat]) -> None:
    for number, seat in enumerate(seats):
        card = edition.cards[seat.card]
        if card.roams != (seat.room is None):
            cause = Message("decks_deal_room", card=card.name, roams=card.roams)
            raise IllegalDeal(f"seats[{number}].room", cause)
    a, b = (sum(seat.room == room for seat in seats) for room in ROOMS)
    if abs(a - b) > 1:
        raise IllegalDeal("seats", Message("decks_deal_unequal_rooms", a=a, b=b))
