"""From one game to the next: the result that guests are reading, and who gets a card."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import expect_every_reason, seat_in_place, skip_to_verdict
from tests.browser.harness.webkit import eventually


def play_to_the_last_exchange(party):
    party.choose("doctor", "engineer")
    party.start()
    party.exchange()
    party.exchange()


def finish(party):
    play_to_the_last_exchange(party)
    party.exchange()


def dealt_in(party):
    return {int(id) for id in party.host.view()["game"]["seats"]}


@pytest.fixture
def party(server):
    return Party(server, players=8)


@pytest.mark.parametrize(
    ("going_on", "news", "next_up"),
    [
        ("deal", "A new game has been dealt.", "Hold to read your card"),
        ("abandon", "The party is in the lobby.", "How to play"),
    ],
)
def test_a_guest_finishes_the_result_and_gets_back_to_it(party, phone, going_on, news, next_up):
    finish(party)
    skip_to_verdict(party.seat(party.guests[1], phone))
    people = phone.page.locator(".people li")
    expect(people).to_have_count(8)
    read = people.all_inner_texts()
    people.last.scroll_into_view_if_needed()
    party.host.act(going_on)
    expect(phone.text(news)).to_be_in_viewport()
    expect(people.last).to_be_in_viewport()
    phone.audit(f"past-result-{going_on}", "Your card in that game was")
    assert people.all_inner_texts() == read
    phone.tap("Go to it")
    expect(phone.button(next_up)).to_be_visible()
    expect(people).to_have_count(0)

    way_back = ["Menu", "Last game's result"] if going_on == "deal" else ["Last game's result"]
    phone.tap(*way_back)
    expect(people).to_have_count(8)
    assert people.all_inner_texts() == read
    phone.reload()
    phone.tap(*way_back)
    expect(phone.page.locator(".recap-tabs")).to_be_visible()


def test_the_boom_is_not_cut_short_by_a_rematch(party, phone):
    play_to_the_last_exchange(party)
    leader = next(guest for guest in party.guests[1:] if "pick" in guest.view()["can"])
    expect(seat_in_place(party, leader, phone).text("3 of 3")).to_be_visible()
    with phone.lingering():
        party.exchange()
        title = party.host.view()["game"]["verdict"]["title"]
        phone.tap("Don't wait")
        expect(phone.button("Skip")).to_be_visible()
        party.host.act("deal")
        phone.audit("past-boom", "A new game has been dealt.")
        party.host.act("begin")
        expect(phone.text("A new game has begun!")).to_be_visible()
        phone.tap("Skip")
    expect(phone.topmost.get_by_role("heading", name=title)).to_be_visible()


def test_the_last_hostage_sees_the_boom_without_a_tap(party, phone):
    play_to_the_last_exchange(party)
    hostage = [guest for guest in party.room("A") if "pick" not in guest.view()["can"]][-1]
    expect(seat_in_place(party, hostage, phone).text("3 of 3")).to_be_visible()
    with phone.lingering():
        assert hostage in party.exchange()
        expect(phone.button("I'm in room B")).to_be_visible()
    expect(phone.button("Skip")).to_be_visible()
    expect(phone.button("I'm in room B")).to_have_count(0)
    expect_every_reason(party, phone)


def test_the_host_is_told_who_is_offline_and_leaves_some_out(party, new_phone):
    host, _ = (party.seat(guest, new_phone()) for guest in party.guests[:2])
    expect(host.player("Bruno")).not_to_contain_text("offline")
    host.tap("Deal")
    host.audit("absentees", "6 players are offline")
    expect(host.topmost.get_by_text("Bruno")).to_have_count(0)
    host.tap(*map(host.field, ("Cleo", "Dev", "Elif", "Femi")), "Deal without 2")
    expect(host.button("Start the game")).to_be_visible()
    assert dealt_in(party) == {1, 2, 3, 4, 5, 6}

    greta = party.seat(party.guests[6], new_phone())
    greta.audit("left-out", "You're sitting out")
    greta.tap("Deal me in")
    expect(greta.text("You're in the next deal")).to_be_visible()


def test_a_rematch_warns_too_and_can_go_ahead(party, phone):
    finish(party)
    skip_to_verdict(party.seat(party.host, phone))
    eventually(lambda: party.host.view()["party"]["members"]["8"].get("offline"), "an absence")
    phone.tap("Same again")
    expect(phone.page.locator("dialog .primary")).to_have_text("Deal anyway")
    phone.tap("Deal anyway")
    expect(phone.button("Start the game")).to_be_visible()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert len(dealt_in(party)) == 8


@pytest.mark.parametrize("where", ["results", "lobby"])
def test_someone_who_was_marked_away_is_told_that_they_sit_out(party, phone, where):
    play_to_the_last_exchange(party)
    gone = next(
        guest
        for guest in party.room("A")[:-1]
        if "send" not in guest.view()["can"] and guest is not party.host
    )
    party.host.act("mark_away", player=gone.id)
    party.exchange()
    if where == "lobby":
        party.host.act("abandon")
        party.seat(gone, phone)
    else:
        skip_to_verdict(party.seat(gone, phone))
    phone.audit(f"sitting-out-{where}", "You're sitting out")
    expect(phone.text("You're in")).to_have_count(0)
    phone.tap("Deal me in")
    expect(phone.text("Waiting for Ada to deal")).to_be_visible()
    party.host.act("deal")
    assert gone.id in dealt_in(party)


def test_the_host_turns_off_the_list_of_what_was_seen(party, new_phone):
    host, guest = (party.seat(guest, new_phone()) for guest in party.guests[:2])
    expect(guest.page.locator(".own-badge")).to_have_text("2")
    host.tap("Cards & rules", host.page.get_by_text("Settings", exact=True))
    switch = host.field("Keep a list of what each player has seen")
    host.tap(switch)
    guest.audit("forgetful", "keeps no list of what you have seen")
    expect(switch).not_to_be_checked()
    host.tap(switch)
    expect(guest.text("keeps no list")).to_have_count(0)
