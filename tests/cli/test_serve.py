import contextlib
import os
import re
import socket
import subprocess
import sys

import httpx
import pytest

from tworooms.server.site import Site
from tworooms.text.pseudo import accented

COMMAND = [sys.executable, "-m", "tworooms"]


@pytest.fixture
def env(tmp_path):
    return os.environ | {
        "TWOROOMS_HOST": "127.0.0.1",
        "TWOROOMS_PORT": "0",
        "TWOROOMS_STORE": str(tmp_path / "games.sqlite"),
        "PYTHONIOENCODING": "utf-8",
    }


@contextlib.contextmanager
def running(arguments, env, last="Press Ctrl+C to stop.\n"):
    """Gives what the command printed before it settled down to serve."""
    command = [*COMMAND, *arguments]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield "".join(iter(lambda: next(process.stdout), last))
        finally:
            process.terminate()


def failure(arguments, env):
    done = subprocess.run(
        [*COMMAND, *arguments], env=env, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("arguments", [[], ["serve"], ["--port", "0"]], ids=str)
def test_it_prints_an_address_and_a_qr_code_and_serves_there(arguments, env, tmp_path):
    with running(arguments, env) as printed:
        url = re.search(r"http://127\.0\.0\.1:\d+", printed)[0]
        assert httpx.get(url, trust_env=False).status_code == 200
    assert printed.count("\u2588") > 100
    assert (tmp_path / "games.sqlite").exists()


def test_the_qr_code_has_a_border_of_four_and_fits_a_small_terminal_with_the_address(env):
    with running([], env) as printed:
        lines = printed.splitlines()
    rows = [line for line in lines if "\u2588" in line]
    # A line is two squares high, and a full block is light.
    assert set("".join(rows[:2])) == {"\u2588"}
    assert rows[2].startswith("\u2588" * 4 + " ")
    assert rows[2].endswith(" " + "\u2588" * 4)
    in_view = lines[-22:]
    assert [line for line in in_view if "\u2588" in line] == rows
    assert any("Open http://" in line for line in in_view)


def test_a_console_without_block_characters_still_gets_a_qr_code(env):
    with running([], env | {"PYTHONIOENCODING": "cp1252"}) as printed:
        assert printed.count("\x1b[7m") > 100


def test_guests_are_not_invited_to_a_server_that_only_this_computer_can_reach(env):
    with running([], env) as printed:
        assert "Open http://127.0.0.1:" in printed
        assert "Guests" not in printed
    assert all(Site(host, 80).listens_for_guests for host in ("0.0.0.0", "::", "10.0.0.2"))


def test_the_public_url_is_printed(env):
    with running(["--public-url", "https://boom.example/"], env) as printed:
        assert "Open https://boom.example and" in printed


@pytest.mark.parametrize("url", ["boom.example", "ftp://x", "https://x/path", "http://x:port"])
def test_a_bad_public_url_is_explained(url, env):
    assert "--public-url must look like" in failure(["--public-url", url], env)


def test_a_proxy_s_name_is_refused_and_not_passed_over(env):
    assert re.search("--trust-proxy takes .*'caddy'", failure(["--trust-proxy", "caddy"], env))


def test_a_taken_port_names_the_way_out(env):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in failure(["--port", str(taken.getsockname()[1])], env)


def test_a_store_that_is_no_database_is_left_alone(env, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy crisps. " * 100)
    assert "notes.txt" in failure(["--store", str(notes)], env)
    assert notes.read_text() == "Buy crisps. " * 100


@pytest.mark.parametrize("command", ["serve", "demo --no-browser"])
def test_the_banner_is_in_the_language_asked_for(command, env):
    last = accented("Press Ctrl+C to stop.\n")
    with running([*command.split(), "--lang", "en-XA"], env, last) as printed:
        assert re.findall(r"[A-Za-z]+", re.sub(r"(?<=http)\S+", "", printed)) == ["http"]


def test_the_demo_serves_its_page(env):
    with running(["demo", "--no-browser"], env) as printed:
        url = re.search(r"http://127\.0\.0\.1:\d+/\?demo", printed)[0]
        assert httpx.get(url, trust_env=False).status_code == 200
