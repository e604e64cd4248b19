from playwright.sync_api import expect

from tests.browser.harness.network import OUTAGE, Sockets
from tests.browser.harness.plots import skip_to_verdict


def test_a_reload_keeps_the_seat_the_card_and_what_was_seen(party, phone):
    party.start()
    me, friend, *_ = party.room("A")
    friend.act("reveal", player=me.id, what="card")
    card = party.seat(me, phone).read_card()
    phone.reload()
    assert (phone.read_card(), phone.room) == (card, "A")
    with phone.holding("Seen") as peek:
        expect(peek).to_contain_text(friend.name)
    phone.open().tap(f"Back to party {party.code}")
    expect(phone.player(me.name)).to_contain_text("you")


def test_a_hostage_who_was_gone_is_told_to_move_until_they_have(party, phone):
    party.start()
    party.seat(party.room("A")[-1], phone).open("about:blank")
    party.exchange()
    phone.open(f"/{party.code}")
    expect(phone.text("Go to room B")).to_be_visible()
    phone.reload()
    phone.tap("I'm in room B")
    phone.reload()
    assert phone.room == "B"
    expect(phone.text("Go to room B")).to_be_hidden()


def test_a_reload_in_any_phase_needs_no_tap(party, phone):
    def reload_and_find(words):
        expect(phone.text(words)).to_be_visible()
        phone.reload()
        expect(phone.text(words)).to_be_visible()

    party.seat(party.host, phone)
    reload_and_find("you · host")
    party.host.act("deal")
    reload_and_find(f"Go to room {party.host.room}")
    party.host.act("begin")
    party.host.act("pause")
    reload_and_find("Paused.")
    party.host.act("resume")
    party.exchange()
    party.exchange()
    party.exchange()
    reload_and_find("your call" if party.host.card == "gambler" else "the final calls")
    party.host.act("move_on")
    skip_to_verdict(phone)
    reload_and_find("Same again")


def test_a_phone_that_slept_through_an_exchange_reconnects_as_it_wakes(party, phone):
    party.start()
    sockets = Sockets(phone)
    card = party.seat(party.room("A")[-1], phone).read_card()
    phone.sleep()
    sockets.deaden()
    party.exchange()
    before = sockets.opened
    phone.wake()
    assert sockets.opened > before
    phone.tap("I'm in room B")
    assert (phone.read_card(), phone.room) == (card, "B")


def test_a_phone_changes_network_and_its_tap_still_counts(party, phone):
    party.start()
    me, friend, *_ = party.room("A")
    sockets = Sockets(phone)
    phone.tolerate(OUTAGE)
    party.seat(me, phone).tap(phone.player(friend.name))
    phone.context.set_offline(True)
    sockets.deaden()
    phone.tap("Appoint as leader")
    expect(phone.text("Reconnecting")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.text(f"{friend.name} leads")).to_be_visible()


def test_a_phone_that_missed_a_new_deal_hides_the_old_card(party, phone):
    party.start()
    phone.tolerate(OUTAGE)
    sockets = Sockets(phone)
    party.seat(party.host, phone).read_card()
    phone.sleep()
    sockets.deaden()
    party.host.act("abandon")
    party.host.act("deal")
    phone.context.set_offline(True)
    phone.wake()
    with phone.holding("My card") as peek:
        expect(peek).to_have_text("Reconnecting…")
    phone.context.set_offline(False)
    expect(phone.button("Hold to read your card")).to_be_visible()
