"""Guests who have no phone, and the steps by which they borrow one."""

import secrets

from playwright.sync_api import Locator, expect

from tests.browser.harness.party import Party
from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest, Server

SECRET = "80417263"


def add_guest(party: Party, name: str) -> int:
    party.host.act("add_guest", name=name, secret=SECRET)
    return max(map(int, party.host.view()["party"]["members"]))


def borrowing(server: Server, party: Party, lender: Guest, player: int) -> Guest:
    """The guest, on a phone that has no browser."""
    token = secrets.token_urlsafe(32)
    lender.act("borrow", player=player, secret=SECRET, token=token)
    return Guest(server, party.code, token)


def room_of(party: Party, player: int) -> str:
    return party.host.view()["game"]["seats"][str(player)]["room"]


def phones_near(party: Party, player: int) -> list[Guest]:
    return party.room(room_of(party, player))


def type_secret(phone: Phone, secret: str = SECRET) -> None:
    expect(phone.page.locator(".readout")).to_be_focused()
    phone.page.keyboard.type(secret)
    phone.page.keyboard.press("Enter")


def tap_secret(phone: Phone, secret: str) -> None:
    phone.tap(*secret, "OK")


def band(phone: Phone) -> Locator:
    return phone.page.locator(".loan-band")


def listed(phone: Phone, name: str) -> Locator:
    return phone.page.locator(".choices .button", has=phone.page.get_by_text(name, exact=True))


def lend(phone: Phone, name: str, *way: str | Locator) -> None:
    """By the menu, unless another `way` leads to the keypad."""
    phone.tap(*(way or ("Menu", "Lend this phone", listed(phone, name))))
    type_secret(phone)
    expect(band(phone).locator("> h2")).to_have_text(name)


def hand_back(phone: Phone) -> None:
    phone.tap("Hand back to")
    expect(band(phone)).to_have_count(0)


def expect_to_be_given_back(phone: Phone, owner: Guest) -> None:
    """Nothing of the owner's seat is in the page."""
    expect(phone.topmost.get_by_role("heading")).to_have_text(
        [f"Give this phone back to {owner.name}"]
    )
    expect(phone.page.locator(".main-pane, .chat")).to_have_count(0)
