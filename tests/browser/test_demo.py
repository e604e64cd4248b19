"""The guided first game. The coach's lessons are checked in company that does as it is told."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party, Phone, Server
from tests.browser.harness.phone import LAPTOP
from tests.browser.harness.plots import skip_to_verdict

GOAL = "Red wins if the Bomber ends in the President's room, Blue if not."


def coach(phone):
    return phone.page.get_by_role("complementary", name="Coach")


def expect_tip(phone, words):
    expect(coach(phone)).to_contain_text(words)
    band, below = coach(phone).bounding_box(), phone.page.get_by_role("main").bounding_box()
    assert band["y"] + band["height"] <= below["y"]


def coached(party, guest, phone):
    entry = [f"tworooms.v1.coach.{party.code}", json.dumps({"done": [], "putOff": []})]
    phone.open().page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
    return party.seat(guest, phone)


def to_the_recap(party, phone):
    while "verdict" not in party.host.view()["game"]:
        party.exchange()
    skip_to_verdict(phone)
    phone.audit("coach-results", "The recap shows it all.")
    phone.tap("See the recap", "Close")


def test_the_coach_follows_what_the_player_has_done(server, phone):
    party = Party(server, players=8)
    party.host.act("set_remote", remote=True)
    party.choose(showing="colour")
    party.host.act("deal")
    me, (leader, friend, _) = party.host, party.roommates(party.host)
    coached(party, me, phone).audit("coach-dealt", "Press and hold your card")
    phone.read_card()
    expect_tip(phone, "Start the game!")
    phone.reload()
    expect_tip(phone, "Start the game!")
    phone.tap("Start the game")
    phone.audit("coach-leader", "Tap a name and appoint one.")
    phone.choose(phone.player(leader.name), "Appoint as leader")

    expect_tip(phone, "Find your team.")
    phone.choose(phone.player(friend.name), "Share colours")
    expect_tip(phone, "thinking it over")
    friend.act("decline", player=me.id)
    expect_tip(phone, "Find your team.")
    leader.act("ask", player=me.id, what="colour")
    phone.audit("coach-asked", "nobody has to share")
    phone.tap("Accept")
    phone.audit("coach-seen", "Friend or foe?")
    with phone.holding("Seen") as peek:
        expect(peek).to_contain_text(leader.name)

    expect_tip(phone, "hold them and slide up")
    me.act("bell")
    expect_tip(phone, "Watch who goes")
    leader.act("send", players=[friend.id])
    me.act("move_on", room="B" if me.room == "A" else "A")
    expect_tip(phone, "A majority can change the leader.")
    phone.choose(phone.player(me.name), "Vote for myself")
    phone.audit("coach-chat", "The bots listen, but may lie.")
    me.act("say", text="Send me", room=me.room)
    expect_tip(phone, "hold them and slide up")

    to_the_recap(party, phone)
    phone.audit("coach-farewell", "That's the game!")
    phone.tap("Play again")
    expect(phone.text("Hold to read your card")).to_be_visible()
    expect(coach(phone)).to_have_count(0)


def test_a_leader_with_a_power_is_told_of_both(server, phone):
    party = Party(server, players=6)
    party.host.act("set_remote", remote=True)
    party.choose("blue_usurper", "red_usurper")
    party.start()
    usurper = party.holder("red_usurper")
    party.roommates(usurper)[0].act("appoint", player=usurper.id)
    coached(party, usurper, phone).audit("coach-goal", GOAL)
    phone.read_card()
    for other in party.roommates(usurper):
        usurper.act("ask", player=other.id, what="card")
        other.act("decline", player=usurper.id)
    usurper.act("say", text="Hello", room=usurper.room)
    expect_tip(phone, "Your card has a power.")
    phone.tap("Power", "Close")
    expect_tip(phone, "You lead. Tick who should cross")
    phone.tap(phone.button("Hostage:").first)
    expect_tip(phone, "Look for the President")
    party.host.act("bell")
    phone.audit("coach-send", "tick a hostage and send them")


@pytest.mark.parametrize("reachable", [True, False], ids=["served", "loopback"])
def test_the_farewell_leads_to_a_real_game(browser, tmp_path, reachable):
    with Server(tmp_path, public_url=reachable) as server:
        party = Party(server, players=6)
        party.start()
        phone = Phone(browser, server.origin if reachable else f"http://127.0.0.1:{server.port}")
        to_the_recap(party, coached(party, party.host, phone))
        phone.tap("Host a real game")
        if reachable:
            expect(phone.button("Host a game")).to_be_visible()
        else:
            phone.audit("coach-real-game", "run the same command without")
        phone.context.close()


def test_the_demo_deals_a_coached_game_with_bots_and_chat(new_phone):
    laptop = new_phone(viewport=LAPTOP)
    laptop.open().tap("Try it with bots")
    laptop.audit("demo-laptop", GOAL)
    expect(laptop.page.get_by_role("complementary", name="Chat")).to_be_visible()
    laptop.tap("Start the game")
    expect_tip(laptop, f"{GOAL} Now hold “My card”.")
    expect(laptop.page.locator(".tile", has_text="bot")).to_have_count(3)

    laptop.tap("Dismiss the coach")
    laptop.reload()
    expect(laptop.clock).to_be_visible()
    laptop.page.wait_for_load_state("networkidle")
    expect(coach(laptop)).to_have_count(0)


def test_the_demo_never_takes_the_place_of_a_real_party(server, phone):
    def play_the_demo():
        phone.open().tap("Try it with bots")
        expect_tip(phone, GOAL)
        phone.tap("Dismiss the coach")
        phone.reload()
        expect(phone.button("Start the game")).to_be_visible()
        return phone.page.url.rsplit("/", 1)[1]

    demo = play_the_demo()
    expect(phone.open().button("Back to party")).to_contain_text(demo)
    party = Party(server)
    expect(party.seat(party.host, phone).text("Scan to join")).to_be_visible()
    play_the_demo()
    expect(phone.open().button("Back to party")).to_contain_text(party.code)
