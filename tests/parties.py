"""Parties without a server, and random play in them."""

import random
from itertools import combinations

from msgspec.structs import replace

from tworooms.bots.legal import legal_actions
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.groups import group
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.party import commands as ask
from tworooms.party.context import Context, Sender, device_of
from tworooms.party.decide import decide
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.party.view import Views

HOST = 1
STRANGER = Sender(None, "stranger")
SECRET, WRONG = "73914682", "0000"


def sender(id):
    return Sender(id, f"device{id}")


def attempt(party, who, command, now=0, seed=0, **context):
    who = sender(who) if isinstance(who, int) else who
    return decide(party, who, command, Context(now, random.Random(seed), **context))


def after(party, who, command, **context):
    decision = attempt(party, who, command, **context)
    assert not isinstance(decision, Refusal), decision
    return decision.party


def lobby(people, choice=None):
    party = after(founded(Founded(1, "BDFGH", "device1")), HOST, ask.Join("P1"))
    for id in range(2, people + 1):
        party = after(party, Sender(None, f"device{id}"), ask.Join(f"P{id}"))
    return after(party, HOST, ask.Choose(choice or Choice()))


def dealt(people=6, choice=None, seed=0):
    return after(lobby(people, choice), HOST, ask.DealCards(), seed=seed)


def without_a_phone(party, id):
    """The host asks, and the player agrees on the phone that they are giving up."""
    present = {sender(id).device}
    party = after(party, HOST, ask.ClaimSeat(id, secret=SECRET), present=present)
    return after(party, id, ask.AnswerClaim(party.last_claim, True), present=present)


def borrowing(party, id, secret=SECRET):
    """With a token that is new to this party."""
    return ask.Borrow(id, secret, f"token-for-{id}-{len(party.loan_tokens)}-".ljust(32, "x"))


def lent(party, lender, id, **context):
    """The party, and the borrower."""
    command = borrowing(party, id)
    return after(party, lender, command, **context), Sender(id, device_of(command.token))


def lenders_to(party, id):
    views = Views(party, ())
    offers = {owner: views.of(sender(owner)).can.borrow for owner in party.seats.values()}
    return [owner for owner, offer in offers.items() if offer and id in offer.players]


def view_of(party, who, present=()):
    return Views(party, present).of(sender(who) if isinstance(who, int) else who)


def random_setup(rng, favourite=None):
    """A number of people and a legal choice for them, with the favourite card if there is one."""
    while True:
        edition = favourite[0] if favourite else EDITIONS[rng.choice(list(EDITIONS))]
        picks = rng.sample(list(edition.cards), rng.randrange(7)) + list((favourite or ())[1:])
        bury = edition.id == "standard" and rng.random() < 0.3
        cards = {card: 1 for pick in picks + ["daughter"] * bury for card in group(edition, pick)}
        rounds = rng.choice([3, 3, 5])
        variations = ["public_talk", "new_leader", "opening_reveal"]
        settings = Settings(
            edition.id,
            rounds,
            rng.choice(["classic", "equal", "untimed", (20,) * rounds]),
            rng.choice(["auto", "none", "card", "colour", "colour"]),
            tuple(name for name in variations if rng.random() < 0.25),
            bury,
        )
        choice = Choice(settings, tuple(c for c in cards if not edition.cards[c].deck.basic))
        people = rng.randrange(6, 17)
        if not plan(choice, people).problems:
            return people, choice


def host_actions(view):
    can = view.can
    plain = {"begin": do.Begin, "bell": do.Bell, "add_time": do.AddTime}
    plain |= {"pause": do.Pause, "resume": do.Resume}
    for verb, command in plain.items():
        if (offer := getattr(can, verb)) and not offer.why:
            yield command()
    for id, seat in view.game.seats.items():
        if can.mark_away and not seat.away:
            yield do.MarkAway(id)
        if can.mark_back and seat.away and (view.me.id in (id, view.party.host)):
            yield do.MarkBack(id)
    if can.draw_leader:
        yield from map(do.DrawLeader, can.draw_leader.rooms)
    if can.move_on:
        yield from map(do.MoveOn, can.move_on.rooms or [None])


def offered(view, rng):
    return [*legal_actions(view, rng), *host_actions(view)]


_WEIGHTS = {
    do.Accept: 30,
    do.UsePower: 12,
    do.Ask: 8,
    do.Resume: 10,
    do.MarkBack: 3,
    do.Vote: 5,
    do.MarkAway: 0.3,
    do.Pause: 0.15,
    do.MoveOn: 0.5,
    do.Bell: 6,
    do.Send: 3,
}


def random_step(party, rng):
    """Someone, and something that their view offers them."""
    views = Views(party, ())
    while True:
        id = rng.choice(list(party.game.players))
        kinds = {}
        for command in offered(views.of(sender(id)), rng):
            kinds.setdefault(type(command), []).append(command)
        if kinds:
            (kind,) = rng.choices(list(kinds), [_WEIGHTS.get(kind, 1) for kind in kinds])
            commands = kinds[kind]
            # Votes gather on the first candidates, or nobody would ever be unseated.
            return id, rng.choice(commands[:2] if kind is do.Vote else commands)


def simple_commands(game):
    """Every command that names at most one player, whether possible or not."""
    ids = [*game.players, 999]
    plain = (do.TakeLead, do.RefuseLead, do.Withdraw, do.Pass, do.Pause, do.Resume, do.Begin)
    yield from (command() for command in (*plain, do.Bell, do.AddTime, do.MoveOn))
    for command in (do.Appoint, do.OfferLead, do.Accept, do.Decline, do.MarkAway, do.MarkBack):
        yield from map(command, ids)
    yield from map(do.Vote, [*ids, None])
    for what in ("card", "colour"):
        yield from (do.Ask(id, what) for id in ids)
        yield from (do.Reveal(id, what) for id in [*ids, None])
    for room in "AB":
        yield from (do.DrawLeader(room), do.MoveOn(room))
    yield from map(do.MakeCall, [*ids, *sorted(game.deck), "red", "blue", "neither", "nonsense"])
    yield from map(do.MakeCall, ["yes", "no"])


def groups(game, me, size):
    """Each choice of that many from a player's room and two outsiders."""
    outsiders = [id for id, p in game.players.items() if p.room != me.room][:2]
    return combinations([*(game.rooms[me.room].members if me.room else [me.id]), *outsiders], size)


def with_seats(deal, cards):
    """The deal with other cards for some players."""
    seats = tuple(replace(seat, card=cards.get(seat.id, seat.card)) for seat in deal.seats)
    return replace(deal, seats=seats)


EVERY_CARD = [(edition, card) for edition in EDITIONS.values() for card in edition.cards]


def card_name(favourite):
    return f"{favourite[0].id}-{favourite[1]}"
