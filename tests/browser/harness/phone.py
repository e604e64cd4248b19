import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, expect

from tests.browser.harness.audit import faults_of

NARROW = {"width": 320, "height": 568}
SMALL_PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 20_000

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

DELAY_LONG_TIMERS = """() => {
  const setTimeoutAsUsual = window.setTimeout;
  let lingering = true;
  window.setTimeout = (callback, wait = 0) => {
    if (wait < 1000) return setTimeoutAsUsual(callback, wait);
    const timer = setInterval(() => lingering || (clearInterval(timer), callback()), wait);
    return timer;
  };
  window.stopLingering = () => { lingering = false; window.setTimeout = setTimeoutAsUsual; };
}"""

# Thousands of taps would each wait until their control could have been seen.
SEE_AT_ONCE = """{
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    if (animation.id === "shield") animation.finish();
    return animation;
  };
}"""

HAS_PLAYED_BEFORE = """try {
  localStorage.setItem("tworooms.v1.first-game", '"long ago"');
} catch {}"""

expect.set_options(timeout=PATIENCE_MS)


class Phone:
    """A small touch screen with storage of its own.

    `complaints` gathers console errors and requests to other hosts. `options` go to Playwright's
    `new_context`. Unless `sees_at_once` is off, a new control takes a tap with no wait.
    Only a `newcomer` gets the hints of a first game.
    """

    def __init__(
        self,
        browser: Browser,
        origin: str,
        *,
        sees_at_once: bool = True,
        newcomer: bool = False,
        **options: object,
    ) -> None:
        # Without animations, Playwright need not wait for a target to stand still.
        defaults = {"viewport": SMALL_PHONE, "has_touch": True, "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=origin, **defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        if sees_at_once:
            self.context.add_init_script(SEE_AT_ONCE)
        if not newcomer:
            self.context.add_init_script(HAS_PLAYED_BEFORE)
        self.name = ""
        self.taps = 0
        self.complaints: list[str] = []
        self._host = urlsplit(origin).netloc
        self._tolerated: list[str] = []
        self.context.on("page", self._watch)
        self.page = self.context.new_page()

    def _watch(self, page: Page) -> None:
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.complaints.append(f"uncaught: {error}"))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))

    def _hear(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not any(re.search(p, message.text) for p in self._tolerated):
            self.complaints.append(f"console: {message.text}")

    def _check_host(self, url: str) -> None:
        if urlsplit(url.removeprefix("blob:")).netloc != self._host:
            self.complaints.append(f"foreign request: {url}")

    def tolerate(self, pattern: str) -> None:
        """Lets matching console errors pass, such as Chromium's own during an outage."""
        self._tolerated.append(pattern)

    def open(self, path: str = "/") -> "Phone":
        if "#" not in path:
            self._stop_going_back()
        self.page.goto(path)
        return self

    def reload(self) -> None:
        self._stop_going_back()
        self.page.reload()

    def _stop_going_back(self) -> None:
        """A dialog that news from the server closes goes back in history, which ends a load."""
        self.page.wait_for_function("() => history.go = () => {}")

    def open_as(self, code: str, token: str) -> None:
        self.open()
        entry = [f"tworooms.v1.token.{code}", json.dumps(token)]
        self.page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
        self.open(f"/{code}")

    @property
    def topmost(self) -> Locator:
        """The last open dialog, or else the page. It is looked up at each use, as dialogs close."""
        return self.page.locator("body, dialog[open]").last

    def wording(self, english: str) -> str:
        """A regular expression for these words, as this phone shows them."""
        return re.escape(english).replace("/", r"\/")

    def button(self, label: str) -> Locator:
        """The topmost button whose label starts with these words."""
        return self.topmost.get_by_role("button", name=re.compile(rf"^{self.wording(label)}(\s|$)"))

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(label)

    def text(self, words: str) -> Locator:
        return self.page.get_by_text(words).first

    def player(self, name: str) -> Locator:
        label = self.page.locator("strong").get_by_text(name, exact=True)
        return self.page.locator(".tile", has=label)

    @property
    def prompt(self) -> Locator:
        return self.page.get_by_role("region", name="Next")

    @property
    def clock(self) -> Locator:
        return self.page.get_by_role("timer")

    @property
    def peek(self) -> Locator:
        """What shows while a secret is held."""
        return self.page.locator(".peek")

    @property
    def code(self) -> str:
        return self.page.locator(".party-code").inner_text()

    @property
    def room(self) -> str:
        return self.page.locator("h1 .room-mark").inner_text()

    def tap(self, *targets: str | Locator) -> None:
        for target in targets:
            (self.button(target) if isinstance(target, str) else target).tap()
            self.taps += 1

    def choose(self, opener: str | Locator, action: str) -> None:
        """Opens a sheet, such as the menu or a player's, and taps an action that closes it."""
        self.tap(opener, action)
        expect(self.page.locator("dialog")).to_have_count(0)

    def enter_name(self, name: str, submit: str) -> None:
        self.name = name
        self.field("Your name").fill(name)
        self.tap(submit)

    def host(self, name: str) -> str:
        self.open().enter_name(name, "Host a game")
        return self.code

    def join(self, code: str, name: str) -> None:
        self.open(f"/{code}").enter_name(name, "Join")
        expect(self.button("Menu")).to_be_visible()

    @contextmanager
    def holding(self, label: str) -> Iterator[Locator]:
        """Keeps a finger on a button, and yields what that uncovers."""
        button = self.button(label)
        button.tap(trial=True)
        box = button.bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch = self.context.new_cdp_session(self.page)
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        expect(self.peek).to_be_visible()
        yield self.peek
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.detach()
        expect(self.peek).to_have_count(0)

    @contextmanager
    def lingering(self) -> Iterator[None]:
        """Keeps what would show only briefly, such as the bell, on the screen."""
        self.page.evaluate(DELAY_LONG_TIMERS)
        yield
        self.page.evaluate("stopLingering()")

    def read_card(self) -> str:
        with self.holding("My card") as peek:
            return peek.locator(".card-name").text_content()

    def sleep(self) -> None:
        self.page.evaluate(SET_HIDDEN, True)

    def wake(self) -> None:
        self.page.evaluate(SET_HIDDEN, False)

    def audit(self, screen: str, showing: str) -> None:
        """Checks the screen once it shows these words. TWOROOMS_SCREENSHOTS keeps a picture."""
        expect(self.text(showing)).to_be_visible()
        faults = faults_of(self.page)
        self.photograph(screen)
        assert not faults, f"{screen}: {faults}"

    def photograph(self, screen: str) -> None:
        if folder := os.environ.get("TWOROOMS_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{screen}.png"))
