"""The clock waits after an exchange, for as long as the host allowed."""

import pytest

from tests.parties import HOST, after, attempt, lobby, view_of
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine.settings import Settings
from tworooms.engine.terms import ROOMS, Clock
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game, write_game
from tworooms.party import commands as ask
from tworooms.party.decide import interrupt
from tworooms.party.history import finished_game
from tworooms.party.log import Entry
from tworooms.replay.replaying import replay

ROUND, WAIT, EXCHANGE = 60_000, 20_000, 100_000


class Table:
    def __init__(self, seconds=20, **settings):
        self.party = lobby(6, Choice(Settings(**{"timing": (60, 60, 60)} | settings)))
        self.entries = []
        for command in ask.SetChangeover(seconds), ask.DealCards(), do.Begin():
            self.act(HOST, command, 0)

    @property
    def clock(self):
        return view_of(self.party, 2).game.clock

    def act(self, who, command, now):
        self.party, events, by, step = attempt(self.party, who, command, now=now)
        self.entries.append(Entry(at=now, events=events, by=by, step=step))

    def move_on(self, now):
        for room in ROOMS:
            self.act(HOST, do.MoveOn(room), now)

    def exchange(self, now=EXCHANGE):
        self.act(HOST, do.Bell(), now)
        self.move_on(now)
        return self


def test_the_clock_waits_after_an_exchange_and_not_before_the_first_round():
    table = Table()
    assert table.clock == Clock(ROUND, ends_at=ROUND)
    assert table.exchange().clock == Clock(ROUND, EXCHANGE + WAIT + ROUND, wait=WAIT)
    assert Table(0).exchange().clock == Clock(ROUND, EXCHANGE + ROUND)
    assert Table(timing="untimed").clock is None


@pytest.mark.parametrize(
    ("gone", "wait", "left"),
    [(0, WAIT, ROUND), (5_000, 15_000, ROUND), (WAIT, 0, ROUND), (30_000, 0, 50_000)],
)
def test_a_pause_or_a_stopped_server_keeps_what_is_left_of_both(gone, wait, left):
    table = Table().exchange()
    interrupted = interrupt(table.party, EXCHANGE + gone).party
    table.act(HOST, do.Pause(), EXCHANGE + gone)
    assert table.clock == interrupted.game.clock == Clock(ROUND, left=left, wait=wait)
    table.act(HOST, do.Resume(), 500_000)
    assert table.clock == Clock(ROUND, 500_000 + wait + left, wait=wait)


def test_added_time_goes_to_the_round_and_the_bell_ends_the_wait():
    table = Table().exchange()
    table.act(HOST, do.AddTime(), EXCHANGE)
    assert table.clock == Clock(90_000, EXCHANGE + WAIT + 90_000, wait=WAIT)
    table.act(HOST, do.Bell(), EXCHANGE)
    assert table.clock == Clock(90_000, left=0)


def test_the_wait_follows_new_leaders_and_an_opening_reveal_stands_for_it():
    table = Table(variations=("new_leader",)).exchange()
    assert table.clock == Clock(ROUND, left=ROUND, wait=WAIT)
    table = Table(variations=("opening_reveal",))
    for _turn in range(3):
        table.move_on(0)
    assert table.exchange().clock == Clock(ROUND, left=ROUND)


def test_only_the_host_sets_it_between_games_and_within_bounds():
    party = lobby(6)
    assert attempt(party, 2, ask.SetChangeover(20)).code == "host_only"
    assert {attempt(party, HOST, ask.SetChangeover(n)).code for n in (-1, 121)} == {"bad_count"}
    assert view_of(after(party, HOST, ask.SetChangeover(120)), 2).party.changeover == 120
    assert attempt(Table().party, HOST, ask.SetChangeover(0)).code == "in_game"


def test_a_game_file_keeps_it_and_replays_to_the_same_events():
    table = Table().exchange(ROUND).exchange(2 * ROUND + 1).exchange(3 * ROUND + WAIT + 1)
    finished = finished_game(table.entries, 1)
    written = write_game(finished.file)
    replayed = replay(read_game(written))
    clocks_and_bells = [
        [event for event in events if type(event).__name__ in ("ClockSet", "BellRang")]
        for events in (finished.events, sum(replayed.events, replayed.opening))
    ]
    assert clocks_and_bells[0] == clocks_and_bells[1]
    assert replayed.game.verdict == table.party.game.verdict
    with pytest.raises(Unreadable, match=r"changeover.*from 0 to 120 seconds"):
        read_game(written.replace(b'"changeover": 20', b'"changeover": 121'))
