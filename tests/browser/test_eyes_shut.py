"""A player who cannot look is told what happens, answers by gesture, and leaks nothing."""

from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.eyes_shut import asked, hears, listen, record, shut_eyes, swipe
from tests.browser.harness.network import Sockets
from tests.browser.harness.plots import deal_until, skip_to_verdict, start_together


def test_the_blind_player_learns_before_the_clock_and_plays_by_ear(server, phone):
    party = Party(server, players=9)
    party.choose("blue_blind", "red_blind", "zombie", edition="parlour", timing=[600, 600, 600])
    deal_until(
        party,
        lambda: (
            party.holder("blue_blind").room == party.holder("zombie").room
            and party.holder("blue_blind") is not party.host
        ),
    )
    me, zombie = party.holder("blue_blind"), party.holder("zombie")
    friend = next(guest for guest in party.roommates(me) if guest is not zombie)
    listen(phone)
    party.seat(me, phone)
    with phone.holding("Hold to read your card"):
        phone.audit("blind-card", "the phone guides you")
    phone.audit("blind-dealt", "Play with eyes shut")
    expect(phone.button("Play with eyes shut")).to_be_in_viewport(ratio=1)
    phone.tap("Play with eyes shut")
    phone.audit("eyes-lesson", "never a secret")
    phone.tap("Shut my eyes")
    phone.audit("eyes-shut", "Tap to hear the time")
    swipe(phone, "up")
    hears(phone, "That means yes")

    party.host.act("begin")
    hears(phone, "Round 1.")
    phone.page.touchscreen.tap(30, 600)
    hears(phone, f"Room {me.room}. Round 1.")

    friend.act("ask", player=me.id, what="card")
    hears(phone, f"{friend.name} asks to share cards")
    phone.audit("eyes-request", "Accept?")
    swipe(phone, "down")
    asked(phone, "Tap to hear")
    assert "asking" not in friend.view()["hand"]
    assert friend.view()["hand"]["seen"] == {}

    zombie.act("ask", player=me.id, what="card")
    asked(phone, zombie.name)
    swipe(phone, "up")
    hears(phone, "A secret of yours has changed")
    everything = record(phone, "said") + phone.page.locator("body").inner_text()
    assert not [word for word in ("zombie", "bitten", "blind") if word in everything.lower()]

    phone.page.mouse.move(180, 400)
    phone.page.mouse.down()
    expect(phone.page.locator(".pad")).to_have_count(0)
    phone.page.mouse.up()
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text("You were bitten!")


def test_the_opening_the_lead_and_hostages_by_keyboard(party, phone):
    party.choose(variations=["opening_reveal"])
    party.start()
    me, first, second, *_ = party.room("A")
    listen(phone)
    shut_eyes(party.seat(me, phone))
    keyboard = phone.page.keyboard
    hears(phone, "Show the room your card?")
    keyboard.press("ArrowUp")
    asked(phone, "Tap to hear")
    assert first.view()["hand"]["seen"][str(me.id)] == [me.card]
    for guest in party.guests:
        if guest is not me:
            guest.act("pass")

    me.act("appoint", player=first.id)
    first.act("offer_lead", player=me.id)
    hears(phone, f"{first.name} offers you the lead")
    keyboard.press("ArrowUp")
    asked(phone, f"Pick {first.name}")
    keyboard.press("ArrowDown")
    asked(phone, f"Pick {second.name}")
    keyboard.press("ArrowUp")
    asked(phone, "Tap to hear")
    party.host.act("bell")
    hears(phone, "Time's up.")
    asked(phone, f"Send {second.name} across?")
    keyboard.press("ArrowUp")
    asked(phone, "Tap to hear")
    keyboard.press("Space")
    hears(phone, "Room A. Round 1. Waiting for hostages from room B.")
    keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_without_a_voice_a_request_and_a_move_feel_different(party, phone):
    party.start()
    asker, *_, me = party.room("A")
    listen(phone, has_voice=False)
    party.seat(me, phone).tap("Menu", "Play with eyes shut")
    phone.tap(phone.text("Hear the sounds"))
    phone.audit("eyes-sounds", "This browser has no voice")
    phone.tap("A request", "Change rooms")
    request, move = record(phone, "felt").split("|")[:2]
    assert request != move
    phone.tap("Shut my eyes")

    asked(phone, "Tap to hear")
    asker.act("ask", player=me.id, what="card")
    expect(phone.page.locator(f'html[data-felt$="|{request}|"]')).to_be_attached()
    assert me in party.exchange()
    expect(phone.page.locator(f'html[data-felt$="|{move}|"]')).to_be_attached()

    phone.reload()
    asked(phone, "Go to room B")
    # Not a swipe: Chromium takes a tap that follows one closely for the end of a fling.
    phone.page.keyboard.press("ArrowUp")
    asked(phone, "Tap to hear")
    phone.tap("Leave")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_a_refusal_keeps_its_reason_and_the_end_opens_the_eyes(server, phone):
    party = Party(server, players=6)
    party.choose("blue_shy_guy", "red_shy_guy")
    me, asker = start_together(party, "blue_shy_guy", "bomber")
    listen(phone)
    shut_eyes(party.seat(me, phone))
    asker.act("ask", player=me.id, what="card")
    asked(phone, "Accept?")
    swipe(phone, "up")
    hears(phone, "That did not go through")
    assert "shy" not in (record(phone, "said") + phone.page.locator("body").inner_text()).lower()

    for _ in range(3):
        party.exchange()
    hears(phone, "Open your eyes")
    skip_to_verdict(phone)


def test_a_yes_to_colours_gives_no_card(party, phone):
    party.choose(showing="colour")
    party.start()
    asker, *_, me = party.room("A")
    listen(phone)
    sockets = Sockets(phone)
    shut_eyes(party.seat(me, phone))
    asker.act("ask", player=me.id, what="colour")
    asked(phone, "share colours")
    sockets.deaden()
    asker.act("ask", player=me.id, what="card")
    phone.page.keyboard.press("ArrowUp")
    sockets.close_the_dead()
    hears(phone, "That did not go through.")
    assert asker.view()["hand"]["seen"] == {}
