"""What every kind of store must do."""

import asyncio

import pytest

from tworooms.store.base import OUTAGE_MS, PAGE, Outage, StoreError

pytestmark = pytest.mark.anyio


async def test_an_unknown_log_is_empty(store):
    assert await store.read("NONE") == []
    assert await store.count() == 0


async def test_entries_come_back_exactly_and_in_order(store):
    entries = [b"first", b"", bytes(range(256)) * 400, b"last"]
    for position, entry in enumerate(entries):
        assert await store.append("ABCD", position, entry, now=1)
    assert await store.read("ABCD") == entries
    assert await store.read("ABCD", 3) == [b"last"]
    assert await store.read("ABCD", 4) == []


@pytest.mark.parametrize("position", [-1, 0, 2])
async def test_an_append_at_the_wrong_position_changes_nothing(store, position):
    await store.append("ABCD", 0, b"kept", now=1)
    assert not await store.append("ABCD", position, b"refused", now=100)
    assert await store.read("ABCD") == [b"kept"]
    assert await store.expire(before=50) == ["ABCD"]


async def test_a_log_cannot_start_in_the_middle(store):
    assert not await store.append("ABCD", 1, b"refused", now=1)
    assert await store.count() == 0


async def test_one_of_many_rivals_for_a_position_wins(store):
    entries = [b"%d" % number for number in range(20)]
    won = await asyncio.gather(*(store.append("ABCD", 0, entry, now=1) for entry in entries))
    assert sum(won) == 1
    assert await store.read("ABCD") == [entries[won.index(True)]]


async def test_many_logs_grow_at_once_and_stay_apart(store):
    async def write(code):
        return [await store.append(code, n, f"{code}:{n}".encode(), now=1) for n in range(2)]

    codes = [f"P{number}" for number in range(500)]
    assert await asyncio.gather(*map(write, codes)) == [[True, True]] * 500
    assert await store.count() == 500
    assert await store.read("P49") == [b"P49:0", b"P49:1"]


async def test_expiry_goes_by_the_last_append_and_frees_the_code(store):
    await store.append("IDLE", 0, b"old", now=99)
    await store.append("BUSY", 0, b"old", now=1)
    await store.append("BUSY", 1, b"new", now=100)
    assert await store.expire(before=100) == ["IDLE"]
    assert await store.read("IDLE") == []
    assert await store.read("BUSY") == [b"old", b"new"]
    assert await store.count() == 1
    assert not await store.append("IDLE", 1, b"late", now=101)
    assert await store.append("IDLE", 0, b"again", now=101)


async def test_the_last_beat_and_the_last_appends_can_be_looked_up(store):
    assert await store.last_beat() == 0
    await store.beat(1234)
    for code, now in (("EARLY", 9), ("FIRST", 10), ("LAST", 19), ("LATE", 20)):
        await store.append(code, 0, b"entry", now)
    assert (await store.last_beat(), await store.last_appended(10, 20)) == (1234, ["FIRST", "LAST"])


async def test_only_a_long_silence_is_an_outage(store):
    assert await store.beat(100_000) == []
    last = 100_000 + OUTAGE_MS
    assert await store.beat(last) == []
    assert await store.beat(last + OUTAGE_MS + 1) == [Outage(last, last + OUTAGE_MS + 1)]


async def test_outages_are_kept_in_order_until_they_expire(store):
    await store.beat(0)
    await store.beat(60_000)
    assert await store.beat(120_000) == [Outage(0, 60_000), Outage(60_000, 120_000)]
    await store.expire(before=120_000)
    assert await store.beat(120_001) == [Outage(60_000, 120_000)]


async def test_everything_survives_a_restart(open_store):
    store = open_store()
    await store.append("ABCD", 0, b"one", now=1)
    await store.append("ABCD", 1, b"two", now=50)
    await store.append("IDLE", 0, b"one", now=1)
    await store.beat(1000)
    await store.close()

    store = open_store()
    assert await store.count() == 2
    assert await store.beat(90_000) == [Outage(1000, 90_000)]
    assert await store.expire(before=50) == ["IDLE"]
    assert not await store.append("ABCD", 1, b"again", now=51)
    assert await store.append("ABCD", 2, b"three", now=51)
    assert await store.read("ABCD") == [b"one", b"two", b"three"]


async def test_closing_finishes_accepted_work_and_accepts_no_more(open_store):
    store = open_store()
    accepted = asyncio.create_task(store.append("ABCD", 0, b"in time", now=1))
    await asyncio.sleep(0)
    await store.close()
    assert await accepted
    with pytest.raises(StoreError, match="closed"):
        await store.append("ABCD", 1, b"too late", now=1)
    assert await open_store().read("ABCD") == [b"in time"]


async def test_a_caller_who_gives_up_does_not_harm_the_others(store):
    impatient = asyncio.create_task(store.append("GONE", 0, b"entry", now=1))
    patient = asyncio.create_task(store.append("HERE", 0, b"entry", now=1))
    await asyncio.sleep(0)
    impatient.cancel()
    assert await patient


async def test_an_append_that_is_sent_again_counts_once(store):
    assert await store.append("ABCD", 0, b"new party", now=1)
    assert await store.append("ABCD", 0, b"new party", now=2)
    assert await store.append("ABCD", 1, b"line", now=3)
    assert await store.append("ABCD", 0, b"new party", now=4)
    for elsewhere in (-1, 0, 3):
        assert not await store.append("ABCD", elsewhere, b"line", now=5)
    twins = [store.append("ABCD", 2, b"line", now=6) for _ in range(2)]
    assert await asyncio.gather(*twins) == [True, True]
    assert await store.read("ABCD") == [b"new party", b"line", b"line"]


@pytest.mark.parametrize("length", [PAGE, 2 * PAGE + 1])
async def test_a_long_log_is_read_whole(store, length):
    entries = [b"%d" % number for number in range(length)]
    for position, entry in enumerate(entries):
        await store.append("ABCD", position, entry, now=1)
    assert await store.read("ABCD") == entries
    assert await store.read("ABCD", 1) == entries[1:]
    assert await store.expire(before=2) == ["ABCD"]
    assert await store.read("ABCD") == []


async def test_many_logs_expire_together(store):
    codes = [f"OLD{number}" for number in range(450)]
    await asyncio.gather(*(store.append(code, 0, b"old", now=1) for code in codes))
    await store.append("LIVE", 0, b"new", now=5)
    assert sorted(await store.expire(before=2)) == sorted(codes)
    assert await store.count() == 1


async def test_a_checkpoint_replaces_the_last_and_goes_with_its_log(store):
    await store.keep_checkpoint("ABCD", b"of no log")
    assert await store.read_checkpoint("ABCD") is None
    await store.append("ABCD", 0, b"entry", now=1)
    for checkpoint in b"first", b"second":
        await store.keep_checkpoint("ABCD", checkpoint)
        assert await store.read_checkpoint("ABCD") == checkpoint
    assert (await store.read("ABCD"), await store.count()) == ([b"entry"], 1)
    assert await store.expire(before=2) == ["ABCD"]
    assert await store.read_checkpoint("ABCD") is None


async def test_beats_that_are_not_urgent_make_no_outage_but_notice_one(store):
    for now in range(100_000, 250_001, 3000):
        assert await store.beat(now, urgent=False) == []
    assert await store.beat(251_000) == []
    assert await store.beat(254_000, urgent=False) == []
    assert await store.beat(264_000, urgent=False) == [Outage(254_000, 264_000)]


async def test_beats_that_come_together_after_a_sleep_record_one_outage(store):
    await store.beat(1000)
    outages = await asyncio.gather(*(store.beat(60_000 + late) for late in range(3)))
    assert [[outage.start for outage in each] for each in outages] == [[1000]] * 3
