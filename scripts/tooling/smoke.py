"""Uses each part of a server that packaging can lose: the client, sockets, the store and fonts."""

import base64
import contextlib
import http.client
import json
import os
import re
import secrets
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

PATIENCE_SECONDS = 120
NAMES = ("Ann", "Bo", "Cy", "Di", "Émile", "芳")
BROWSER = """
import os, sys
url, note = sys.argv[1:]
with open(note + ".draft", "w") as draft:
    draft.write(url)
os.replace(draft.name, note)
"""


class Failure(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


def wait_until(happened: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not happened():
        require(time.monotonic() < deadline, otherwise)
        time.sleep(0.1)


class Server:
    def __init__(self, url: str) -> None:
        self.url = urlsplit(url)

    def ask(
        self,
        path: str,
        body: object = None,
        headers: dict[str, str] | None = None,
        status: int = 200,
    ) -> bytes:
        secure = self.url.scheme == "https"
        kind = http.client.HTTPSConnection if secure else http.client.HTTPConnection
        with contextlib.closing(kind(self.url.netloc, timeout=PATIENCE_SECONDS)) as connection:
            if body is None:
                connection.request("GET", path, headers=headers or {})
            else:
                as_json = {"Content-Type": "application/json", **(headers or {})}
                connection.request("POST", path, json.dumps(body), as_json)
            response = connection.getresponse()
            content = response.read()
        require(response.status == status, f"{path} answered {response.status}: {content[:300]!r}")
        return content

    def is_up(self) -> bool:
        try:
            self.ask("/healthz")
        except (ConnectionError, Failure):
            return False
        return True


class Player:
    def __init__(self, server: Server, code: str, token: str, name: str) -> None:
        self._server, self._party = server, f"/api/parties/{code}"
        self._headers = {"Authorization": f"Bearer {token}"}
        self.act("join", name=name)
        self.id = self.view()["me"]["id"]

    def view(self) -> Any:
        return json.loads(self._server.ask(f"{self._party}/view", None, self._headers))["view"]

    def act(self, do: str, **fields: object) -> None:
        act = {"t": "act", "id": secrets.token_hex(8), "action": {"do": do, **fields}}
        self._server.ask(f"{self._party}/act", act, self._headers)


def load_the_client(server: Server) -> str:
    paths = re.findall(r'(?:src|href)="(/assets/[^"]+)"', server.ask("/").decode())
    require({".js", ".css"} <= {Path(path).suffix for path in paths}, "the page has no client")
    for path in (*paths, "/licenses.txt"):
        require(server.ask(path), f"{path} is empty")
    return "The client loads."


def open_a_socket(server: Server) -> str:
    upgrade = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": base64.b64encode(secrets.token_bytes(16)).decode(),
    }
    server.ask("/api/socket", None, upgrade, status=101)
    return "A WebSocket opens."


def play_a_game(server: Server) -> str:
    tokens = [secrets.token_urlsafe(32) for _ in NAMES]
    code = json.loads(server.ask("/api/parties", {"token": tokens[0]}))["code"]
    require(b"<svg" in server.ask(f"/api/parties/{code}/qr.svg"), "there is no QR code")
    players = [Player(server, code, *each) for each in zip(tokens, NAMES, strict=True)]
    host = players[0]
    host.act("deal")
    host.act("begin")
    cards = {player.view()["hand"]["card"]: player for player in players}
    a, b = ([each for each in players if each.view()["room"]["name"] == room] for room in "AB")
    # In each room the first player leads, and the last is sent across.
    for room in (a, b):
        room[1].act("appoint", player=room[0].id)
    for _ in range(3):
        host.act("bell")
        for room in (a, b):
            room[0].act("send", players=[room[-1].id])
        a[-1], b[-1] = b[-1], a[-1]
    winner = "red" if (cards["president"] in a) == (cards["bomber"] in a) else "blue"
    verdict = host.view()["game"]["verdict"]
    require(verdict["winning_team"] == winner, f"{winner} should have won: {verdict['title']}")
    server.ask(f"/api/parties/{code}/games/1/recap")
    return f"A game ends: {verdict['title']}."


def print_cards(server: Server) -> str:
    # These scripts have fonts and packages of their own.
    rooms = {"A": "مطبخ", "B": "にわ"}
    paper = server.ask("/api/print", {"choice": {}, "players": 6, "room_names": rooms})
    require(paper.startswith(b"%PDF"), "the printed cards are not a PDF")
    return "Cards print."


def try_out(server: Server) -> None:
    wait_until(server.is_up, f"nothing healthy answers at {server.url.geturl()}")
    for step in (load_the_client, open_a_socket, play_a_game, print_cards):
        print(step(server), flush=True)


@contextlib.contextmanager
def opened(command: list[str]) -> Iterator[Server]:
    """On Windows and macOS the command ends at once, and leaves a server behind."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        browser, note = Path(folder, "browser.py"), Path(folder, "address")
        browser.write_text(BROWSER, encoding="utf-8")
        variables = {
            "BROWSER": shlex.join([sys.executable, str(browser), "%s", str(note)]),
            "TWOROOMS_HOST": "127.0.0.1",
            "TWOROOMS_PORT": "0",
            "TWOROOMS_STORE": str(Path(folder, "games.sqlite")),
        }
        process = subprocess.Popen(command, env=os.environ | variables)
        try:
            wait_until(lambda: note.exists() or bool(process.poll()), "it opened no page")
            require(note.exists(), f"it ended with {process.returncode}, and opened no page")
            server = Server(note.read_text(encoding="utf-8"))
            if server.url.path != "/":
                page = server.ask(server.url.path).decode()
                raise Failure(" ".join(["it could not start.", *re.findall("<p>(.*?)</p>", page)]))
            try:
                yield server
            finally:
                server.ask("/api/desktop/stop", {})
            wait_until(lambda: not server.is_up() and process.poll() is not None, "it did not stop")
            require(process.returncode == 0, f"it ended with {process.returncode}")
            print("It stops when asked.")
        finally:
            process.terminate()
            process.wait()
