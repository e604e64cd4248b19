"""A lent phone's band, the keypad and the list of guests leave everything in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.lending import (
    SECRET,
    add_guest,
    lend,
    listed,
    phones_near,
    room_of,
    tap_secret,
)
from tests.browser.harness.plots import deal_until
from tests.browser.harness.slides import middle


def test_a_room_of_fifteen_fits_under_the_band(server, phone):
    party = Party(server, players=29)
    gus = add_guest(party, "Gus")
    party.start()
    lend(party.seat(phones_near(party, gus)[0], phone), "Gus")
    phone.audit("lent-fifteen", "Hand back to")
    tiles = phone.page.locator(".tile").all()
    assert len(tiles) == 15
    for part in (*tiles, phone.clock, phone.button("My card")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("way_out", ["Ask to host", "Step in"])
def test_a_wait_with_two_buttons_leaves_room_for_fifteen(server, phone, way_out):
    party = Party(server, players=27)
    guests = [add_guest(party, name) for name in ("Gus", "Hal", "Ivy")]

    def near():
        return [id for id in guests if room_of(party, id) == party.host.room]

    deal_until(party, lambda: bool(near()))
    party.host.act("begin")
    owner = party.host if way_out == "Step in" else party.roommates(party.host)[0]
    owner.act("appoint", player=near()[0])
    party.host.act("bell")
    party.seat(owner, phone)
    expect(phone.button(way_out)).to_be_visible()
    phone.audit(f"two-buttons-{way_out[:3]}", "(no phone) to send hostages")
    assert phone.prompt.bounding_box()["height"] == 72
    for part in (*phone.page.locator(".tile").all(), phone.button("Lend phone")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_deal_shows_four_guests_without_scrolling(party, phone):
    for name in ("Gus", "Hal", "Ivy", "Jo"):
        add_guest(party, name)
    party.host.act("deal")
    party.seat(party.host, phone)
    rows = phone.page.locator(".without-phones li")

    def expect_in_sight(count):
        expect(rows).to_have_count(count)
        phone.audit(f"deal-with-{count}-guests", "must borrow one")
        for part in (*rows.all(), phone.page.locator(".dealt-card")):
            expect(part).to_be_in_viewport(ratio=0.99)

    expect_in_sight(4)
    lend(phone, "Gus", rows.first.get_by_role("button"))
    expect_in_sight(3)


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_the_keys_for_a_new_secret_are_in_sight_and_stay_put(party, phone, text):
    party.seat(party.host, phone)
    phone.page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
    phone.tap("Add a guest with no phone")
    phone.field("Their name").fill("Maximiliana")
    phone.tap("Next")
    places = []
    for asks, secret in (("choose a secret", "1234"), ("once more", "4321"), ("differed", "1234")):
        phone.audit(f"new-secret-{text[:3]}-{len(places)}", asks)
        for part in (phone.text(asks), phone.button("1"), phone.button("OK")):
            expect(part).to_be_in_viewport(ratio=0.99)
        places.append(phone.button("1").bounding_box())
        tap_secret(phone, secret)
    assert places == [places[0]] * 3


@pytest.mark.parametrize("size", [(320, 454), (667, 300)], ids=str)
def test_the_keypad_and_the_band_fit_a_tight_screen(party, new_phone, size):
    gus = add_guest(party, "Gus")
    party.start()
    phone = new_phone(viewport={"width": size[0], "height": size[1]}, sees_at_once=False)
    party.seat(phones_near(party, gus)[0], phone)
    phone.tap("Menu", "Lend this phone", listed(phone, "Gus"))
    phone.audit(f"unlock-{size[0]}", "type your secret")
    for key in ("1", "OK"):
        expect(phone.button(key)).to_be_in_viewport(ratio=0.99)
    phone.button("1").tap(trial=True)
    for _ in range(2):
        phone.page.touchscreen.tap(**middle(phone.button("1")))
    expect(phone.page.locator(".readout")).to_contain_text("2 digits")
    phone.tap("Erase", "Erase")
    tap_secret(phone, SECRET)
    phone.audit(f"lent-{size[0]}", "Hand back to")
    for part in (phone.clock, phone.prompt, phone.button("My card"), phone.button("Hand back to")):
        expect(part).to_be_in_viewport(ratio=0.99)
