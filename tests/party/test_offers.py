"""In random parties of each mode, a view offers exactly the party actions that `decide` accepts."""

import random

import pytest

from tests.parties import (
    HOST,
    SECRET,
    STRANGER,
    after,
    attempt,
    borrowing,
    dealt,
    lobby,
    random_step,
    sender,
    view_of,
    without_a_phone,
)
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.party import commands as ask
from tworooms.party import log
from tworooms.party.context import Sender
from tworooms.party.events import Founded
from tworooms.party.evolve import founded
from tworooms.party.view import Views

MOST = 8


def names(count):
    return ask.SetNames(", ".join(f"Guest{letter}" for letter in "ABCDEFGHIJ"[:count]))


def tries(party, viewer):
    """Each command, with the offer that speaks for it and the player or count that it names."""
    me = party.members.get(viewer.id)
    new_name = f"New{party.last_id}" + "x" * (len(me.name) % 2 if me else 0)
    yield "join", None, ask.Join(me.name if me else new_name)
    if me:
        yield "rename", None, ask.Join(me.name[:20] + "y" if len(me.name) < 20 else new_name)
        yield "leave", None, ask.Remove(me.id)
    yield "sit_out", None, ask.SitOut()
    yield "lock", None, ask.Lock(not party.locked)
    yield "set_remote", None, ask.SetRemote(not party.remote)
    yield "set_changeover", 20, ask.SetChangeover(0 if party.changeover else 20)
    yield "choose", None, ask.Choose(Choice(Settings(timing="equal")))
    yield "teach", None, ask.Teach(2 if party.lesson and party.lesson.page == 1 else 1)
    yield "name_rooms", len("Kitchen"), ask.NameRooms({} if party.room_names else {"A": "Kitchen"})
    yield "end_lesson", None, ask.EndLesson()
    yield "deal", None, ask.DealCards()
    yield "abandon", None, ask.Abandon()
    yield "claim_hosting", None, ask.ClaimHosting()
    yield "set_forgetful", None, ask.SetForgetful(not party.forgetful)
    yield "add_guest", None, ask.AddGuest(f"Guest{party.last_id}", SECRET)
    people = [id for id, member in party.members.items() if not party.is_bot(member)]
    # With no third phone there may be nobody to approve, which the refusal says.
    if len(party.seats) > 2:
        for id in sorted(set(people) - {viewer.id, party.host}):
            yield "claim_for_guest", id, ask.ClaimSeat(id, secret=SECRET)
    for id in [*party.members, 999]:
        yield "borrow", id, borrowing(party, id)
        if id != viewer.id:
            yield "remove", id, ask.Remove(id)
        yield "pass_hosting", id, ask.PassHosting(id)
        yield "claim_seat", id, ask.ClaimSeat(id)
        if id != party.looking:
            yield "look", id, ask.Look(id)
    for count in (1, 3, 6, MOST, MOST + 1):
        yield "add_bots", count, ask.AddBots(count)
        yield "set_players", count, ask.SetPlayers(count)
        if count != len(party.playing):
            yield "set_names", count, names(count)


def allows(offer, named):
    if offer is None or offer.why:
        return False
    if offer.players is not None:
        return named in offer.players
    return offer.most is None or named <= offer.most


def accepted(party, viewer, can):
    """The decisions that change something, each checked against its offer."""
    for verb, named, command in tries(party, viewer):
        offer, result = getattr(can, verb), attempt(party, viewer, command, most_players=MOST)
        changes = not isinstance(result, Refusal) and result.party != party
        if verb not in ("choose", "set_players") or isinstance(result, Refusal):
            assert allows(offer, named) == changes, (viewer, command, result)
        else:
            assert allows(offer, named), (viewer, command)
        if offer and offer.why:
            assert offer.why == result.message
        if changes:
            yield verb, result


@pytest.mark.parametrize(
    ("mode", "verbs"),
    [
        ("one_phone", "choose teach end_lesson deal abandon set_names look name_rooms"),
        (
            "timer",
            "join leave remove lock choose deal abandon pass_hosting claim_hosting claim_seat "
            "set_players teach end_lesson name_rooms",
        ),
        (
            "phones",
            "join rename sit_out leave remove lock add_bots choose deal abandon pass_hosting "
            "claim_hosting claim_seat set_remote set_forgetful add_guest borrow claim_for_guest "
            "teach end_lesson name_rooms set_changeover",
        ),
    ],
)
def test_offers_and_decide_agree_and_the_log_gives_the_same_party(mode, verbs):
    rng, party, done = random.Random(mode), founded(Founded(2, "BDFGH", "device1", mode)), set()
    for step in range(300):
        views, options = Views(party, (), most_players=MOST), {}
        seated = [Sender(id, device) for device, id in party.seats.items()]
        seated += [Sender(loan.player, device) for device, loan in party.loans.items()]
        for viewer in (Sender(None, f"stranger{step}"), *seated):
            for verb, decision in accepted(party, viewer, views.of(viewer).can):
                options.setdefault(verb, []).append(decision)
        verb = rng.choice(sorted(options) + ["join", "deal"] * 3 * ("join" in options))
        if verb in options:
            done.add(verb)
            decision = rng.choice(options[verb])
            stored = log.encode(log.Entry(0, decision.events))
            assert log.restore(log.decode([stored]), party) == decision.party
            party = decision.party
    assert done == set(verbs.split())


def test_offers_and_decide_agree_through_a_game_to_its_end():
    rng, party = random.Random(0), after(dealt(), Sender(None, "device7"), ask.Join("Late"))
    party = without_a_phone(without_a_phone(party, 2), 3)
    while party.running:
        party = after(party, *random_step(party, rng))
        if not party.running or rng.random() < 0.05:
            views = Views(party, (), most_players=MOST)
            for viewer in (STRANGER, *map(sender, party.members)):
                list(accepted(party, viewer, views.of(viewer).can))
    assert view_of(party, HOST).can.remove.players == {7: True}


def test_a_guests_offers_do_not_change_when_someone_else_joins():
    assert view_of(lobby(6), 2).can == view_of(lobby(7), 2).can


def test_whoever_is_away_is_left_out_of_the_next_game_by_an_event():
    party = after(after(dealt(), HOST, do.Begin()), HOST, do.MarkAway(3))
    stored = log.encode(log.Entry(0, attempt(party, HOST, ask.Abandon()).events))
    assert b'[{"e":"Abandoned"},{"e":"SatOut","player":3}]' in stored


def test_a_log_of_version_1_leaves_them_out_without_one():
    party = after(after(dealt(), HOST, do.Begin()), HOST, do.MarkAway(3))
    restored = log.restore(log.decode([b'{"at":0,"events":[{"e":"Abandoned"}]}']), party)
    assert restored == after(party, HOST, ask.Abandon())
    assert restored.members[3].sits_out
