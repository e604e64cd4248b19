"""`tworooms open`, which is what a double click runs."""

import contextlib
import html
import socket
import subprocess
import sys

import httpx
import pytest

from tests.app.harness import ending, eventually
from tests.browser.harness import Guest, Party, Server
from tworooms.desktop import ports
from tworooms.desktop.failure_page import _page
from tworooms.desktop.instance import Instance
from tworooms.text.language import language_for


def test_it_opens_the_hosts_page_says_where_and_stops_when_asked(computer):
    app = computer.open()
    computer.stop()
    code, printed = ending(app)
    assert code == 0
    assert f"Your page is {computer.origin}/" in printed


def test_of_copies_that_race_one_serves_and_the_rest_open_its_page(computer):
    copies = [computer.click() for _ in range(3)]
    assert len({computer.visit()["url"] for _ in copies}) == 1
    eventually(lambda: [copy.poll() for copy in copies].count(None) == 1)
    computer.stop()
    endings = [ending(copy) for copy in copies]
    assert [code for code, _ in endings] == [0, 0, 0]
    assert sum("already running" in printed for _, printed in endings) == 2


def test_after_a_crash_it_comes_back_at_its_last_port_with_its_games(computer):
    first = computer.open()
    port, party = computer.port, Party(computer)
    computer.crash(first)
    del computer.environment["TWOROOMS_PORT"]
    computer.open()
    assert computer.port == port
    assert Guest(computer, party.code).view()["party"]["members"]["1"]["name"] == "Ada"


def test_a_copy_that_is_opened_while_the_first_stops_takes_over(computer):
    computer.open()
    # A request that never ends keeps the first one stopping for some seconds.
    with socket.create_connection(("127.0.0.1", computer.port)) as slow:
        slow.sendall(b"POST /api/parties HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
        computer.stop()
        second = computer.open()
    computer.stop()
    assert "already running" not in ending(second)[1]


def test_in_the_background_it_outlives_the_command(computer):
    assert ending(computer.click("--background")) == (0, "")
    computer.visit()
    assert computer.http.get("/api/desktop").json()["games"] == 0


def test_a_taken_port_gives_way_to_one_that_is_easy_to_type_and_then_to_any(monkeypatch):
    with contextlib.ExitStack() as held:
        taken, free = (held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in "12")
        numbers = [taken.getsockname()[1], free.getsockname()[1]]
        free.close()
        monkeypatch.setattr(ports, "EASY_TO_TYPE", numbers)
        got = [
            held.enter_context(ports.listen_on_a_free_port("127.0.0.1", wanted)).getsockname()[1]
            for wanted in (numbers[0], None)
        ]
    assert got[0] == numbers[1]
    assert got[1] not in numbers


@pytest.mark.parametrize("noted", [b"", b"eight", b"0", b"99999", b"\xff"])
def test_a_spoilt_note_of_the_last_port_is_passed_over(tmp_path, noted):
    instance = Instance(tmp_path / "games.sqlite")
    instance.announce(8003)
    assert instance.last_port() == 8003
    (tmp_path / "games.sqlite-app-port").write_bytes(noted)
    assert instance.last_port() is None


def failure_page(computer):
    app = computer.click()
    page = computer.visit()["page"]
    code, printed = ending(app)
    assert code == 1
    assert "could not start" in page
    assert "--store" not in page
    assert f"<p>{html.escape(printed.splitlines()[0])}</p>" in page
    return page


def test_a_damaged_store_is_told_in_the_browser_and_left_alone(computer):
    store = computer.store.with_name("<b>.sqlite")
    computer.environment["TWOROOMS_STORE"] = str(store)
    store.parent.mkdir()
    store.write_text("Buy crisps. " * 100)
    assert f"{html.escape(str(store))}, is damaged" in failure_page(computer)
    assert store.read_text() == "Buy crisps. " * 100


def test_having_nowhere_to_write_is_told_in_the_browser(computer):
    computer.store.parent.write_text("A file, where the folder should be.")
    assert f"saved in {computer.store.parent}, and nothing can be" in failure_page(computer)


def test_a_server_in_a_terminal_that_holds_the_store_is_named(computer):
    computer.store.parent.mkdir()
    with Server(computer.store.parent):
        assert "started in a terminal" in failure_page(computer)


@pytest.mark.parametrize(
    "flags", [["--store", "redis://:hunter2@127.0.0.1"], ["--host", "127.0.0.2"]], ids=str
)
def test_what_only_serve_can_do_is_refused(flags, tmp_path):
    command = [sys.executable, "-m", "tworooms", "open", "--no-browser", *flags]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "use tworooms serve" in done.stderr
    assert "hunter2" not in done.stderr


def test_ctrl_c_or_a_shutdown_stops_it_cleanly(computer):
    app = computer.open()
    app.terminate()
    assert ending(app)[0] == 0
    with pytest.raises(httpx.TransportError):
        computer.http.get("/healthz")


@pytest.mark.parametrize(("tag", "direction"), [("en", "ltr"), ("ar", "rtl")])
def test_a_failure_is_laid_out_in_its_language_s_direction(tag, direction):
    assert f'<html lang="{tag}" dir="{direction}">' in _page(language_for(tag), ()).decode()
