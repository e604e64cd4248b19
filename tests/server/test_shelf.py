"""Phones on a home network are played inside the process, so nothing leaves it."""

import httpx
import pytest

from tworooms.server.app import create_app
from tworooms.server.shelf import LONGEST_TEXT, MOST_BYTES, MOST_DELETIONS, MOST_ENTRIES, Shelf

pytestmark = pytest.mark.anyio

FRIDAY = {"playset.friday": '{"version":1,"name":"Friday","cards":[]}'}


class Browser:
    def __init__(self, server, token, at="192.168.1.5", source="192.168.1.20", app=None, **headers):
        self.app = app or create_app(server.registry, server.site)
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app, client=(source, 1)),
            base_url=f"http://{at}:8000/api",
            headers={"authorization": f"Bearer {token * 32}", **headers},
        )

    async def claim(self):
        assert (await self.http.post("/shelf/claim")).status_code == 200
        return self

    async def put(self, key, text):
        return await self.http.post("/shelf/entry", json={"key": key, "text": text})

    async def entries(self):
        return (await self.http.get("/shelf")).json().get("entries")


@pytest.fixture
async def host(server):
    host = await Browser(server, "h").claim()
    await host.put(*FRIDAY, *FRIDAY.values())
    return host


async def test_the_first_to_host_at_a_new_address_gets_the_shelf(server, host):
    await server.restart()
    moved = Browser(server, "n", at="10.0.0.7", source="10.0.0.8")
    assert await moved.entries() is None
    assert await (await moved.claim()).entries() == FRIDAY
    await moved.put("playset.friday", None)
    assert await Browser(server, "h").entries() == {"playset.friday": None}


async def test_a_guest_can_neither_read_nor_delete_nor_add(server, host):
    await server.restart()
    guest = await Browser(server, "g").claim()
    assert await guest.entries() is None
    assert (await guest.put("playset.friday", None)).status_code == 404
    assert (await guest.put("playset.junk", "{}")).status_code == 404
    assert await Browser(server, "h").entries() == FRIDAY


async def test_the_guests_of_a_host_at_the_computer_get_no_shelf(server):
    await server.lobby(2)
    assert await (await Browser(server, "g").claim()).entries() is None
    assert await Browser(server, "h", source="192.168.1.5").entries() == {}


async def test_nor_does_one_who_comes_before_the_others(server):
    host = await Browser(server, "h", at="127.0.0.1", source="127.0.0.1").claim()
    assert await (await Browser(server, "g", app=host.app).claim()).entries() is None


async def test_another_site_cannot_use_the_hosts_browser(server, host):
    page = Browser(server, "x", at="127.0.0.1", source="127.0.0.1", origin="http://other.example")
    assert (await page.put("playset.friday", None)).status_code == 403
    assert await host.entries() == FRIDAY


@pytest.mark.parametrize(
    "way", [{"via": "proxy"}, {"host": "party.example:8000"}, {"source": "192.0.0.9"}], ids=str
)
async def test_nobody_gets_it_from_afar(server, host, way):
    assert await (await Browser(server, "s", at="10.0.0.7", **way).claim()).entries() is None


async def test_a_public_server_has_none(server, host):
    await server.restart(public_url="https://party.example")
    assert await Browser(server, "h").entries() is None
    assert await Browser(server, "h", at="127.0.0.1", source="127.0.0.1").entries() is None


@pytest.mark.parametrize("content", ['{"version":2,"entries":{}}', '{"vers'])
async def test_a_file_that_cannot_be_read_is_named_and_left(server, host, content):
    file = server.path.with_name("games.sqlite.shelf.json")
    file.write_text(content)
    assert file.name in (await host.put("card.a", "{}")).json()["reason"]
    assert file.read_text() == content


@pytest.mark.parametrize(("key", "length"), [("token.A", 1), ("card.a", LONGEST_TEXT + 1)])
async def test_only_playsets_and_cards_of_a_fair_size_are_taken(host, key, length):
    assert (await host.put(key, "x" * length)).status_code == 400
    assert await host.entries() == FRIDAY


@pytest.mark.parametrize(
    ("count", "length"), [(MOST_ENTRIES, 1), (MOST_BYTES // LONGEST_TEXT, LONGEST_TEXT)]
)
def test_a_full_shelf_drops_nothing_and_deleting_makes_room(count, length):
    shelf = Shelf(1, {f"card.{n}": "x" * length for n in range(count)})
    assert not shelf.put("card.more", "x")
    assert len(shelf.entries) == count
    assert shelf.put("card.0", None)
    assert shelf.put("card.more", "x")


def test_only_the_latest_deletions_are_remembered():
    shelf = Shelf(1, FRIDAY | {f"card.{n}": None for n in range(MOST_DELETIONS)})
    shelf.put("card.last", None)
    assert list(shelf.entries)[:2] == ["playset.friday", "card.1"]
