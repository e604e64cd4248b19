"""Who is in a call with whom."""

import random

import pytest

from tests.parties import (
    HOST,
    after,
    attempt,
    dealt,
    lobby,
    random_setup,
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
from tworooms.party.context import Sender
from tworooms.party.view import Views
from tworooms.text.language import ENGLISH

AMBASSADORS = Choice(cards=("blue_ambassador", "red_ambassador"))


def remote(party):
    return after(party, HOST, ask.SetRemote(True))


def begun(people=8, choice=None):
    return after(remote(dealt(people, choice)), HOST, do.Begin())


def circle(party, id):
    return set(view_of(party, id).voice.circle)


def room(party, name):
    return list(party.game.rooms[name].members)


def aside(party, one, two):
    return after(after(party, one, ask.StepAside(two)), two, ask.StepAside(one))


def test_only_remote_play_has_voice():
    assert view_of(lobby(6), 2).voice is None
    assert view_of(remote(lobby(6)), Sender(None, "stranger")).voice is None


def test_the_lobby_is_one_call_of_those_with_a_device():
    party = after(without_a_phone(remote(lobby(6)), 3), HOST, ask.AddBots(2))
    assert circle(party, 2) == {1, 2, 4, 5, 6}


def test_a_latecomer_waits():
    party = after(begun(), Sender(None, "device9"), ask.Join("P9"))
    assert circle(party, 9) == set()
    assert view_of(party, 9).voice.why_not == view_of(party, 9).chat.why_not
    assert 9 in circle(after(party, HOST, ask.Abandon()), 2)


def test_too_many_for_one_call_are_told_so():
    def why_not(party):
        return ENGLISH.render(view_of(party, 2).voice.why_not)

    assert len(circle(remote(lobby(12)), 2)) == 12
    assert "until you are in smaller rooms" in why_not(remote(lobby(13)))
    assert len(circle(begun(24), 2)) == 12
    assert "this room has more" in why_not(begun(26))
    party = begun(26, AMBASSADORS)
    assert len(circle(party, room(party, "A")[0])) == 14


def test_stepping_aside_takes_both_and_the_room_sees_it():
    party = begun()
    one, two, *rest = room(party, "A")
    asked = after(party, one, ask.StepAside(two))
    assert circle(asked, one) == set(room(party, "A"))
    assert (view_of(asked, one).voice.asking, view_of(asked, two).voice.asked_by) == (two, (one,))
    assert view_of(asked, rest[0]) == view_of(party, rest[0])
    for who, whom in ((one, two), (two, one)):
        assert after(asked, who, ask.StepBack(whom)) == party

    apart = after(asked, two, ask.StepAside(one))
    assert (circle(apart, one), circle(apart, rest[0])) == ({one, two}, set(rest))
    assert view_of(apart, rest[0]).voice.asides == ((one, two),)
    assert view_of(apart, room(party, "B")[0]) == view_of(party, room(party, "B")[0])
    assert attempt(apart, rest[0], ask.StepAside(one)).code == "out_of_earshot"
    assert attempt(apart, one, ask.StepAside(rest[0])).code == "aside"
    assert after(apart, rest[0], ask.StepBack(one)) == apart
    assert after(apart, two, ask.StepBack(one)) == party


def test_where_nobody_may_step_aside():
    party = begun()
    one = room(party, "A")[0]
    for other in (one, room(party, "B")[0], 999):
        assert attempt(party, one, ask.StepAside(other)).code == "out_of_earshot"
    assert attempt(remote(lobby(6)), 1, ask.StepAside(2)).code == "not_now"
    party = begun(choice=Choice(Settings(variations=("public_talk",))))
    one, two, *_ = room(party, "A")
    assert attempt(party, one, ask.StepAside(two)).code == "public_talk"


def test_an_ambassador_is_in_one_call_at_a_time():
    party = begun(12, AMBASSADORS)
    one, two = (id for id, player in party.game.players.items() if player.room is None)
    host = room(party, "A")[0]
    party = after(aside(party, one, host), one, ask.Visit("B"))
    assert circle(party, one) == {one, *room(party, "B")}
    assert circle(party, two) == {two, *room(party, "A")}
    assert attempt(party, host, ask.Visit("B")).code == "other_room"


def test_a_seat_that_moves_gets_another_mark():
    party, present = remote(lobby(6)), {sender(2).device}
    moved = after(party, Sender(None, "another"), ask.ClaimSeat(2), present=present)
    moved = after(moved, 2, ask.AnswerClaim(moved.last_claim, True), present=present)
    before, now = (view_of(each, 3).voice.circle for each in (party, moved))
    assert [id for id in now if now[id] != before[id]] == [2]


def random_voice_step(party, rng):
    one, two = rng.choice([*party.voices.asked.items(), rng.sample(list(party.members), 2)])
    return two, rng.choice([ask.StepAside(one)] * 3 + [ask.Visit(rng.choice("AB"))])


def check_circles(party):
    views = Views(party, ())
    voices = {id: views.of(sender(id)).voice for id in party.members}
    for id, voice in voices.items():
        assert all(voices[other].circle == voice.circle for other in voice.circle)
        line = attempt(party, id, ask.Say("\U0001f92b", voice.room))
        if isinstance(line, Refusal):
            assert (voice.circle, voice.why_not) == ({}, line.message)
            continue
        heard = set(party.members_in(line.events[0].hearers))
        apart = {each for pair in voice.asides for each in pair}
        near = {each for each in heard if voices[each].room == voice.room}
        if id in apart:
            assert len(voice.circle) == 2
            assert voice.circle.keys() <= near
        elif len(near) <= 12:
            assert voice.circle.keys() == near - apart


SETUPS = [
    (12, AMBASSADORS),
    (8, Choice(Settings(variations=("opening_reveal",)), ("blue_mummy", "red_mummy"))),
    (9, Choice(cards=("blue_tentaclese", "red_tentaclese") * 2)),
    *(random_setup(random.Random(seed)) for seed in range(3)),
]


@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_in_random_games_a_call_is_chat_less_the_asides_and_no_two_calls_touch(seed):
    rng, party = random.Random(seed), remote(dealt(*SETUPS[seed]))
    while party.running:
        step = random_voice_step(party, rng) if rng.random() < 0.4 else random_step(party, rng)
        decision = attempt(party, *step)
        if not isinstance(decision, Refusal):
            exchanged = decision.party.game.exchanges > party.game.exchanges
            party = decision.party
            assert not (exchanged and (party.voices.asides or party.voices.asked))
            check_circles(party)
