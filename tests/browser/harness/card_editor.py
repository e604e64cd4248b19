import json
import re

from playwright.sync_api import Locator, expect

from tests.browser.harness.phone import Phone

SAVED_CARDS = """() => Object.keys(localStorage)
  .filter((key) => key.startsWith("tworooms.v1.card."))
  .map((key) => JSON.parse(localStorage.getItem(key)).card)"""


class CardEditor:
    """The card editor on a phone, in any language."""

    def __init__(self, phone: Phone) -> None:
        self.phone = phone

    def write(self, name: str, text: str) -> None:
        self.phone.field("Name").fill(name)
        self.phone.field("What the card says").fill(text)

    def tick(self, *options: str) -> None:
        for option in options:
            label = re.compile(rf"^\s*{self.phone.wording(option)}")
            self.phone.tap(self.phone.topmost.get_by_label(label))

    def pick(self, *lines: str) -> None:
        """Taps sentences, and cards by their names."""
        for line in lines:
            words = re.compile(rf"^{self.phone.wording(line)}")
            self.phone.tap(self.phone.topmost.locator(".pick", has_text=words).first)

    def open(self, name: str) -> None:
        """Opens the sheet of a card in the list."""
        self.phone.tap(self.phone.page.locator(".offer-title", has_text=name))

    def save(self) -> None:
        self.phone.tap("Save")
        expect(self.phone.page.locator(".card-editor")).to_have_count(0)

    def plant(self, *cards: dict) -> None:
        """Saves cards on the device, as an earlier evening would have."""
        for card in cards:
            entry = [f"tworooms.v1.card.{card['id']}", json.dumps({"version": 1, "card": card})]
            self.phone.page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)

    @property
    def saved(self) -> list[dict]:
        return sorted(self.phone.page.evaluate(SAVED_CARDS), key=lambda card: card["text"])

    @property
    def preview(self) -> Locator:
        return self.phone.page.locator(".preview .card")

    @property
    def reading(self) -> Locator:
        return self.phone.page.locator(".referee")
