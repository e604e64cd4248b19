import secrets
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from tests.browser.harness.chromium import HOST


class Server:
    """`tworooms serve` on loopback. Started again, it has the same port and the same store."""

    def __init__(self, folder: Path, *, public_url: bool = True) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.origin = f"http://{HOST}:{self.port}"
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False)
        self.store = folder / "games.sqlite"
        self._flags = ["--public-url", self.origin] if public_url else []

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()

    def start(self) -> None:
        command = [Path(sys.executable).with_name("tworooms"), "serve", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--store", self.store, *self._flags]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert any(b"Ctrl+C" in line for line in self._process.stdout), "The server did not start."

    @contextmanager
    def down(self) -> Iterator[None]:
        self.kill()
        try:
            yield
        finally:
            self.start()

    def kill(self) -> None:
        self._process.kill()
        self._process.communicate()


class Guest:
    """A player without a browser, for when a test needs company or a short cut."""

    def __init__(self, server: Server, code: str, token: str | None = None) -> None:
        self._http = server.http
        self._party = f"/api/parties/{code}"
        self._headers = {"Authorization": f"Bearer {token or secrets.token_urlsafe(32)}"}

    def view(self) -> dict[str, Any]:
        return self._http.get(f"{self._party}/view", headers=self._headers).json()["view"]

    def act(self, do: str, **fields: object) -> None:
        act = {"t": "act", "id": secrets.token_hex(8), "action": {"do": do, **fields}}
        answer = self._http.post(f"{self._party}/act", json=act, headers=self._headers).json()
        assert answer["t"] == "done", answer

    @property
    def id(self) -> int:
        return self.view()["me"]["id"]

    @property
    def name(self) -> str:
        view = self.view()
        return view["party"]["members"][str(view["me"]["id"])]["name"]

    @property
    def room(self) -> str:
        return self.view()["room"]["name"]

    @property
    def card(self) -> str:
        return self.view()["hand"]["card"]
