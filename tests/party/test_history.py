import random

import pytest

from tests.parties import HOST, attempt, lobby, random_setup, random_step
from tworooms.files.games import read_game, write_game
from tworooms.party import commands as ask
from tworooms.party.history import finished_game
from tworooms.party.log import Entry
from tworooms.replay.recap import recap
from tworooms.replay.replaying import replay


@pytest.mark.parametrize("seed", range(40))
def test_a_downloaded_game_replays_to_the_same_result(seed):
    rng, entries = random.Random(seed), []
    party, step = lobby(*random_setup(rng)), (HOST, ask.DealCards())
    while not (party.game and party.game.verdict):
        assert finished_game(entries[:50], 1) is None
        now = 10**12 + len(entries) * 700
        party, events, by, command = attempt(party, *step, now=now, seed=seed)
        entries.append(Entry(now, events, None, by, command))
        step = party.running and random_step(party, rng)
    finished = finished_game(entries, 1)
    played = replay(read_game(write_game(finished.file)))
    assert (played.refused, played.game.verdict) == ({}, party.game.verdict)

    looked_back = recap(finished.file.deal, finished.events)
    last = looked_back.positions[looked_back.stages[-1]]
    assert last.rooms == {name: room.members for name, room in party.game.rooms.items()}
    assert sum(moment.decisive for moment in looked_back.moments) <= 1
