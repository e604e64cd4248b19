"""The chat of remote play, on a phone or a laptop."""

from playwright.sync_api import Locator, expect

from tests.browser.harness.party import Party
from tests.browser.harness.phone import Phone

VOICE = {"A": "https://meet.example/amber", "B": "https://talk.example/mint"}


def start_remote(party: Party, *cards: str, **settings: object) -> None:
    party.host.act("set_remote", remote=True, voice=VOICE)
    party.choose(*cards, **settings)
    party.start()


class Chat:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.panel = phone.page.get_by_role("complementary", name="Chat")
        self.log = self.panel.get_by_role("log")
        self.field = self.panel.get_by_role("textbox")
        self.audience = self.panel.get_by_label("Who hears it")
        self.bar = self.panel.get_by_role("button", name="Open chat")

    def unfold(self) -> "Chat":
        self.phone.tap(self.bar)
        expect(self.log).to_be_visible()
        return self

    def line(self, words: str) -> Locator:
        return self.log.locator(".line", has_text=words)

    def say(self, words: str) -> None:
        self.field.fill(words)
        self.field.press("Enter")
        expect(self.line(words).last).to_be_visible()
