"""Steps that bring a game to the moment that a test is about, whatever was dealt."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser.harness.party import Party
from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest

MOST_DEALS = 45

HURRY = """() => {
  const hurry = () => document.querySelector(".boom button, .move button")?.click();
  new MutationObserver(hurry).observe(document.body, { childList: true, subtree: true });
  hurry();
}"""

# The countdown runs as usual, and the frame that it leads to stays.
KEEP_THE_LAST_FRAME = """() => {
  const setTimeoutAsUsual = window.setTimeout;
  window.setTimeout = (callback, wait) =>
    document.querySelector(".blast, .smoke") && wait > 1000 ? 0 : setTimeoutAsUsual(callback, wait);
}"""


def deal_until(party: Party, fits: Callable[[], bool]) -> None:
    """Deals again until the deal fits. One deal in three must, or more."""
    for _ in range(MOST_DEALS):
        party.host.act("deal")
        if fits():
            return
        party.host.act("abandon")
    raise AssertionError("No deal fitted.")


def start_together(party: Party, *cards: str) -> list[Guest]:
    """Starts a game with these two cards in one room, and returns their holders."""
    deal_until(party, lambda: len({party.holder(card).room for card in cards}) == 1)
    party.host.act("begin")
    return [party.holder(card) for card in cards]


def share(asker: Guest, asked: Guest, what: str = "card") -> None:
    asker.act("ask", player=asked.id, what=what)
    asked.act("accept", player=asker.id)


def use_power(phone: Phone, *targets: Guest) -> None:
    phone.tap("Power")
    phone.tap(*(phone.page.get_by_role("checkbox", name=target.name) for target in targets))
    phone.tap("Use my power")
    expect(phone.page.locator("dialog")).to_have_count(0)


def seat_in_place(party: Party, guest: Guest, phone: Phone) -> Phone:
    """Seats a player who may have been sent across, and has them arrive."""
    party.seat(guest, phone)
    if guest.view()["hand"]["moves"]:
        phone.tap("I'm in room")
    return phone


def skip_to_verdict(phone: Phone) -> None:
    """Hurries through the walk and the boom, either of which may be over already."""
    phone.page.evaluate(HURRY)
    expect(phone.page.locator(".results")).to_be_visible()


def expect_every_reason(party: Party, phone: Phone) -> None:
    verdict = party.host.view()["game"]["verdict"]
    expect(phone.page.locator(".steps li")).to_have_text(verdict["steps"])
    for guest in party.guests:
        row = phone.page.locator(".people li", has=phone.page.get_by_text(guest.name, exact=True))
        result = verdict["results"][str(guest.id)]
        expect(row).to_contain_text(result["reason"])
        expect(row.locator(".stamp")).to_have_text("Won" if result["won"] else "Lost")
