"""The benchmark's load and its counts. Its timings are for people to read, not for tests."""

import random

import pytest

from tests.parties import HOST, after, dealt, sender
from tests.server.harness import Door
from trials.bench import single
from trials.bench.script import MIX, Room, mixed
from trials.processes import tworooms
from tworooms.engine import commands as do
from tworooms.party.commands import SetRemote
from tworooms.party.view import Views


@pytest.mark.parametrize("remote", [False, True])
def test_each_scripted_tap_is_accepted_and_changes_just_its_hearers_views(remote):
    rng, party = random.Random(1), after(dealt(12), HOST, do.Begin())
    party = after(party, HOST, SetRemote(remote))
    rooms = [Room(n, list(room.members), rng) for n, room in enumerate(party.game.rooms.values())]
    for room in rooms:
        party = after(party, room.members[1], do.Appoint(room.members[0]))
    script = mixed(rooms, rng, remote)
    for _ in range(300):
        tap, before = next(script), Views(party, ())
        party = after(party, tap.by, tap.command)
        now = Views(party, ())
        told = {id for id in party.members if now.of(sender(id)) != before.of(sender(id))}
        assert told | {tap.by} == set(tap.hearers)


def test_the_mix_is_per_hundred_actions():
    assert sum(MIX.values()) + MIX["share"] + MIX["hand_over"] == 100


@pytest.mark.anyio
async def test_a_vote_and_a_share_stay_small(tmp_path):
    server = tworooms(str(tmp_path / "games.sqlite"))
    door = Door().open(server.port)
    try:
        await server.start()
        figures = await single.measure_bytes(door.http)
    finally:
        server.kill()
        await door.close()
    assert 100 < figures["bytes_per_vote"] <= 800
    assert 100 < figures["bytes_per_share"] <= 800
