"""One finger on a phone, for gestures that a tap cannot make."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from tests.browser.harness.phone import Phone


def middle(part: Locator) -> dict[str, float]:
    box = part.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Press:
    def __init__(self, phone: Phone, at: dict[str, float]) -> None:
        self._screen = phone.context.new_cdp_session(phone.page)
        self.at = at
        self._send("touchStart", [at])

    def _send(self, kind: str, points: list[dict[str, float]]) -> None:
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def move(self, to: dict[str, float]) -> None:
        self.at = to
        self._send("touchMove", [to])

    def shift(self, right: float = 0, down: float = 0) -> None:
        self.move({"x": self.at["x"] + right, "y": self.at["y"] + down})

    def lift(self) -> None:
        self._send("touchEnd", [])
        self._screen.detach()


@contextmanager
def pressing(phone: Phone, part: Locator) -> Iterator[Press]:
    part.tap(trial=True)
    finger = Press(phone, middle(part))
    yield finger
    finger.lift()


def pad(phone: Phone, label: str) -> Locator:
    return phone.page.locator(".dial b", has_text=label)


@contextmanager
def sliding(phone: Phone, name: str, label: str) -> Iterator[Press]:
    """Rests on a player, slides to a pad until it has acted, and stays down."""
    with pressing(phone, phone.player(name)) as finger:
        expect(pad(phone, label)).to_be_visible()
        finger.move(middle(pad(phone, label)))
        expect(phone.page.locator(".dial")).to_have_count(0)
        yield finger
