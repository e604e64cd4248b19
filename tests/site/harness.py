"""The site, built once for a run, and a static host with nothing but its files."""

import os
import shutil
import subprocess
import sys
import threading
import uuid
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock
from playwright.sync_api import expect

from tests.browser.harness import Phone
from tooling.uv import ROOT, TOOLS

APP_URL = "https://downloads.example/tworooms"
FOLDER = "/some/folder/"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
# Starting Python can take a while on a busy machine.
ENGINE_PATIENCE_MS = 180_000


def build(site: Path, *options: str) -> Path:
    subprocess.run([sys.executable, ROOT / "scripts/build-site", site, *options], check=True)
    return site


@cache
def built_site() -> Path:
    """A run's processes share one build. TWOROOMS_SITE names one that is built already."""
    if given := os.environ.get("TWOROOMS_SITE"):
        return Path(given).resolve()
    run = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
    site = TOOLS / "site-under-test"
    built_for = site / f".run-{run}"
    TOOLS.mkdir(exist_ok=True)
    with FileLock(site.with_suffix(".lock")):
        if not built_for.exists():
            shutil.rmtree(site, ignore_errors=True)
            build(site, "--app-url", APP_URL)
            built_for.touch()
    return site


class StaticHost:
    """Python's own file server on loopback, with the site two folders down."""

    def __init__(self, site: Path, name: str = "localhost") -> None:
        self.folders = {FOLDER: site}
        self.asked: list[str] = []
        self.up = True
        self.flowing = threading.Event()
        """While it is clear, the second half of the interpreter is held back."""
        self.flowing.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self._server.handle_error = lambda *_: None
        self.port = self._server.server_port
        self.origin = f"http://{name}:{self.port}"

    def __enter__(self) -> "StaticHost":
        threading.Thread(target=self._server.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host: StaticHost, *arguments: object) -> None:
        self._host = host
        super().__init__(*arguments)

    def handle(self) -> None:
        if self._host.up:
            super().handle()

    def translate_path(self, path: str) -> str:
        self._host.asked.append(path)
        for folder, site in self._host.folders.items():
            if path.startswith(folder):
                self.directory = str(site)
                return super().translate_path(path.removeprefix(folder[:-1]))
        return os.devnull + "/nothing"

    def copyfile(self, source, destination) -> None:
        if "/python-" in self.path:
            destination.write(source.read(2_000_000))
            self._host.flowing.wait()
            if not self._host.up:
                return
        super().copyfile(source, destination)

    def log_message(self, *_: object) -> None:
        pass


def started(phone: Phone) -> Phone:
    """Waits until the page shows, and its engine runs."""
    expect(phone.page.locator("#app main")).to_be_attached()
    expect(phone.page.get_by_role("progressbar")).to_have_count(0, timeout=ENGINE_PATIENCE_MS)
    return phone


def visit(phone: Phone, query: str = "") -> Phone:
    return started(phone.open(FOLDER + query))


def reload(phone: Phone) -> None:
    phone.reload()
    started(phone)


def go_offline(phone: Phone, host: StaticHost) -> None:
    """Playwright's switch does not reach a service worker, so the host stops answering too."""
    expect(phone.text("Ready to play with no network")).to_be_visible()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.context.set_offline(True)
    host.up = False


def start_timer(phone: Phone) -> None:
    phone.tap("Timer only", "We have the cards", "Start round 1")
    expect(phone.text("Round 1 of 3")).to_be_visible()


def in_engine(phone: Phone, source: str, *arguments: str) -> object:
    """Calls the function that this Python ends with, in the page's own worker."""
    call = "([source, given]) => python.runPython(source)(...given)"
    return phone.page.workers[-1].evaluate(call, [source, arguments])


def upload(phone: Phone, button: str, contents: bytes) -> None:
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    chooser.value.set_files({"name": "1.json", "mimeType": "text/plain", "buffer": contents})


def seconds_left(phone: Phone) -> int:
    minutes, seconds = phone.clock.text_content().split(":")
    return 60 * int(minutes) + int(seconds)
