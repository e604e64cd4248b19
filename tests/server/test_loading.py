"""A party is loaded from its checkpoint, and comes out as its whole log would make it."""

import asyncio
from pathlib import Path

import pytest

from tests.parties import HOST, after, lobby
from tests.released.playing import play_to_the_verdict
from tests.server.harness import synced
from trials.bench.old_parties import an_evening
from tworooms.party import checkpoint, log
from tworooms.party import commands as ask
from tworooms.server.loading import load, replay

pytestmark = pytest.mark.anyio
CODE = "BBBBB"


@pytest.fixture(scope="module")
def evening():
    return an_evening()


@pytest.fixture
def reads(server, monkeypatch):
    """How many entries each reading of the store gave."""
    counts, read = [], server.store.read

    async def counting(*arguments):
        counts.append(len(entries := await read(*arguments)))
        return entries

    monkeypatch.setattr(server.store, "read", counting)
    return counts


async def plant(store, stored):
    await asyncio.gather(*(store.append(CODE, *each, now=1) for each in enumerate(stored)))


@pytest.mark.parametrize("games", [2, 5])
async def test_only_the_last_game_is_read_again(server, evening, reads, games):
    stored = evening.log(CODE, games)
    await plant(server.store, stored)
    first, second = await load(server.store, CODE), await load(server.store, CODE)
    assert reads == [len(stored), len(evening.game)]
    assert first == second
    assert second[0] == log.restore(log.decode(stored))
    assert (second[1].length, second[1].size) == (len(stored), sum(map(len, stored)))


@pytest.mark.parametrize("fault", ["another build", "another log", "a longer log", "damage"])
async def test_a_checkpoint_that_does_not_fit_is_passed_over(server, evening, monkeypatch, fault):
    stored = evening.log(CODE, 2)
    await plant(server.store, stored)
    source = {"another log": stored[:3] + stored[1:], "a longer log": evening.log(CODE, 4)}
    kept = checkpoint.encode(replay(source.get(fault, stored))[2]).replace(b'"Bolt"', b'"Dolt"')
    await server.store.keep_checkpoint(CODE, kept[:-9] if fault == "damage" else kept)
    if fault == "another build":
        monkeypatch.setattr(checkpoint, "_build", lambda: b"0" * 32)
    assert (await load(server.store, CODE))[0] == log.restore(log.decode(stored))


async def test_a_deal_leaves_a_checkpoint_that_remembers_what_was_done(server):
    host, *guests = clients = await server.game()
    await play_to_the_verdict(clients)
    assert (await host.act("add_bots", id="once", count=1))["t"] == "done"
    await host.do("deal")
    async with asyncio.timeout(20):
        while not await server.store.read_checkpoint(host.code):
            await synced(guests)
    party = server.registry.parties[host.code].party

    await server.restart()
    host = await server.reconnect(host)
    assert (await host.act("add_bots", id="once", count=1))["t"] == "done"
    assert server.registry.parties[host.code].party == party


async def test_phones_that_come_back_together_share_one_reading(server, evening, reads):
    await plant(server.store, evening.log(CODE, 1))
    found = await asyncio.gather(*(server.registry.find(CODE, "", None) for _ in range(5)))
    assert len(set(found)) == len(reads) == 1


def test_the_logs_of_the_release_give_the_same_party_from_a_checkpoint():
    tried = 0
    for path in (Path(__file__).parents[1] / "party/logs").iterdir():
        stored = path.read_bytes().splitlines()
        party, ledger, latest = replay(stored)
        if latest:
            tried += 1
            again, counted, _ = replay(
                stored[latest.length :], checkpoint.decode(checkpoint.encode(latest))
            )
            assert (again, counted.size) == (party, ledger.size)
    assert tried


def test_a_checkpoint_holds_a_line_once_however_many_heard_it():
    party = after(lobby(20), HOST, ask.SetRemote(True))
    for text in "Is everyone here?", "Then I deal":
        party = after(party, HOST, ask.Say(text))
    kept = checkpoint.Checkpoint(party, length=1, size=1, keys=(), digest="")
    assert len(party.heard) == 20
    assert checkpoint.encode(kept).count(b"Then I deal") == 1
    assert checkpoint.decode(checkpoint.encode(kept)) == kept


async def test_dealing_again_and_again_cannot_fill_the_store_with_checkpoints(server, monkeypatch):
    kept = []

    async def noting(_, encoded):
        kept.append(encoded)

    monkeypatch.setattr(checkpoint, "encode", lambda _: b" " * 2**22)
    monkeypatch.setattr(server.store, "keep_checkpoint", noting)
    host, *_ = await server.lobby()
    for _ in range(5):
        await host.do("deal")
        await host.do("abandon")
    assert len(kept) == 1


async def test_a_reading_that_fails_after_its_asker_left_logs_no_secret(
    server, monkeypatch, caplog
):
    begun, left = asyncio.Event(), asyncio.Event()

    async def failing(_):
        begun.set()
        await left.wait()
        raise KeyError("bomber")

    monkeypatch.setattr(server.store, "read_checkpoint", failing)
    asking = asyncio.create_task(server.registry.find(CODE, "", None))
    await begun.wait()
    asking.cancel()
    await asyncio.wait([asking])
    left.set()
    await asyncio.sleep(0.01)
    assert "bomber" not in caplog.text


async def test_a_long_expiry_does_not_pass_for_an_outage(server, monkeypatch):
    async def slowly(_):
        for _ in range(2):
            server.time += 4000
            await asyncio.sleep(1.2)
        return []

    host, *_ = await server.game()
    monkeypatch.setattr(server.store, "expire", slowly)
    await server.pass_time(60)
    await server.pass_time(1)
    assert server.registry.timekeeper.outages == []
    assert server.registry.parties[host.code].deadline is not None


async def test_an_update_under_a_running_server_does_not_change_its_build(idle_server, monkeypatch):
    build = checkpoint._build()
    checkpoint._build.cache_clear()
    await idle_server.start()
    monkeypatch.setattr(checkpoint, "_sources", lambda _: [b"newer"])
    assert checkpoint._build() == build
