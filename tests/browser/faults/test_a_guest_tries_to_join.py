import pytest
from playwright.sync_api import expect

from tests.browser.harness import Phone, Server


@pytest.mark.parametrize("typed", [" {lower} ", "{spaced}", "http://192.168.1.7:8000/{lower}/?x=1"])
def test_a_code_is_read_however_it_is_typed(party, phone, typed):
    text = typed.format(lower=party.code.lower(), spaced=" ".join(party.code))
    phone.open().page.get_by_label("Got a code?").fill(text)
    phone.tap("Join a game")
    expect(phone.text(f"You're invited to party {party.code}")).to_be_visible()


def test_a_name_typed_above_the_code_need_not_be_typed_again(party, phone):
    phone.open().field("Your name").fill("Zed")
    phone.field("Got a code?").fill(party.code)
    phone.tap("Join a game")
    expect(phone.text("You're invited")).to_be_visible()
    expect(phone.field("Your name")).to_have_value("Zed")


def test_a_name_that_looks_like_another_is_refused_kindly(party, phone):
    party.join("Sam")
    phone.open(f"/{party.code}").enter_name("sam ", "Join")
    expect(phone.text("Sam is already here")).to_be_visible()
    phone.tap("No, I'm someone else")
    expect(phone.text("Add a letter")).to_be_visible()
    phone.enter_name("Sam B", "Join")
    expect(phone.player("Sam B")).to_contain_text("you")


def test_a_removed_guest_waits_for_the_host(party, new_phone):
    host, guest = party.seat(party.host, new_phone()), new_phone()
    guest.join(party.code, "Zed")
    host.choose(host.player("Zed"), "Remove from the party")
    expect(guest.text("The host removed you")).to_be_visible()
    guest.reload()
    guest.enter_name("Not Zed", "Join")
    guest.audit("own-return", "Show this number to the host, Ada")
    host.audit("return", "Not Zed asks to come back")
    host.tap("Approve")
    expect(guest.player("Not Zed")).to_contain_text("you")


def test_odd_names_show_whole_and_as_text(party, phone):
    names = ["<b>Bold</b>", "🦊🎩", "ليلى عبد الرحمن", "W" * 40]
    for name in names:
        party.join(name)
    party.seat(party.host, phone).audit("odd-names", "11 players")
    for name in names:
        tile = phone.player(name)
        expect(tile).to_be_visible()
        assert tile.evaluate("tile => tile.scrollWidth <= tile.clientWidth")


def test_a_late_arrival_watches_and_is_dealt_into_the_next_game(party, phone):
    party.start()
    phone.join(party.code, "Zed")
    expect(phone.text("You're in the next deal")).to_be_visible()
    expect(phone.page.locator(".room-list")).to_have_count(2)
    expect(phone.button("My card")).to_have_count(0)
    party.host.act("abandon")
    party.host.act("deal")
    phone.tap("Got it")
    expect(phone.button("Hold to read your card")).to_be_visible()


def test_a_host_on_loopback_shows_the_address_that_guests_use(browser, server):
    laptop = Phone(browser, f"http://127.0.0.1:{server.port}")
    code = laptop.host("Ada")
    expect(laptop.page.locator(".party-link")).to_have_text(f"party.test:{server.port}/{code}")
    laptop.context.close()


def test_the_host_finds_help_and_another_address_even_in_a_round(browser, tmp_path):
    with Server(tmp_path, public_url=False) as server:
        host = Phone(browser, server.origin)
        other = f"127.0.0.1:{server.port}/{host.host('Ada')}"
        host.tap("Fill with bots", "Deal", "Start the game")
        host.tap("Menu", "Help another player in", "Can't connect?")
        for advice in ("same Wi-Fi", "Guest and hotel networks", "firewall"):
            expect(host.text(advice)).to_be_visible()
        with host.page.expect_response("**/qr.svg?link=1") as picture:
            host.tap(host.page.get_by_role("radio", name=other))
        assert picture.value.ok
        host.audit("other-address", "another address")
        host.tap("Close")
        expect(host.page.locator(".party-link")).to_have_text(other)
        host.context.close()
