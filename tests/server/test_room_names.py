"""The rooms' names reach sockets, routes, files and print."""

import json
import re
from io import BytesIO

import pdfplumber
import pytest
from typer.testing import CliRunner

from tests.server.harness import synced
from tests.server.test_recaps import finish, get
from tworooms.cli import app
from tworooms.files.decoding import Unreadable
from tworooms.files.games import read_game
from tworooms.files.replaying import replay
from tworooms.files.story import story

pytestmark = pytest.mark.anyio
HOUSE = {"A": "Kitchen", "B": "Garden"}


async def played_in(server, names):
    host, *_ = await server.lobby()
    await host.do("name_rooms", names=names)
    await host.do("deal")
    await host.do("begin")
    await finish(host)
    return host


async def test_words_that_were_sent_before_a_naming_are_sent_again(server):
    host = await server.host("timer")
    for names in HOUSE, {"B": "Shed"}, {}:
        await host.do("name_rooms", names=names)
        await synced([host])
        polled = await server.http.get(f"/api/parties/{host.code}/view", headers=host.bearer)
        assert host.view == polled.json()["view"]
        split = f"one for {names.get('A', 'room A')} and one for {names.get('B', 'room B')}."
        assert split in json.dumps(host.view)


async def test_a_refusal_has_the_name_on_a_socket_and_over_http(server):
    host = await played_in(server, HOUSE)
    await host.do("deal")
    await host.do("begin")
    act = {
        "t": "act",
        "id": "late",
        "action": {"do": "set_remote", "remote": True, "voice": {"B": "x"}},
    }
    posted = await server.http.post(f"/api/parties/{host.code}/act", json=act, headers=host.bearer)
    for refusal in await host.act("set_remote", remote=True, voice={"B": "x"}), posted.json():
        assert refusal["reason"].startswith("Garden's link")


async def test_a_finished_game_keeps_its_names_in_its_recap_and_its_file(server, tmp_path):
    host = await played_in(server, HOUSE)
    await host.do("abandon")
    await host.do("name_rooms", names={"A": "Attic"})
    recap, file = await get(server, host, "1/recap"), await get(server, host, "1/file")
    assert recap.json()["room_names"] == file.json()["room_names"] == HOUSE
    assert {seat["room"] for seat in file.json()["seats"]} == {"A", "B"}
    assert (await server.http.post("/api/recap", content=file.content)).json() == recap.json()
    (path := tmp_path / "game.json").write_bytes(file.content)
    told = CliRunner().invoke(app, ["replay", str(path)]).stdout
    assert "The rooms are Kitchen (A) and Garden (B)." in told
    imported = " ".join(line.text for line in story(replay(read_game(file.content))))
    for text in recap.text, told, imported:
        assert "Kitchen sent" in text
        assert not any(wrong in text for wrong in ("oom A", "oom B", "Attic"))


async def test_a_file_has_no_field_for_no_names_and_a_bad_one_is_placed(server):
    file = (await get(server, await played_in(server, {}), "1/file")).json()
    assert "room_names" not in file
    for names, place in (
        ({"B": "Room A"}, r"room_names\.B"),
        ({"A": 7}, r"room_names\.A"),
        ("Hall", "room_names"),
    ):
        with pytest.raises(Unreadable, match=place):
            read_game(json.dumps(file | {"room_names": names}).encode())


async def test_printed_leader_cards_have_the_names_in_letters_that_the_fonts_have(server):
    order = {"choice": {}, "players": 6, "room_names": {"A": "Kitchen 🍳", "B": "🌳"}}
    pdf = await server.http.post("/api/print", json=order)
    text = " ".join(page.extract_text() for page in pdfplumber.open(BytesIO(pdf.content)).pages)
    assert "OF Kitchen" in text
    assert "OF ROOM B" in text
    assert not re.search(r"(?i:room)\s+A\b", text)
    refused = await server.http.post("/api/print", json=order | {"room_names": {"A": "B"}})
    assert refused.json()["code"] == "bad_name"
