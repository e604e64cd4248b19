"""Each timing and variation is explained on the phone that it concerns."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import share, skip_to_verdict


@pytest.mark.parametrize(
    ("settings", "clock", "rule"),
    [
        ({"timing": "equal"}, "3:00", "Three rounds of 3 minutes each."),
        ({"timing": [90, 45, 20]}, "1:30", "Three rounds, of 90, 45 and 20 seconds."),
        ({"timing": "untimed"}, "No clock", "each ends when both leaders are ready"),
    ],
)
def test_the_timing_shows_and_can_be_looked_up(party, phone, settings, clock, rule):
    party.choose(**settings)
    party.host.act("deal")
    expect(party.seat(party.guests[1], phone).clock).to_have_text(clock)
    party.host.act("begin")
    phone.tap("Menu", "Rules in force")
    phone.audit("rules-in-force", rule)


def test_five_rounds_to_the_end(server, phone):
    party = Party(server, players=14)
    party.choose(rounds=5)
    party.start()
    me, friend, *_ = party.room("A")
    friend.act("appoint", player=me.id)
    party.seat(me, phone).audit("five-rounds", "1 of 5")
    for number, hostages in enumerate((3, 2, 2, 1, 1), start=1):
        expect(phone.text(f"{number} of 5")).to_be_visible()
        expect(phone.text(f"{hostages} will be sent")).to_be_visible()
        party.exchange()
    skip_to_verdict(phone)


def test_an_untimed_room_tells_the_other_only_that_it_is_ready(party, phone, new_phone):
    party.choose(timing="untimed")
    party.start()
    (leader, hostage, *_), (other_leader, watcher, *_) = party.room("A"), party.room("B")
    hostage.act("appoint", player=leader.id)
    watcher.act("appoint", player=other_leader.id)
    across = party.seat(watcher, new_phone())
    party.seat(leader, phone).audit("untimed-leader", "That is final")
    phone.tap(f"Hostage: {hostage.name}", "Send")
    across.audit("untimed-ready", "Room A is ready")
    expect(across.prompt).to_contain_text(f"Waiting for {other_leader.name} to send hostages")
    expect(across.page.locator("#app")).not_to_contain_text(hostage.name)
    expect(across.page.locator("#app")).not_to_contain_text(leader.name)


def test_public_talk_is_on_the_screen(party, phone):
    party.choose(variations=["public_talk"])
    party.start()
    party.seat(party.host, phone).audit("public-talk", "No whispering")


def test_a_new_leader_is_offered_the_lead_and_the_old_one_cannot_be(party, phone):
    party.choose(variations=["new_leader"])
    party.start()
    old, me, *_ = party.room("A")
    party.exchange()
    new = next(guest for guest in party.roommates(me) if guest is not old)
    party.seat(me, phone).audit("new-leader", "Each room chooses a new leader")
    phone.tap(phone.player(old.name))
    expect(phone.button("Appoint as leader")).to_contain_text("led the last round")
    phone.tap("Close")
    phone.choose(phone.player(new.name), "Appoint as leader")
    expect(phone.prompt).to_contain_text(f"Waiting for {new.name} to take the lead")
    new.act("take_lead")
    expect(phone.prompt).to_contain_text("Waiting for a new leader in room B")


def test_the_opening_reveal_shows_its_order_and_whose_turn_it_is(party, phone):
    party.choose(variations=["opening_reveal"])
    party.start()
    first, second, me, *_ = room = party.room("A")
    party.seat(me, phone).audit("opening-order", "you are number 3")
    order = [f"{place}. {guest.name}" for place, guest in enumerate(room, start=1)]
    expect(phone.page.locator(".tile strong")).to_have_text(order)
    first.act("reveal", player=None, what="card")
    phone.audit("opening-wait", f"Waiting for {second.name} to reveal or pass")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{first.name} showed the room")
    second.act("pass")
    phone.tap("Reveal")
    expect(phone.button("Reveal")).to_have_count(0)
    assert first.view()["hand"]["seen"][str(me.id)] == [me.card]


def test_a_second_request_does_not_hide_what_the_first_showed(party, phone):
    party.start()
    me, first, second, *_ = party.room("A")
    party.seat(me, phone)
    second.act("ask", player=me.id, what="card")
    share(first, me)
    expect(phone.button("Hold to see")).to_be_in_viewport(ratio=1)
    phone.audit("request-and-secret", f"{second.name} asks to share")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{first.name} shared")
    phone.tap("Accept")
    expect(phone.prompt).to_contain_text("For your eyes only")
    with phone.holding("Hold to see") as peek:
        expect(peek.locator(".memo")).to_contain_text(f"{second.name} shared")
