"""One seeded game for each card of each edition, with random company and settings.

Further games have invented cards and house rules, beside the cards that those rules touch.
"""

import json
import random
from collections import Counter

import pytest

from tests.engine.invariants import check_invariants
from tests.inventing import invented_setup
from tests.parties import (
    EVERY_CARD,
    HOST,
    SECRET,
    STRANGER,
    after,
    attempt,
    card_name,
    groups,
    lenders_to,
    lobby,
    offered,
    random_setup,
    random_step,
    sender,
    simple_commands,
    view_of,
    without_a_phone,
)
from tests.verdicts import worded
from trials.guest import patched
from tworooms.bots.legal import targets
from tworooms.cards.catalogue import STANDARD
from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.aims import call_of
from tworooms.engine.burial import can_be_buried
from tworooms.engine.terms import Refusal
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.view import Views
from tworooms.text.language import ENGLISH

pytestmark = pytest.mark.slow
MOST_STEPS = 5000


def play(party, rng):
    """Each decision, from the lesson to the verdict."""
    for command in rng.choices([ask.Teach(), ask.Teach(aloud=True), ask.EndLesson()], k=2):
        decision = attempt(party, HOST, command)
        yield decision
        party = decision.party
    decision = attempt(party, HOST, ask.DealCards(), seed=rng.random())
    for now in range(0, MOST_STEPS * 100, 100):
        yield decision
        if decision.party.game.phase == "over":
            return
        who, command = random_step(decision.party, rng)
        if decision.party.has_no_phone(who):
            if not holding(decision.party, who, now) or rng.random() < 0.2:
                lender = rng.choice(lenders_to(decision.party, who))
                borrow = ask.Borrow(who, SECRET, rng.randbytes(16).hex())
                decision = attempt(decision.party, lender, borrow, now=now)
                yield decision
            who = holding(decision.party, who, now)
        decision = attempt(decision.party, who, command, now=now, seed=now)
        assert not isinstance(decision, Refusal), (command, decision)
    pytest.fail("The game did not end.")


def holding(party, id, now):
    return next(
        (Sender(id, each) for each in party.loans if party.player_on(each, now) == id), None
    )


TOUCHED = [
    (STANDARD, id) for id, c in STANDARD.cards.items() if c.second_chance or c.deck.expansion
]
SETUPS = {card_name(favourite): (random_setup, favourite) for favourite in EVERY_CARD}
INVENTED = {
    f"invented-{number}": (invented_setup, favourite)
    for number, favourite in enumerate(TOUCHED * 2 + [None] * 8)
}


@pytest.fixture(params=[*SETUPS, *INVENTED])
def rng(request):
    return seated(request.param)


def seated(name):
    rng, (setup, favourite) = random.Random(name), (SETUPS | INVENTED)[name]
    rng.party = lobby(*setup(rng, favourite))
    for id in rng.sample(range(2, 7), rng.choice([0, 0, 1, 4])):
        rng.party = without_a_phone(rng.party, id)
    rng.party = after(rng.party, HOST, ask.SetForgetful(rng.random() < 0.3))
    names = {room: f"Hall {room}" for room in "AB" if rng.random() < 0.5}
    rng.party = after(rng.party, HOST, ask.NameRooms(names))
    return rng


def test_a_game_ends_in_good_order_and_its_log_gives_the_same_state(rng):
    restored = rng.party
    for decision in play(rng.party, rng):
        if decision.party.game:
            check_invariants(decision.party.game)
        stored = log.encode(log.Entry(0, decision.events, None, decision.by, decision.step))
        restored = log.restore(log.decode([stored]), restored)
        assert restored == decision.party
    game = restored.game
    assert game.verdict.results.keys() == game.players.keys()
    assert all(result.reason.endswith(".") for result in worded(game).results.values())


def test_the_invented_games_reach_what_is_new_in_them():
    reached = Counter()
    for rng in map(seated, INVENTED):
        for decision in play(rng.party, rng):
            game = decision.party.game
            for event in decision.events:
                match event:
                    case ev.LostEarly(players) if players:
                        reached["lost early"] += 1
                    case ev.Named() | ev.Bounced(pulled=True):
                        reached[type(event)] += 1
                    case ev.PowerUsed() if game.edition.cards[event.card].own:
                        reached["own power"] += 1
        reached.update(call.answer for call in game.calls)
        reached[f"{game.round} rounds"] += not game.verdict.early
        reached["at once"] += bool(game.verdict.early and game.verdict.alone)
    wanted = {"lost early", ev.Named, ev.Bounced, "own power", "yes", "no", "at once"}
    assert wanted | {"1 rounds", "9 rounds"} <= (+reached).keys()


def test_a_view_offers_exactly_what_is_accepted(rng):
    for decision in play(rng.party, rng):
        party = decision.party
        if party.game and rng.random() < (0.08 if party.game.phase == "round" else 0.3):
            for id in {HOST, decision.by or rng.choice(list(party.game.players))}:
                check_offers(party, id, rng)


def check_offers(party, id, rng):
    game, view = party.game, view_of(party, id)
    before = repr(party)

    def accepted(command):
        result = attempt(party, id, command)
        if isinstance(result, Refusal):
            assert result.code
            assert result.reason.endswith(".")
        return not isinstance(result, Refusal)

    several = (do.UsePower, do.Pick, do.Send)
    simple = {command for command in offered(view, rng) if not isinstance(command, several)}
    if view.can.call and call_of(game, game.players[id]).about == "buried_card":
        # A card that cannot be buried is a legal call, though too hopeless to put forward.
        cards = (game.edition.cards[card] for card in game.deck)
        hopeless = (card for card in cards if not can_be_buried(game.edition, card, game.deck))
        simple |= {do.MakeCall(card.id) for card in hopeless if not view.can.call.why}
    assert set(filter(accepted, simple_commands(game))) == simple

    held = set(view.room.held) if view.room else set()
    for command, offer in zip(several, (view.can.power, view.can.pick, view.can.send), strict=True):
        allowed = set(targets(view, offer))
        for ids in (ids for size in range(3) for ids in groups(game, game.players[id], size)):
            fits = offer is not None and offer.why is None and set(ids) <= allowed
            if fits and command is not do.UsePower:
                fits = len(held & set(ids)) <= (offer.held_places or 0)
            if fits:
                fits = len(ids) <= offer.count if command is do.Pick else len(ids) == offer.count
            assert accepted(command(ids)) == fits, command(ids)
    assert repr(party) == before


def test_patches_keep_every_client_equal_to_a_fresh_view(rng):
    live = LiveParty(rng.party, rng, Crew(rng))
    viewers = [STRANGER, *map(sender, rng.party.seats.values())]
    clients = {}

    def receiver(device):
        def receive(message):
            patch = json.loads(message)["view"]
            before, clients[device] = clients[device], patched(clients[device], patch)
            assert clients[device] != before

        return receive

    def connect(device):
        clients[device] = plain(live.watchers.add(device, ENGLISH, receiver(device)).view)

    for viewer in viewers:
        connect(viewer.device)
    live.set_presence({viewer.device for viewer in viewers[::2]}, stalled=False)
    for decision in play(rng.party, rng):
        live.take(decision.party, decision.events)
        fresh = Views(decision.party, live.views.present)
        for device in live.party.loans.keys() - clients.keys():
            connect(device)
        for device in {*(each.device for each in rng.sample(viewers, 3)), *list(clients)[-3:]}:
            viewer = Sender(live.party.player_on(device, 0), device)
            assert clients[device] == plain(fresh.of(viewer))


def plain(view):
    return json.loads(ENGLISH.naming(view.party.room_names).encode(view))
