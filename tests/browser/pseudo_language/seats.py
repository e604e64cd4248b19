"""Routes through a seat without a phone, and from one game to the next."""

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.lending import (
    add_guest,
    hand_back,
    lend,
    listed,
    phones_near,
    type_secret,
)
from tests.browser.harness.plots import skip_to_verdict


def a_guest_with_no_phone(walk):
    walk.verbatim.add("Gus")
    party = Party(walk.server)
    host = party.seat(party.host, walk.phone())
    host.tap("Add a guest with no phone")
    host.audit("add-guest", "They choose a short secret")
    host.field("Their name").fill("Zed")
    host.tap("Next")
    host.audit("choose-secret", "choose a secret")
    type_secret(host)
    host.audit("repeat-secret", "Type it once more")
    host.tap("Close")
    gus = add_guest(party, "Gus")
    party.host.act("deal")
    host.audit("lending-deal", "must borrow one")
    party.host.act("begin")

    owner = next(guest for guest in phones_near(party, gus) if guest is not party.host)
    phone = party.seat(owner, walk.phone())
    phone.tap("Menu", "Lend this phone")
    phone.audit("lend-to-whom", "Lend it to whom?")
    phone.visit("Someone whose battery is dead", "whose-battery", "Whose battery is dead?")
    phone.tap("Menu", "Lend this phone", listed(phone, "Gus"))
    type_secret(phone, "0000")
    phone.audit("wrong-secret", "That is not the secret")
    type_secret(phone)
    phone.audit("wrong-guesses", "Was that you?")
    phone.tap("Carry on")
    phone.audit("lent", "Hand back to")
    hand_back(phone)
    owner.act("appoint", player=gus)
    party.host.act("bell")
    phone.audit("lending-send", "(no phone) to send hostages")
    lend(phone, "Gus", "Lend phone")
    phone.page.go_back()
    phone.audit("give-back", "Give this phone back to")


def a_hostage_with_no_phone(walk):
    walk.verbatim.add("Gus")
    party = Party(walk.server)
    gus = add_guest(party, "Gus")
    party.start()
    leader, other, *_ = phones_near(party, gus)
    far = "B" if leader.room == "A" else "A"
    phone = party.seat(leader, walk.phone())
    other.act("appoint", player=leader.id)
    phone.text("1 of 3").wait_for()
    party.host.act("bell")
    leader.act("send", players=[gus])
    party.host.act("move_on", room=far)
    phone.audit("tell-to-walk", "(no phone) to go to room")


def between_games(walk):
    party = Party(walk.server, players=8)
    host, guest = (party.seat(guest, walk.phone()) for guest in party.guests[:2])
    host.tap(host.player("Bruno"), "Make them the host")
    host.audit("make-host", "Make Bruno the host?")
    host.tap("Stay the host", "Close")
    host.visit("Deal", "absentees", "players are offline")
    party.guests[1].act("sit_out")
    party.host.act("set_forgetful", forgetful=True)
    guest.audit("sitting-out", "You're sitting out")
    guest.tap("Deal me in")
    expect(guest.text("You're in")).to_be_visible()
    party.choose("doctor", "engineer")
    party.start()
    for _ in range(3):
        party.exchange()
    skip_to_verdict(guest)
    party.host.act("deal")
    guest.audit("past-result", "A new game has been dealt")
    guest.tap("Go to it", "Menu")
    guest.audit("last-result", "Last game's result")


ROUTES = [a_guest_with_no_phone, a_hostage_with_no_phone, between_games]
