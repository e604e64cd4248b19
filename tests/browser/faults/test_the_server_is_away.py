import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.browser.harness import Party
from tests.browser.harness.network import OUTAGE, refuse_sockets
from tests.browser.harness.unrefereed import host_unrefereed

WAITING = "The game is waiting"


def test_a_restart_hides_the_card_and_then_puts_the_player_back(party, phone, server):
    party.start()
    me, friend, *_ = party.room("A")
    phone.tolerate(OUTAGE)
    card = party.seat(me, phone).read_card()
    phone.page.wait_for_load_state("networkidle")

    with server.down():
        phone.audit("reconnecting", "Reconnecting")
        with phone.holding("My card") as peek:
            expect(peek).to_have_text("Reconnecting…")

    expect(phone.text("Reconnecting")).to_be_hidden()
    assert (phone.read_card(), phone.room) == (card, "A")
    expect(phone.player(friend.name)).to_be_visible()


def test_a_reload_while_the_server_is_down_loses_nothing(party, phone, server):
    party.start()
    phone.tolerate(OUTAGE)
    card = party.seat(party.host, phone).read_card()
    with server.down(), pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        phone.reload()
    phone.page.wait_for_url("chrome-error://**")
    assert phone.open(f"/{party.code}").read_card() == card


def test_a_page_that_cannot_reach_the_game_keeps_knocking(party, phone):
    phone.tolerate(OUTAGE)
    refuse_sockets(phone)
    phone.page.route("**/api/**", lambda route: route.abort())
    party.seat(party.host, phone).audit("knocking", "Knocking…")
    expect(phone.text("same Wi-Fi as the host")).to_be_visible()
    phone.page.unroute("**/api/**")
    expect(phone.player("Ada")).to_contain_text("you")


def test_a_slow_demo_says_that_it_is_shuffling(phone):
    phone.context.add_init_script("window.fetch = () => new Promise(() => {});")
    phone.open("/?demo").audit("shuffling", "Shuffling…")


@pytest.mark.parametrize("cause", ["a blip", "an upgrade"])
def test_a_screen_that_fails_to_load_recovers_by_itself(party, phone, cause):
    def fail(route):
        route.abort() if cause == "a blip" else route.fulfill(status=404)

    phone.tolerate(f"{OUTAGE}|404|502|MIME")
    phone.page.route("**/assets/Game-*", fail)
    phone.page.route("**/api/time", lambda route: route.fulfill(status=502, body="Bad gateway"))
    expect(party.seat(party.host, phone).text("7 players")).to_be_visible()
    phone.page.evaluate("window.firstLoad = true")
    party.start()
    expect(phone.text("Still loading")).to_be_visible()
    for _ in range(2):
        phone.page.wait_for_event("request", lambda request: request.url.endswith("/api/time"))
    assert phone.page.evaluate("window.firstLoad"), "It reloaded into a proxy's error page."
    phone.page.unroute_all()
    expect(phone.button("My card")).to_be_visible()


def test_every_kind_of_screen_says_when_the_store_is_out_of_reach(party, server, new_phone):
    party.start()
    hostage = party.exchange()[0]
    lobby = Party(server)
    screens = {
        "join": new_phone().open(f"/{lobby.code}"),
        "lobby": lobby.seat(lobby.host, new_phone()),
        "move": party.seat(hostage, new_phone()),
        "room-screen": new_phone().open(f"/{party.code}/screen"),
        "timer": new_phone(),
    }
    host_unrefereed(server, screens["timer"], "timer")
    with closing(sqlite3.connect(server.store, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        for phone in screens.values():
            expect(phone.text(WAITING)).to_be_in_viewport(ratio=1)
        expect(screens["move"].page.get_by_role("dialog")).to_contain_text(WAITING)
        screens["move"].audit("stalled", WAITING)
    for phone in screens.values():
        expect(phone.text(WAITING)).to_be_hidden()
