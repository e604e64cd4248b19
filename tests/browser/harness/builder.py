import re

from playwright.sync_api import Locator, expect

from tests.browser.harness.party import Party
from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest


class Builder:
    """The host's phone, with the playsets, cards and settings open."""

    def __init__(self, host: Guest, phone: Phone, tab: str = "Playsets") -> None:
        self.host = host
        self.phone = phone
        self.open(tab)

    @classmethod
    def of(cls, party: Party, phone: Phone, tab: str = "Playsets") -> "Builder":
        return cls(party.host, party.seat(party.host, phone), tab)

    def open(self, tab: str) -> None:
        self.phone.tap("Cards & rules")
        expect(self.phone.page.locator(".builder")).to_be_visible()
        self.tap(tab)

    def button(self, label: str) -> Locator:
        topmost = self.phone.page.locator("dialog[open]").last
        return topmost.get_by_role("button", name=label, exact=True)

    def tap(self, *labels: str) -> None:
        for label in labels:
            self.button(label).tap()

    def tick(self, *options: str) -> None:
        for option in options:
            self.phone.page.get_by_label(re.compile(rf"^\s*{option}")).tap()

    def expect_places(self, words: str) -> None:
        expect(self.phone.page.locator(".tray-deck")).to_contain_text(words)

    @property
    def offers(self) -> Locator:
        """The names of the listed cards or playsets."""
        return self.phone.page.locator(".offer-title strong")

    @property
    def problem(self) -> Locator:
        return self.phone.page.locator(".first-problem")

    @property
    def choice(self) -> dict:
        """As the server has it."""
        return self.host.view()["plan"]["choice"]
