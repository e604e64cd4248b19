"""A player in real WebKit: WebKitGTK's MiniBrowser on a virtual display, through WebDriver."""

import base64
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

from tests.browser.harness.audit import SETTLE, SIDEWAYS, SMALL_TARGETS
from tests.browser.harness.server import Server
from tests.browser.harness.socks import socks_proxy

PATIENCE_SECONDS = 60

FIND = """const [selector, words] = arguments;
const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
return [...scope.querySelectorAll(selector)].find((element) =>
  (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(words));"""

SEEN = "return !document.querySelector('[data-unseen]')"


class DriverError(Exception):
    pass


def eventually(attempt: Callable[[], Any], what: str) -> Any:
    deadline, failure = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (DriverError, httpx.ConnectError) as error:
            failure = error
        time.sleep(0.1)
    raise AssertionError(f"Waited in vain for {what}.") from failure


def _value(response: httpx.Response) -> Any:
    value = response.json()["value"]
    if response.is_error:
        raise DriverError(value)
    return value


class WebKitPhone:
    def __init__(self, driver: httpx.Client, session: str, origin: str) -> None:
        self._driver = driver
        self._session = f"/session/{session}"
        self._origin = origin

    def post(self, command: str, **body: object) -> Any:
        return _value(self._driver.post(f"{self._session}/{command}", json=body))

    def run(self, script: str, *arguments: object) -> Any:
        return self.post("execute/sync", script=script, args=arguments)

    def open(self, path: str) -> None:
        self.post("url", url=self._origin + path)

    def find(self, selector: str, words: str = "") -> dict[str, str]:
        """The element whose label starts with these words, in the topmost dialog if one is open."""
        return eventually(lambda: self.run(FIND, selector, words), f"{selector} {words!r}")

    def tap(self, *labels: str) -> None:
        for label in labels:
            eventually(lambda label=label: self._click(label), f"a tap on {label!r}")

    def _click(self, label: str) -> bool:
        element = self.find("button:not([aria-disabled])", label)
        self.run(f"return ({SETTLE})()")
        if not self.run(SEEN):
            return False
        self.post(f"element/{next(iter(element.values()))}/click")
        return True

    def type(self, text: str) -> None:
        self.post(f"element/{next(iter(self.find('input').values()))}/value", text=text)

    def sees(self, words: str) -> None:
        script = "return document.body.textContent.includes(arguments[0])"
        eventually(lambda: self.run(script, words), repr(words))

    @contextmanager
    def holding(self, label: str) -> Iterator[str]:
        """Keeps the pointer down on a button, and yields the text that this uncovers."""
        button = self.find("button", label)
        eventually(lambda: self.run(SEEN), f"{label!r} to take a press")
        self.run(f"return ({SETTLE})()")
        self._point(
            {"type": "pointerMove", "origin": button, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
        )
        yield self.run("return arguments[0].textContent", self.find(".peek"))
        self._point({"type": "pointerUp", "button": 0})
        eventually(lambda: not self.run(FIND, ".peek", ""), "the secret to be covered")

    def _point(self, *actions: dict[str, object]) -> None:
        self.post("actions", actions=[{"type": "pointer", "id": "finger", "actions": actions}])

    def audit(self, screen: str, showing: str) -> None:
        """Checks the layout once it shows these words. TWOROOMS_SCREENSHOTS keeps a picture."""
        self.sees(showing)
        self.run(f"return ({SETTLE})()")
        if folder := os.environ.get("TWOROOMS_SCREENSHOTS"):
            picture = _value(self._driver.get(f"{self._session}/screenshot"))
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"webkit-{screen}.png").write_bytes(base64.b64decode(picture))
        assert self.run(f"return ({SMALL_TARGETS})()") == [], screen
        assert not self.run(f"return {SIDEWAYS}"), screen


@contextmanager
def _running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """In a process group of its own, so that a browser never outlives its driver."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit_phone(server: Server, home: Path) -> Iterator[WebKitPhone]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        xvfb = [os.environ.get("TWOROOMS_XVFB", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        display = stack.enter_context(_running(xvfb, stdout=subprocess.PIPE)).stdout.readline()
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{int(display)}",
            "NO_AT_BRIDGE": "1",
        }
        program = os.environ.get("TWOROOMS_WEBKIT_DRIVER", "WebKitWebDriver")
        stack.enter_context(_running([program, f"--port={port}"], env=environment))
        driver = stack.enter_context(
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE_SECONDS
            )
        )
        eventually(lambda: driver.get("/status"), "its driver")
        proxy = f"socks5://127.0.0.1:{stack.enter_context(socks_proxy(server.port))}"
        options = {"args": ["--automation", f"--proxy={proxy}"]}
        wishes = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
        session = _value(driver.post("/session", json=wishes))["sessionId"]
        phone = WebKitPhone(driver, session, server.origin)
        # MiniBrowser's toolbar keeps it about as wide as the largest iPhone.
        phone.post("window/rect", width=360, height=690)
        yield phone
