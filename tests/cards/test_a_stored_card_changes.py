"""A release with a Biographer, and an Intern who flees the President, deals. This one plays on."""

import json
from random import Random

import pytest

from tests.cards.other_release import DEFINITIONS, TEXTS, OtherRelease
from tests.parties import view_of
from tests.server.harness import Server, in_room, synced
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.wits import SMART
from tworooms.engine.edits import without
from tworooms.party import log

pytestmark = pytest.mark.anyio
OLD_RULE = "You win if you flee the President."
DEALING = """
import asyncio, itertools, json
from tests.server.harness import Client, Server

# An action whose id the server has seen is taken for a repeat.
Client._ids = itertools.count(-1000)

async def main():
    server = await Server("games.sqlite").start()
    clients, timer = await server.lobby(8), await server.host("timer")
    for host in (clients[0], timer):
        await host.do("choose", choice={"cards": ["biographer", "intern"]})
        await host.do("deal")
    print(json.dumps([(each.code, each.token) for each in (*clients, timer)]))
    await server.stop()

asyncio.run(main())
"""


@pytest.fixture
async def server(tmp_path):
    release = OtherRelease(tmp_path)
    release.edit(DEFINITIONS, 'objective=With("president")', 'objective=Not(With("president"))')
    release.edit(TEXTS, "You win if you end in the President's room.", OLD_RULE)
    seats = json.loads(release.python("-c", DEALING))
    server = await Server(tmp_path / "games.sqlite").start()
    server.guests = [await server.connect(*seat) for seat in seats]
    yield server
    await server.stop()


async def test_a_stored_party_keeps_a_card_that_was_changed_and_one_that_was_removed(server):
    *clients, timer = server.guests
    host, holders = clients[0], {client.view["hand"]["card"]: client for client in clients}
    plan = host.view["plan"]
    assert (plan["deck"]["biographer"], plan["problems"]) == (1, [])
    assert [card["id"] for card in plan["definitions"]] == ["biographer", "intern"]
    assert "biographer" in timer.view["table"]["kit"]["playing_cards"]

    address = f"/api/cards/standard?ids=biographer,intern,bomber&party={host.code}"
    cards = {card["id"]: card for card in (await server.http.get(address)).json()}
    assert (cards["biographer"]["name"], cards["intern"]["text"]) == ("Biographer", OLD_RULE)
    assert cards["biographer"]["text"].startswith("You win if you share cards with the President")
    pseudo = (await server.http.get(address, headers={"accept-language": "en-XA"})).json()
    assert [card["id"] for card in pseudo if card["name"].isascii()] == ["biographer"]

    await host.do("begin")
    party = log.restore(log.decode(await server.store.read(host.code)))
    view = view_of(party, holders["biographer"].id)
    mind = Mind(view, Random(0), SMART)
    mind.take_in(view, server.time)
    assert mind.aim.seeks == {"president"}

    for room in "AB":
        one, other, *_ = in_room(clients, room)
        await one.do("appoint", player=other.id)
    for _ in plan["schedule"]:
        await host.do("bell")
        for room in "AB":
            members = in_room(await synced(clients), room)
            hostage, *_, leader = sorted(members, key=lambda c: c.id == c.view["room"]["leader"])
            await leader.do("send", players=[hostage.id])
    await synced(clients)
    results = host.view["game"]["verdict"]["results"]
    rooms = {card: holder.view["room"]["name"] for card, holder in holders.items()}
    assert results[str(holders["intern"].id)]["won"] == (rooms["intern"] != rooms["president"])
    assert "Never shared cards with the" in results[str(holders["biographer"].id)]["reason"]

    assert host.view["can"]["deal"]["note"].endswith("The deck loses one card.")
    await host.do("abandon")
    await host.sync()
    assert host.view["plan"]["choice"]["cards"] == ["intern"]
    assert "definitions" not in host.view["plan"]

    address = f"/api/parties/{host.code}/games/1/recap"
    recap = (await server.http.get(address, headers=host.bearer)).json()
    assert recap["verdict"]["results"] == results
    assert [card for card in recap["cards"] if card["id"] in cards] == [
        without(without(cards[id], "as_own"), "search_words")
        for id in ("bomber", "biographer", "intern")
    ]
