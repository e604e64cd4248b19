import pytest
from playwright.sync_api import expect

from tests.browser.harness import Guest, Party
from tests.browser.harness.network import Sockets

REFUSED_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new Error("Storage is off."); } });
}"""
FULL_STORAGE = """Storage.prototype.setItem = () => { throw new Error("Storage is full."); };"""


def test_a_second_tab_shares_the_seat_until_it_joins_as_someone_else(party, phone):
    phone.join(party.code, "Zed")
    first_tab, phone.page = phone.page, phone.context.new_page()
    phone.open(f"/{party.code}")
    expect(phone.player("Zed")).to_contain_text("you")
    phone.tap("Menu", "Help another player in", "Join as someone else")
    phone.enter_name("Yara", "Join")
    expect(phone.player("Yara")).to_contain_text("you")

    phone.page = first_tab
    expect(phone.player("Yara")).to_be_visible()
    phone.reload()
    expect(phone.player("Zed")).to_contain_text("you")


def test_join_tapped_twice_gives_one_seat(party, phone):
    phone.open(f"/{party.code}").page.get_by_label("Your name").fill("Zed")
    phone.button("Join").evaluate("join => { join.click(); join.click(); }")
    expect(phone.player("Zed")).to_contain_text("you")
    assert len(party.host.view()["party"]["members"]) == 8


@pytest.mark.parametrize("fault", [REFUSED_STORAGE, FULL_STORAGE], ids=["refused", "full"])
def test_a_browser_without_storage_can_host_and_reload(phone, fault):
    phone.context.add_init_script(fault)
    phone.host("Ada")
    phone.tap("Fill with bots", "Deal")
    card = phone.read_card()
    phone.reload()
    assert phone.read_card() == card
    expect(phone.button("Start the game")).to_be_visible()


def test_a_connected_seat_is_given_up_on_its_own_device(party, new_phone):
    party.start()
    old = party.seat(party.guests[2], new_phone())
    card, spare = old.read_card(), new_phone()
    spare.open(f"/{party.code}").audit("join-late", "A game is under way")
    spare.tap("I was already playing", "Cleo")
    spare.audit("own-claim-connected", "device is still connected")
    old.audit("give-up", "Give up your seat?")
    assert not party.host.view()["me"].get("approves")
    old.tap("Approve")
    assert spare.read_card() == card
    old.audit("seat-lost", "another device")
    expect(old.button("My card")).to_have_count(0)


def test_a_dead_phones_owner_types_their_name_and_the_host_approves(party, new_phone):
    party.start()
    host, old, spare = party.seat(party.host, new_phone()), new_phone(), new_phone()
    sockets = Sockets(old)
    card = party.seat(party.guests[2], old).read_card()
    old.page.evaluate("void (window.setTimeout = window.fetch = () => new Promise(() => {}))")
    sockets.deaden()
    spare.open(f"/{party.code}").enter_name(" cleo", "Join")
    spare.audit("seat-offer", "Is that you?")
    spare.tap("Yes, get my seat back")
    spare.audit("own-claim", "Show this number to the host, Ada")
    host.audit("claim", "Is this Cleo?")
    assert host.page.locator(".pin").inner_text() == spare.page.locator(".pin").inner_text()
    with host.lingering():
        host.tap("Approve")
        expect(host.page.locator(".news")).to_contain_text("device. Ada approved.")
        host.audit("seat-moved", "Ada approved")
    assert spare.read_card() == card


def fumble(phone):
    phone.page.touchscreen.tap(180, 10)
    for _ in range(3):
        phone.page.keyboard.press("Escape")
    phone.page.evaluate("history.back()")


def test_a_request_for_a_seat_stays_until_it_is_answered(party, new_phone):
    party.start()
    host, spare = party.seat(party.host, new_phone()), new_phone()
    spare.open(f"/{party.code}").tap("I was already playing", "Cleo")
    for phone in (host, spare):
        expect(phone.page.locator(".pin")).to_be_visible()
        fumble(phone)
        expect(phone.page.locator(".pin")).to_be_visible()
        expect(phone.button("Not now").or_(phone.button("Close"))).to_have_count(0)
    host.tap("Approve")
    expect(spare.button("My card")).to_be_visible()


def test_one_of_several_approvers_can_leave_it_to_the_others(server, party, new_phone):
    party.start()
    bruno, cleo, dev = (party.seat(guest, new_phone()) for guest in party.guests[1:4])
    Guest(server, party.code).act("claim_seat", player=1)
    bruno.audit("one-of-several", "Is this Ada?")
    bruno.tap("Not now")
    expect(bruno.page.locator("dialog")).to_have_count(0)
    cleo.tap("Approve")
    dev.tap("Approve")
    expect(dev.page.locator("dialog")).to_have_count(0)
    assert "id" not in party.host.view()["me"]


@pytest.mark.parametrize("exchanges", [1, 3], ids=["move", "boom"])
def test_a_recovered_seat_replays_nothing(party, phone, exchanges):
    party.choose("doctor", "engineer", "gambler")
    party.start()
    for _ in range(exchanges):
        hostage = next(guest for guest in party.exchange() if guest is not party.host)
    if exchanges == 3:
        party.host.act("move_on")
    phone.open(f"/{party.code}").tap("I was already playing", hostage.name)
    expect(phone.text("Show this number to the host")).to_be_visible()
    with phone.lingering():
        party.host.act("answer_claim", claim=1, approve=True)
        expect(phone.text("2 of 3" if exchanges == 1 else "See the recap")).to_be_visible()
        expect(phone.page.locator("dialog")).to_have_count(0)


def test_a_second_tab_gets_no_approval_from_the_first(party, new_phone):
    party.start()
    guest, witness = (party.seat(guest, new_phone()) for guest in party.guests[1:3])
    guest.page = guest.context.new_page()
    guest.open(f"/{party.code}").tap("Menu", "Help another player in", "Join as someone else")
    guest.tap("I was already playing", "Ada")
    expect(witness.text("Is this Ada?")).to_be_visible()
    assert party.guests[1].view()["party"]["claims"]["1"]["awaited"] == [3, 4, 5, 6, 7]


def test_the_only_guest_is_told_how_to_replace_a_host_who_left(server, phone):
    party = Party(server, players=2)
    party.seat(party.guests[1], phone).tap("Ask to host")
    phone.audit("too-few", "Too few players are online")
    phone.tap("Approve")
    expect(phone.text("Bruno approved")).to_be_visible()
    phone.tap("Approve")
    expect(phone.text("more seconds to answer")).to_be_visible()


def test_a_seat_moves_into_the_hosts_tab_and_another_player_approves(party, new_phone):
    party.start()
    lent, witness = party.seat(party.host, new_phone()), party.seat(party.guests[1], new_phone())
    lent.tap("Menu", "Help another player in")
    lent.audit("help-in", "A dead battery?")
    lent.tap("Join as someone else", "I was already playing")
    expect(lent.text("Which one are you?")).to_be_visible()
    lent.tap("Cleo")
    expect(lent.text("Show this number to a player")).to_be_visible()
    assert not party.host.view()["me"].get("approves")
    expect(witness.text("Is this Cleo?")).to_be_visible()
    witness.tap("Approve")
    expect(lent.player("Cleo")).to_contain_text("you")

    lent.reload()
    lent.tap("Menu", "Hand back to Ada")
    expect(lent.player("Ada")).to_contain_text("you")
    lent.tap("Menu", "Hand back to Cleo")
    expect(lent.player("Cleo")).to_contain_text("you")


def test_a_tab_given_up_by_mistake_is_handed_back(party, phone):
    party.seat(party.guests[1], phone).tap("Menu", "Help another player in", "Join as someone else")
    phone.tap("Hand back to Bruno")
    expect(phone.player("Bruno")).to_contain_text("you")
