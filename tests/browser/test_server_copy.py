"""Each way of writing the computer's address is an origin, with a storage of its own."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Phone, Server

POET = {"id": "poet", "name": "Poet", "colour": "grey", "text": "Rhyme.", "wins": "honour"}
BEFORE_ANY_COPY = {
    "tworooms.v1.playset.old": json.dumps({"version": 1, "name": "Old", "cards": ["intern"]}),
    "tworooms.v1.card.poet": json.dumps({"version": 1, "card": POET}),
}


class Origin:
    def __init__(self, phone, address):
        self.phone = phone.open(address)
        phone.enter_name("Ada", "Host a game")
        expect(phone.button("Cards & rules")).to_be_visible()
        self.party = phone.page.url

    def saved(self, *names):
        self.phone.open(self.party).tap("Cards & rules", "Saved")
        expect(self.phone.text("keeps a copy")).to_be_visible()
        expect(self.phone.page.locator(".offer-title strong")).to_have_text(list(names))


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, public_url=False) as server:
        yield server


def test_playsets_and_cards_follow_the_host_and_deleting_sticks(browser, server):
    phone = Phone(browser, server.origin)
    old = Origin(phone, f"http://127.0.0.1:{server.port}/")
    phone.page.evaluate("entries => Object.assign(localStorage, entries)", BEFORE_ANY_COPY)
    old.saved("Old")
    phone.tap("Save these cards and settings")
    phone.page.get_by_label("Name", exact=True).fill("Friday")
    with phone.page.expect_response(
        lambda response: "Friday" in (response.request.post_data or "")
    ):
        phone.tap("Save")
    phone.open("about:blank")

    with server.down():
        pass
    new = Origin(phone, f"http://localhost:{server.port}/")
    assert phone.page.evaluate("localStorage['tworooms.v1.playset.old']") is None
    new.saved("Friday", "Old")
    phone.audit("builder-server-copy", "keeps a copy")
    phone.tap(phone.page.locator(".offer-title").last, "Delete")
    with phone.page.expect_response("**/api/shelf/entry"):
        phone.tap("Delete it")
    phone.tap("Cards")
    phone.page.get_by_label("Find a card").fill("Poet")
    expect(phone.button("Add Poet")).to_be_visible()

    old.saved("Friday")
    new.saved("Friday")
    phone.context.close()
