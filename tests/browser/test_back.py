"""Back closes what is on top, and otherwise leaves the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.builder import Builder
from tests.browser.harness.chat import Chat, start_remote
from tests.browser.harness.plots import skip_to_verdict

REFUSE_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def expect_dialogs(phone, count):
    """They are open, and each has an entry in the history."""
    expect(phone.page.locator("dialog[open]")).to_have_count(count)
    phone.page.wait_for_function("(count) => (history.state?.dialogs ?? 0) === count", arg=count)


def back(phone, leaving):
    phone.page.go_back()
    expect_dialogs(phone, leaving)


def expect_back_to_leave(phone):
    expect_dialogs(phone, 0)
    phone.page.go_back()
    expect(phone.button("Host a game")).to_be_visible()


def test_back_folds_the_chat_once_the_sheet_above_it_is_closed(party, phone):
    start_remote(party)
    chat = Chat(party.seat(party.host, phone)).unfold()
    phone.tap("Menu")
    phone.page.wait_for_function("history.state.dialogs === 2")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)
    expect(chat.log).to_be_visible()
    back(phone, leaving=0)
    expect(chat.bar).to_be_visible()
    expect_back_to_leave(phone)


def test_back_closes_the_menu_its_pages_and_nested_sheets(party, phone):
    party.start()
    party.seat(party.host, phone).tap("Menu")
    back(phone, leaving=0)
    phone.tap("Menu", "Who is where")
    back(phone, leaving=0)
    phone.tap("Menu", "How to play")
    expect_dialogs(phone, 2)
    back(phone, leaving=1)
    expect(phone.button("Pause")).to_be_visible()
    back(phone, leaving=0)
    expect(phone.clock).to_be_visible()
    expect_back_to_leave(phone)


def test_back_closes_a_sheet_in_the_builder_and_then_the_builder(party, phone):
    Builder.of(party, phone, "Cards").offers.first.tap()
    expect_dialogs(phone, 2)
    back(phone, leaving=1)
    back(phone, leaving=0)
    expect(phone.button("Deal")).to_be_visible()
    expect_back_to_leave(phone)


def test_back_closes_the_recap(party, phone):
    party.start()
    for _ in range(3):
        party.exchange()
    party.holder("gambler").act("call", answer="red")
    skip_to_verdict(party.seat(party.host, phone))
    phone.tap("See the recap")
    expect_dialogs(phone, 1)
    back(phone, leaving=0)
    expect(phone.button("See the recap")).to_be_visible()


@pytest.mark.parametrize("way", ["button", "escape", "backdrop", "server", "reload"])
def test_closing_in_another_way_leaves_no_entry_behind(party, phone, way):
    party.start()
    party.seat(party.host, phone).tap("Menu", "How to play")
    expect_dialogs(phone, 2)
    if way == "server":
        party.host.act("abandon")
    elif way == "reload":
        phone.reload()
        expect(phone.clock).to_be_visible()
    else:
        for left in (1, 0):
            {
                "button": lambda: phone.tap("Close"),
                "escape": lambda: phone.page.keyboard.press("Escape"),
                "backdrop": lambda: phone.page.touchscreen.tap(180, 10),
            }[way]()
            expect_dialogs(phone, left)
    expect_back_to_leave(phone)


def test_forward_does_not_strand_anyone_on_a_closed_dialogs_entry(party, phone):
    party.seat(party.host, phone).tap("Menu")
    back(phone, leaving=0)
    phone.page.go_forward()
    expect_back_to_leave(phone)
    phone.page.go_forward()
    expect(phone.button("Deal")).to_be_visible()


def test_leaving_from_inside_a_dialog_takes_its_entry_along(party, phone):
    phone.open().tap("Room screen")
    phone.field("The game's code").fill(party.code)
    phone.tap("Show it")
    expect(phone.text("Scan to join")).to_be_visible()
    expect_back_to_leave(phone)
    phone.page.go_forward()
    expect(phone.text("Scan to join")).to_be_visible()


def test_a_sheet_that_came_with_the_address_is_closed_too(phone):
    phone.open().tap("Print cards")
    expect_dialogs(phone, 1)
    back(phone, leaving=0)
    expect(phone.button("We have the cards")).to_be_visible()
    assert "print" not in phone.page.url
    expect_back_to_leave(phone)


def test_closing_a_sheet_does_not_lose_the_place_on_the_page(party, phone):
    party.seat(party.host, phone).tap(phone.page.get_by_role("button", name="President"))
    place = phone.page.evaluate("scrollY")
    back(phone, leaving=0)
    assert phone.page.evaluate("scrollY") == place > 0


def test_without_storage_the_seat_survives_dialogs_and_reloads(party, phone):
    phone.context.add_init_script(REFUSE_STORAGE)
    phone.join(party.code, "Zed")
    phone.tap("Menu")
    expect_dialogs(phone, 1)
    phone.reload()
    expect(phone.player("Zed")).to_contain_text("you")

    phone.tap("Menu", "Help another player in", "Join as someone else")
    phone.text("You're invited").wait_for()
    phone.enter_name("Yan", "Join")
    expect(phone.player("Yan")).to_contain_text("you")
    expect_dialogs(phone, 0)
    phone.reload()
    expect(phone.player("Yan")).to_contain_text("you")


def test_a_question_that_must_be_answered_stays_up(party, phone, new_phone):
    party.start()
    party.seat(party.host, phone).tap("Menu")
    spare = new_phone()
    spare.open(f"/{party.code}").enter_name("Cleo", "Join")
    spare.tap("Yes, get my seat back")
    expect_dialogs(phone, 2)
    for _ in range(3):
        phone.page.keyboard.press("Escape")
        expect_dialogs(phone, 2)
        back(phone, leaving=2)
    phone.page.touchscreen.tap(180, 10)
    expect(phone.button("Close")).to_have_count(0)
    phone.tap("Approve")
    expect_dialogs(phone, 1)
    back(phone, leaving=0)
    expect_back_to_leave(phone)
