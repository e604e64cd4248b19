"""What the first release stored opens whole, and plays on."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tests.released.playing import play_to_the_verdict, shown
from tests.server.harness import Server, synced
from tooling.programs import REDIS
from trials.processes import redis

pytestmark = pytest.mark.anyio
STORED = Path(__file__).parent / "0.1.0"
HOUR = 3600 * 1000
# These explain the game. They come from no store, and may be put better.
ADVICE = {"rules", "script", "dealing"}
on_each_store = pytest.mark.parametrize(
    "kind", ["sqlite", pytest.param("redis", marks=pytest.mark.needs(REDIS))]
)


@pytest.fixture
def noted(kind):
    return json.loads(gzip.decompress((STORED / f"{kind}.json.gz").read_bytes()))


@pytest.fixture
async def address(kind, tmp_path):
    if kind == "sqlite":
        yield shutil.copyfile(STORED / "games.sqlite", tmp_path / "games.sqlite")
        return
    # A Redis that keeps an append-only file ignores dump.rdb, but such a file may begin as a dump.
    shutil.copyfile(STORED / "dump.rdb", tmp_path / "appendonly.aof")
    database = redis(str(tmp_path))
    await database.start()
    yield f"redis://127.0.0.1:{database.port}"
    database.kill()


@pytest.fixture
async def server(address, noted):
    """Its clock says an hour after the evening, whatever today's date is."""
    server = Server(address)
    server.time = noted["at"] + HOUR
    yield await server.start()
    await server.stop()


async def come_back(server, party):
    return await synced([await server.connect(party["code"], token) for token in party["tokens"]])


def cut_to(then, now):
    """What is shown now, without the fields that were added since. An added number is an item."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {
            key: then[key] if key in ADVICE else cut_to(then.get(key), value)
            for key, value in now.items()
            if key in then or key.isdigit()
        }
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


def without_turning_point(shown):
    """The release also named moments that had not mattered."""
    if recap := shown.get("recap"):
        assert recap.pop("turning_point")
        for moment in recap["moments"]:
            moment.pop("decisive", None)
    return shown


@on_each_store
async def test_every_device_is_shown_what_the_release_showed(server, noted):
    assert len(noted["parties"]) == 6
    for name, party in noted["parties"].items():
        then = {part: party[part] for part in party.keys() - {"code", "tokens"}}
        now = without_turning_point(await shown(server, await come_back(server, party)))
        assert cut_to(without_turning_point(then), now) == then, name


@on_each_store
@pytest.mark.parametrize("name", ["paused", "running"])
async def test_a_game_on_phones_ends_as_its_cards_say(server, noted, name):
    party = noted["parties"][name]
    clients = await come_back(server, party)
    verdict = await play_to_the_verdict(clients)
    dealt = {str(view["me"]["id"]): view["hand"]["card"] for view in party["views"]}
    assert {id: result["card"] for id, result in verdict["results"].items()} == dealt
    if name == "running":
        rooms = {dealt[id]: seat["room"] for id, seat in clients[0].view["game"]["seats"].items()}
        assert verdict["outcome"] == ("red" if rooms["president"] == rooms["bomber"] else "blue")

    ending = await shown(server, clients)
    await server.restart()
    assert await shown(server, await come_back(server, party)) == ending


@on_each_store
async def test_an_action_that_the_release_stored_counts_once_when_it_is_sent_again(server, noted):
    host, *_ = await come_back(server, noted["parties"]["running"])
    await host.do("add_time", id="before-the-upgrade")
    assert host.view["game"]["clock"]["total"] == 210_000
    await host.do("add_time")
    assert host.view["game"]["clock"]["total"] == 240_000


@on_each_store
async def test_the_timer_and_the_one_phone_play_to_the_end(server, noted):
    timer = await come_back(server, noted["parties"]["timer"])
    # The first answer puts both the Bomber and the President in room A.
    assert (await play_to_the_verdict(timer))["outcome"] == "red"

    party = noted["parties"]["one_phone"]
    verdict = await play_to_the_verdict(await come_back(server, party))
    (view,) = party["views"]
    assert verdict["results"][str(view["table"]["looking"])]["card"] == view["hand"]["card"]


@on_each_store
async def test_a_finished_party_chats_and_plays_again_and_a_lobby_deals(server, noted):
    party = noted["parties"]["finished"]
    host, guest, *_ = clients = await come_back(server, party)
    await guest.do("say", text="One more?")
    await host.sync()
    lines = [line["text"] for line in host.view["chat"]["lines"].values()]
    assert lines == ["Who brought the crisps? 💣", "Good game", "One more?"]
    await host.do("deal")
    verdict = await play_to_the_verdict(await synced(clients))
    before = party["views"][0]["party"]["members"]
    for id, member in host.view["party"]["members"].items():
        assert member.get("wins", 0) == before[id].get("wins", 0) + verdict["results"][id]["won"]

    host, _ = await come_back(server, noted["parties"]["lobby"])
    await host.do("deal")
    assert len(host.view["game"]["seats"]) == 6


@pytest.mark.parametrize("kind", ["sqlite"])
async def test_its_parties_expire_and_leave_nothing_in_the_file(server, noted, address):
    # The games that were cut off mid-play are given a second week.
    for _ in range(2):
        await server.restart(away_ms=8 * 24 * HOUR)
    codes = [party["code"] for party in noted["parties"].values()]
    for code in codes:
        assert (await server.connect(code)).greeting["code"] == "no_such_game"
    await server.stop()
    before, after = (STORED / "games.sqlite").read_bytes(), address.read_bytes()
    for trace in (*codes, "crisps", "Zoë", "bomber"):
        assert trace.encode() in before
        assert trace.encode() not in after
    assert len(after) < len(before) / 2
