import os
import secrets
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from tests.browser.harness.chromium import HOST

SEEDED = (sys.executable, "-P", str(Path(__file__).with_name("seeded.py")))


class Server:
    """`tworooms serve` on loopback. Started again, it has the same port and the same store."""

    def __init__(
        self,
        folder: Path,
        *,
        public_url: bool = True,
        program: Sequence[str] = SEEDED,
        flags: Sequence[str] = (),
    ) -> None:
        self._program, self._seed = program, ""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.origin = f"http://{HOST}:{self.port}"
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False)
        self.store = folder / "games.sqlite"
        self._flags = [*flags, *(["--public-url", self.origin] if public_url else [])]

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()

    def start(self) -> None:
        command = [*self._program, "serve", "--host", "127.0.0.1"]
        command += ["--port", str(self.port), "--store", self.store, *self._flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._await(b"Ctrl+C")
        if self._program == SEEDED:
            self.seed(self._seed)

    def seed(self, seed: str) -> None:
        """What is dealt from now on depends on this, and on TWOROOMS_SEED."""
        self._seed = seed
        self._process.stdin.write(f"{seed} {os.environ.get('TWOROOMS_SEED', '')}\n".encode())
        self._process.stdin.flush()
        self._await(b"Seeded.")

    def _await(self, words: bytes) -> None:
        assert any(words in line for line in self._process.stdout), "The server stopped."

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

    def view(self, language: str = "en") -> dict[str, Any]:
        headers = self._headers | {"Accept-Language": language}
        answer = self._http.get(f"{self._party}/view", headers=headers).json()
        assert "view" in answer, answer
        return answer["view"]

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
