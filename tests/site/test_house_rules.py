"""An own card and house rules, with the referee running in the page."""

import json

from playwright.sync_api import expect

from tests.site.harness import reload, upload, visit

PLAYSET = {
    "name": "Friday",
    "cards": ["poet", "intern"],
    "settings": {"hostages": [2, 1]},
    "own_cards": [
        {"id": "poet", "name": "Poet", "colour": "grey", "text": "Rhyme.", "wins": "honour"}
    ],
}


def test_the_timer_deals_an_own_card_for_a_groups_own_rounds(phone):
    visit(phone).tap("Timer only", "Cards & rules")
    phone.tap(phone.page.get_by_role("button", name="Saved", exact=True))
    upload(phone, "Import a file", json.dumps(PLAYSET).encode())
    phone.tap("Use")
    expect(phone.page.locator(".deck").first).to_contain_text("Poet")

    reload(phone)
    phone.tap("We have the cards", "Start round 1")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(
        "Round 1 of 2 Each room sends 2"
    )
    phone.tap("Cards in this game", "Grey Poet")
    expect(phone.page.locator(".card-text")).to_have_text("Rhyme.")
    phone.audit("site-own-card", "How the referee reads it")
