"""The app as scripts/build-app makes it from a clean checkout, with no Python to be found."""

import io
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pdfplumber
import psutil
import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.app.harness import PATIENCE, Computer, ending
from tests.browser.harness import Party, Phone
from tests.checkout import copy_checkout
from tooling import app as contents
from tooling import programs, uv
from tworooms.cards.catalogue import EDITIONS
from tworooms.text.language import languages

pytestmark = pytest.mark.needs(programs.OBJDUMP)
GAME = uv.ROOT / "tests/games/basic/apart-means-blue-wins.json"


@pytest.fixture(scope="module")
def program(tmp_path_factory, worker_id):
    """Built once for all workers, and kept without the checkout that it came from."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent
    kept, checkout = shared / "the app", shared / "app-checkout"
    with FileLock(shared / "app.lock"):
        if not kept.exists():
            copy_checkout(checkout)
            path = os.pathsep.join([str(Path(uv.find()).parent), os.environ["PATH"]])
            command = [sys.executable, checkout / "scripts/build-app", checkout / "out"]
            printed = subprocess.check_output(command, env=os.environ | {"PATH": path}, text=True)
            shutil.move(printed.splitlines()[-1], kept)
            shutil.rmtree(checkout)
    return kept


@pytest.fixture
def computer(tmp_path, program):
    with Computer(tmp_path, [program]) as computer:
        yield computer


def printed_by(program, *arguments):
    command = [*program, *arguments]
    return subprocess.check_output(command, env={}, encoding="utf-8", timeout=PATIENCE)


def test_it_is_within_60_megabytes(program):
    assert program.stat().st_size <= 60_000_000


def test_it_passes_the_releases_smoke_test(program):
    subprocess.run([sys.executable, uv.ROOT / "scripts/smoke", program], check=True)


def test_with_arguments_and_an_empty_environment_it_is_the_command(program, tmp_path):
    from_source = [sys.executable, "-X", "utf8", "-m", "tworooms"]
    for arguments in (
        ["--help"],
        ["cards"],
        *(["replay", GAME, "--lang", language.tag] for language in languages().values()),
    ):
        assert printed_by([program], *arguments) == printed_by(from_source, *arguments)
    figures = printed_by([program], "simulate", "--players", "6", "--games", "2", "--json")
    assert json.loads(figures)["games"] == 2
    printed_by([program], "print", "--players", "8", "-o", tmp_path / "kärtchen.pdf")
    with pdfplumber.open(tmp_path / "kärtchen.pdf") as pdf:
        assert "president" in "".join(page.extract_text() for page in pdf.pages).lower()


def test_it_serves_every_language(computer):
    computer.open()
    for language in languages().values():
        wish = {"accept-language": language.tag}
        page = computer.http.get("/", headers=wish).text
        assert f'lang="{language.tag}"' in page
        for asset in re.findall(r'"(/assets/[^"]+)"', page):
            assert computer.http.get(asset).status_code == 200
        (card,) = computer.http.get("/api/cards/standard?ids=bomber", headers=wish).json()
        assert card["text"] == language.render(EDITIONS["standard"].cards["bomber"].text)


def test_a_double_click_carries_a_whole_game_and_prints(computer, browser):
    app = computer.open()
    party = Party(computer, players=6)
    phone = party.seat(party.guests[1], Phone(browser, f"http://party.test:{computer.port}"))
    sockets = []
    phone.page.on("websocket", lambda each: each.on("framereceived", sockets.append))
    phone.reload()
    party.start()
    for _ in range(3):
        party.exchange()
    together = party.holder("president").room == party.holder("bomber").room
    recap = computer.http.get(f"/api/parties/{party.code}/games/1/recap")
    assert recap.status_code == 200
    verdict = "Red wins" if together else "Blue wins"
    expect(phone.page.get_by_role("heading", name=verdict)).to_be_visible()
    assert sockets
    assert phone.complaints == []
    phone.context.close()

    paper = computer.http.post("/api/print", json={"choice": {}, "players": 8})
    with pdfplumber.open(io.BytesIO(paper.content)) as pdf:
        assert "bomber" in "".join(page.extract_text() for page in pdf.pages).lower()
    licences = computer.http.get("/licenses.txt").text
    for name in ("preact", "Python", "fpdf2", "pillow", "pyinstaller", "uvicorn"):
        assert f"## {name}" in licences

    (server,) = psutil.Process(app.pid).children()
    pythons = [each.path for each in server.memory_maps() if "python" in each.path]
    assert {path.startswith(computer.environment["TMPDIR"]) for path in pythons} == {True}
    computer.stop()
    assert ending(app)[0] == 0


def test_it_passes_a_taken_port_and_a_second_click_finds_it(computer):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        computer.environment["TWOROOMS_PORT"] = str(taken.getsockname()[1])
        computer.click()
        first = computer.visit()
        assert computer.port != taken.getsockname()[1]
    computer.environment["LD_LIBRARY_PATH"] = "/the/hosts/own"
    again = computer.click()
    second = computer.visit()
    assert (second["url"], ending(again)[0]) == (first["url"], 0)
    # The browser must not be handed the app's libraries.
    assert "LD_LIBRARY_PATH" not in first["environment"]
    assert second["environment"]["LD_LIBRARY_PATH"] == "/the/hosts/own"
    assert [name for name in first["environment"] if name.startswith("_PYI")] == []


def test_in_the_background_it_keeps_its_files_after_the_first_process_has_gone(computer):
    assert ending(computer.click("open", "--background")) == (0, "")
    computer.visit()
    assert computer.http.post("/api/print", json={"choice": {}, "players": 6}).status_code == 200


def test_babel_keeps_the_data_of_each_catalogue_and_no_other():
    files = [f"tworooms/text/catalogues/{tag}/text.ftl" for tag in ("en", "pt-BR", "zh-Hans")]
    known = contents.languages_in([*files, "tworooms/static/index.html"])
    names = ("root", "en_001", "en_GB", "pt", "pt_BR", "zh_Hans", "de", "eo")
    kept = [name for name in names if contents.is_needed(f"babel/locale-data/{name}.dat", known)]
    assert kept == list(names[:-2])
