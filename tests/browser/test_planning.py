"""The builder before the guests come: previews, what Use changes, and a playset's link."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness.builder import Builder
from tests.browser.harness.phone import NARROW

FILE = {"name": "Zed", "settings": {"timing": "equal"}, "cards": ["doctor", "engineer"]}
LINK = f"/#playset={base64.urlsafe_b64encode(json.dumps(FILE).encode()).decode()}"

HIDDEN_HEIGHT = "(text) => text.scrollHeight - text.parentElement.clientHeight"
COVERED = """(dialog) => {
  const notice = dialog.querySelector(".notice").getBoundingClientRect();
  const parts = [...dialog.children].filter((part) => !part.querySelector(".notice"));
  return parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < notice.right && notice.left < box.right &&
      box.top < notice.bottom - 1 && notice.top < box.bottom - 1;
  }).map((part) => part.className);
}"""


def open_link_as(guest, party, phone):
    party.seat(guest, phone).page.wait_for_function("() => localStorage['tworooms.v1.recent']")
    phone.open(LINK)


def test_a_deck_is_previewed_and_mended_for_any_number(party, phone):
    phone.tolerate("status of 400")
    party.choose("doctor", rounds=5)
    builder = Builder.of(party, phone)
    phone.tap(phone.page.locator(".tray-deck"))
    sheet = phone.page.locator("dialog[open]").last
    number = sheet.get_by_role("textbox", name="Preview for")
    number.fill("30")
    expect(sheet.get_by_role("heading")).to_contain_text("Preview for 30")
    expect(sheet.locator(".schedule li").first).to_contain_text("send 5")
    phone.audit("builder-preview", "Good for 30 players")
    builder.tap("Add the Engineer")
    expect(sheet.locator(".mini-card", has_text="Blue Team")).to_contain_text("13")

    number.fill("9999")
    expect(sheet.locator(".problem").first).to_contain_text("256")
    number.fill("30")
    builder.tap("Close")
    expect(builder.problem).to_contain_text("Ready for 30.")
    expect(phone.text("Good for 30 players")).to_be_visible()
    builder.tap("More players")
    builder.expect_places("Preview for 31")
    assert party.host.view()["plan"]["players"] == 11
    assert builder.choice["cards"] == ["doctor", "engineer"]

    phone.tap(phone.page.locator(".tray-deck"))
    builder.tap("Back to those who are here")
    builder.expect_places("Deck for 11")


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (1200, 800)], ids=str)
def test_use_says_what_else_it_changes_and_covers_nothing(party, new_phone, size):
    phone = new_phone(viewport={"width": size[0], "height": size[1]})
    party.choose(timing=[90, 90, 90], variations=["public_talk"])
    builder = Builder.of(party, phone)
    notice = phone.page.locator(".notice")
    with phone.lingering():
        builder.tap("Use Running Repairs")
        expect(notice).to_have_text("The clock changes to: Classic times. Turned off: Public talk.")
        assert phone.page.locator(".builder").evaluate(COVERED) == []
        phone.photograph(f"builder-notice-{size[0]}")

        phone.tap(phone.text("Second Fuse"))
        sheet = phone.page.locator("dialog[open]").last
        expect(sheet.locator(".changes")).to_contain_text("Turned on: Opening reveal.")
        expect(sheet.locator(".notice")).to_be_visible()
        assert sheet.evaluate(COVERED) == []
        phone.photograph(f"builder-changes-{size[0]}")
        builder.tap("Use")
        expect(notice).to_contain_text("The clock changes to: No clock.")


def test_a_link_is_used_in_the_open_party(party, phone):
    open_link_as(party.host, party, phone)
    phone.audit("shared-playset-open-party", "The clock changes to: Equal rounds.")
    expect(phone.button("Host it")).to_be_visible()
    phone.tap(f"Use it in party {party.code}")
    expect(phone.button("Cards & rules")).to_be_visible()
    assert party.host.view()["plan"]["choice"]["cards"] == FILE["cards"]

    party.start()
    phone.open(LINK)
    expect(phone.button(f"Use it in party {party.code}")).to_be_disabled()


def test_a_link_offers_a_guest_only_a_new_party(party, phone):
    with phone.page.expect_response("**/view"):
        open_link_as(party.guests[1], party, phone)
    expect(phone.button("Host it")).to_be_visible()
    expect(phone.text("Use it in party")).to_have_count(0)


def test_the_spies_warning_is_whole_on_a_narrow_phone_and_its_fixes_end_it(party, new_phone):
    party.choose("blue_spy", "red_spy")
    builder = Builder.of(party, new_phone(viewport=NARROW))
    expect(builder.problem).to_contain_text("Colours are never shown alone")
    builder.phone.photograph("builder-long-warning")
    assert builder.problem.locator("span").first.evaluate(HIDDEN_HEIGHT) <= 1
    builder.phone.tap("Allow showing colours", "Show whole cards only, and drop")
    expect(builder.problem).to_contain_text("Ready to deal")
