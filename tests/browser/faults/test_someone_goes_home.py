"""At every wait the host sees who is awaited, and can move on. So can the rest without a host."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import seat_in_place, skip_to_verdict


def other_room(party):
    return "B" if party.host.room == "A" else "A"


def managed(phone, name):
    return phone.page.locator(".managed", has=phone.page.get_by_text(name, exact=True))


def test_the_host_passes_hosting_in_the_lobby_and_in_a_round(party, new_phone):
    ada, bruno = (party.seat(guest, new_phone()) for guest in party.guests[:2])
    ada.tap(ada.player("Bruno"), "Make them the host")
    ada.audit("make-host", "Make Bruno the host?")
    ada.tap("Stay the host")
    assert party.host.view()["party"]["host"] == 1
    ada.choose("Make them the host", "Yes, hand over")
    bruno.tap("Deal", "Deal anyway", "Start the game", "Menu", "Manage players")
    bruno.tap(managed(bruno, "Ada").get_by_role("button", name="Make host"))
    expect(bruno.text("Make Ada the host?")).to_be_visible()
    assert party.host.view()["party"]["host"] == 2
    bruno.tap("Yes, hand over")
    ada.tap("Menu")
    expect(ada.button("Ring the bell")).to_be_visible()


def test_a_host_who_is_present_answers_a_request_to_host(party, new_phone):
    ada, bruno = (party.seat(guest, new_phone()) for guest in party.guests[:2])
    bruno.tap("Menu", "Ask to take over as host")
    bruno.audit("own-hosting-claim", "so Ada must approve this number there")
    ada.audit("hosting-claim", "Bruno asks to host")
    ada.tap("Approve")
    expect(bruno.button("Deal")).to_be_visible()


def test_players_replace_a_host_who_left_before_the_start(party, new_phone):
    party.host.act("deal")
    bruno, cleo, dev = (party.seat(guest, new_phone()) for guest in party.guests[1:4])
    expect(bruno.button("Ask to host")).to_be_visible()
    bruno.audit("host-gone", "Waiting for Ada")
    bruno.tap("Ask to host")
    bruno.audit("two-needed", "Show this number to two players")
    expect(cleo.text("Bruno asks to host")).to_be_visible()
    cleo.tap("Approve")
    bruno.audit("one-more-needed", "Cleo approved")
    dev.audit("second-approval", "Cleo approved")
    dev.tap("Approve")
    expect(bruno.page.locator("dialog")).to_have_count(0)
    bruno.tap("Start the game")
    expect(cleo.prompt).to_contain_text("needs a leader")


@pytest.mark.parametrize("wait", ["pause", "hostages", "results"])
def test_each_wait_for_a_host_who_left_offers_to_replace_them(party, phone, wait):
    party.choose("doctor", "engineer", "gambler")
    party.start()
    if wait == "results":
        for _ in range(3):
            party.exchange()
        party.host.act("move_on")
        skip_to_verdict(party.seat(party.guests[1], phone))
    else:
        party.host.act("pause" if wait == "pause" else "bell")
        party.seat(party.guests[1], phone)
    phone.tap("Ask to host")
    expect(phone.text("Waiting for approval")).to_be_visible()


def test_the_host_adds_thirty_seconds(party, phone):
    party.start()
    ends_at = party.host.view()["game"]["clock"]["ends_at"]
    party.seat(party.host, phone).choose("Menu", "Add 30 s")
    assert party.host.view()["game"]["clock"]["ends_at"] == ends_at + 30_000


def test_a_leader_marked_away_loses_the_lead_and_keeps_card_and_room(party, phone):
    party.start()
    leader = party.roommates(party.host)[0]
    party.host.act("appoint", player=leader.id)
    before = (leader.card, leader.room)
    party.seat(party.host, phone).tap("Menu", "Manage players")
    row = managed(phone, leader.name)
    phone.tap(row.get_by_role("button", name="Mark away"))
    expect(phone.text("No leader yet")).to_be_visible()
    expect(row).to_contain_text(f"room {leader.room} · away")
    phone.tap(row.get_by_role("button", name="Mark back"))
    expect(row.get_by_role("button", name="Mark away")).to_be_visible()
    assert (leader.card, leader.room) == before


def test_the_host_draws_a_leader_for_the_other_room_and_learns_nothing(party, phone):
    party.start()
    room = other_room(party)
    witness = party.room(room)[0]
    party.seat(party.host, phone).choose("Menu", f"Draw for room {room}")
    leader = witness.view()["party"]["members"][str(witness.view()["room"]["leader"])]["name"]
    assert leader not in phone.page.locator("body").inner_text()
    phone.tap("Menu")
    expect(phone.button(f"Draw for room {room}")).to_be_enabled()


def test_the_host_sees_the_room_that_is_awaited_and_who_is_offline(party, phone):
    party.start()
    own, other = party.host.room, other_room(party)
    gone = party.room(other)[0].name
    party.host.act("appoint", player=party.roommates(party.host)[0].id)
    party.host.act("bell")
    party.seat(party.host, phone).audit("awaiting", "to send hostages")
    phone.tap("Step in")
    expect(phone.page.get_by_role("heading", name="hostages from both rooms")).to_be_visible()
    offline = phone.page.locator("p", has_text=f"Offline in room {other}").last
    expect(offline).to_contain_text(gone)
    phone.audit("step-in", "fills it up by lot")
    phone.tap("Manage players")
    expect(phone.page.locator(".managed").first).to_contain_text("offline")
    phone.tap("Close")
    phone.choose("Step in", f"Move room {own} on")
    expect(phone.prompt).to_contain_text(f"hostages from room {other}")
    phone.tap("Step in", f"Move room {other} on")
    expect(phone.text("2 of 3")).to_be_visible()


def test_the_host_moves_on_from_a_turn_in_the_opening(server, phone):
    party = Party(server, players=12)
    party.choose(variations=["opening_reveal"])
    party.start()
    room = other_room(party)
    witness = party.room(room)[0]
    first, second, *_ = witness.view()["room"]["order"]
    assert witness.view()["room"]["turn"] == first
    party.seat(party.host, phone).choose("Menu", f"Move room {room} on")
    assert witness.view()["room"]["turn"] == second


def test_the_host_moves_on_from_a_room_without_a_new_leader(party, phone):
    party.choose(variations=["new_leader"])
    party.start()
    party.exchange()
    seat_in_place(party, party.host, phone)
    for room in "AB":
        phone.choose("Step in", f"Move room {room} on")
    assert party.host.view()["game"]["phase"] == "round"


def test_the_host_moves_on_from_a_call(party, phone):
    party.start()
    for _ in range(3):
        party.exchange()
    seat_in_place(party, party.host, phone).tap("Menu", "Move on")
    skip_to_verdict(phone)
    expect(phone.button("Same again")).to_be_visible()
