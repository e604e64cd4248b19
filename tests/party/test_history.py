import random

import pytest

from tests.files.tables import BLUE_WINS, LEADERS, exchange, game, play, share
from tests.parties import HOST, attempt, lobby, random_setup, random_step
from tworooms.files.games import read_game, write_game
from tworooms.files.recap import recap
from tworooms.files.replaying import replay
from tworooms.party import commands as ask
from tworooms.party.history import finished_game
from tworooms.party.log import Entry


@pytest.mark.parametrize("seed", range(40))
def test_a_downloaded_game_replays_to_the_same_result(seed):
    rng, entries = random.Random(seed), []
    party, step = lobby(*random_setup(rng)), (HOST, ask.Deal())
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
    assert any(moment.decisive for moment in looked_back.moments)


def recap_of(document):
    played = play(document)
    return recap(played.file.deal, [*played.opening, *sum(played.events, ())])


def decisive(looked_back):
    return [(moment.round, moment.text) for moment in looked_back.moments if moment.decisive]


def test_the_deciding_exchange_is_the_last_that_joined_or_parted_them():
    steps = [*LEADERS, *exchange("Pat", "Pia"), *exchange("Pia", "Bo"), *exchange("Bo", "Pia")]
    assert {round for round, _ in decisive(recap_of(game(steps)))} == {3}
    steps = [*LEADERS, *exchange("Pat", "Bo"), *exchange("Ann", "Pia"), *exchange("Pia", "Pat")]
    looked_back = recap_of(game(steps))
    assert decisive(looked_back)[0] == (2, "Room A sent Ann (President).")
    stages = [looked_back.positions[index] for index in looked_back.stages]
    assert ["A" if stage.bomber in stage.rooms["A"] else "B" for stage in stages] == [*"BAAA"]


def test_an_early_ending_is_decided_by_its_share():
    looked_back = recap_of(game(share("dr_boom", "Ann"), a="dr_boom", b="tuesday_knight"))
    assert decisive(looked_back) == [(1, "dr_boom (Dr. Boom) and Ann (President) shared cards.")]


def test_an_unfinished_game_has_no_recap():
    assert recap_of(game([*LEADERS, *BLUE_WINS[:-1]])) is None
