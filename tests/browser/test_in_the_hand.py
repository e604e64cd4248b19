"""A share between strangers: find the person at a glance, and then one gesture each."""

import colorsys
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import share
from tests.browser.harness.slides import middle, pad, pressing, sliding

COUNT_GESTURES = """() => {
  window.gestures = 0;
  document.addEventListener("pointerdown", () => gestures++, { capture: true });
}"""
BADGES = """(badges) => Object.fromEntries(badges.map((badge) => [
  badge.textContent,
  [getComputedStyle(badge).backgroundColor, badge.querySelector("path").getAttribute("d")],
]))"""


def seated_pair(party, new_phone):
    party.start()
    guests = party.room("A")[:2]
    return guests, [party.seat(guest, new_phone()) for guest in guests]


def is_asking(guest):
    return "asking" in guest.view()["hand"]


def stop_time(phone):
    """Timers then fire only by `run_for`, so a finger rests for exactly as long as a test says."""
    phone.page.clock.install()
    phone.reload()
    phone.page.locator(".tile").first.tap(trial=True)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() + 1000") / 1000)


def flush(phone):
    """Actions go out in order, so a vote's arrival shows that no other is on its way."""
    # The click that follows a slide is swallowed until the next timer, which has yet to run.
    phone.page.clock.run_for(1)
    phone.page.clock.resume()
    phone.player(phone.name).press("Enter")
    phone.button("Vote for myself").press("Enter")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_each_of_a_rooms_fourteen_is_reached_without_scrolling(server, phone):
    party = Party(server, players=28)
    party.choose("blue_agent", "red_agent")
    party.start()
    me, *others = party.room("A")
    others[0].act("appoint", player=me.id)
    others[-1].act("ask", player=me.id, what="card")
    party.seat(me, phone).audit("room-of-fourteen", "asks to share")
    others[-1].act("withdraw")
    badges = phone.page.locator(".roster .badge")
    expect(badges).to_have_text([str(id) for id in sorted(guest.id for guest in (me, *others))])
    assert len(others) == 13

    for other in others:
        tile = phone.player(other.name)
        expect(tile).to_be_in_viewport(ratio=1)
        with sliding(phone, other.name, "Share cards"):
            expect(tile).to_contain_text("asked")
            other.act("accept", player=me.id)
            expect(phone.peek).to_contain_text(f"{other.name} shared")
        expect(tile.get_by_role("img", name="You have shared cards")).to_be_visible()
    assert phone.page.locator(".play-body").evaluate("pane => pane.scrollTop + scrollY") == 0


def test_a_room_of_fifteen_fits_beside_a_request(server, phone):
    party = Party(server, players=30)
    party.start()
    me, other, *_ = party.room("A")
    other.act("appoint", player=me.id)
    share(me, other)
    other.act("ask", player=me.id, what="card")
    party.seat(me, phone).audit("room-of-fifteen", "asks to share")
    expect(phone.page.locator(".tile")).to_have_count(15)
    pane = phone.page.locator(".play-body")
    assert pane.evaluate("pane => pane.scrollHeight <= pane.clientHeight")


def test_a_badge_is_the_same_on_every_screen_and_in_every_game(server, new_phone):
    party = Party(server, players=30)
    known = {}
    phones = [party.seat(guest, new_phone()) for guest in party.guests[:3]]
    for _ in range(2):
        party.start()
        for guest, phone in zip(party.guests, phones, strict=False):
            expect(phone.page.locator(".roster .badge")).to_have_count(15)
            own = phone.page.locator(".own-badge")
            expect(own).to_have_text(str(guest.id))
            assert own.bounding_box()["height"] >= 44
            for number, look in phone.page.locator(".badge").evaluate_all(BADGES).items():
                assert known.setdefault(number, look) == look
        party.host.act("abandon")
        for phone in phones:
            expect(phone.clock).to_have_count(0)

    assert len({tuple(look) for look in known.values()}) == len(known)
    for colour, _ in known.values():
        hue = 360 * colorsys.rgb_to_hsv(*map(int, re.findall(r"\d+", colour)))[0]
        assert 30 < hue < 70 or 275 < hue < 310, f"{colour} could pass for a team's"


def test_a_larger_room_is_entered_by_number_or_first_letter(server, phone):
    party = Party(server, players=60)
    party.start()
    me, *_, last = room = party.room("A")
    party.seat(me, phone).audit("room-of-thirty", "1 of 3")
    tiles, field = phone.page.locator(".tile"), phone.field("Find a name")
    expect(phone.player(last.name)).not_to_be_in_viewport()
    phone.tap(phone.button("From number").last)
    expect(phone.player(last.name)).to_be_in_viewport(ratio=1)

    field.fill(str(last.id))
    expect(tiles.locator("strong")).to_have_text([last.name])
    named = room[1].name
    field.fill(named[0].lower())
    expect(tiles.locator("strong")).to_have_text(
        [guest.name for guest in room if guest.name[0] == named[0]]
    )


def test_the_gestures_by_the_sheet_and_by_sliding(server, new_phone, record_property):
    """The sheet is the way that the first release had, and it stays for keyboards."""
    party = Party(server, players=12)
    (ann, bo), (asker, asked) = seated_pair(party, new_phone)
    third, fourth, *_ = party.room("A")[2:]
    third.act("appoint", player=ann.id)

    def gestures(play):
        for phone in (asker, asked):
            expect(phone.clock).to_be_visible()
            phone.page.evaluate("window.gestures = 0")
        play()
        return tuple(phone.page.evaluate("gestures") for phone in (asker, asked))

    def share_by_the_sheet():
        asker.choose(asker.player(bo.name), "Share cards")
        asked.tap("Accept")
        for phone in (asker, asked):
            with phone.holding("Hold to see") as peek:
                expect(peek.locator(".card")).to_be_visible()

    def share_by_sliding():
        with sliding(asker, bo.name, "Share cards"), pressing(asked, asked.button("Accept")):
            for phone in (asker, asked):
                expect(phone.peek.locator(".card")).to_be_visible()

    def vote_by_the_sheet():
        asked.choose(asked.player(third.name), "Vote for them")
        expect(asker.player(third.name)).to_contain_text("1/4 votes")

    def vote_by_sliding():
        with sliding(asked, fourth.name, "Vote"):
            expect(asker.player(fourth.name)).to_contain_text("1/4 votes")

    def send_two_hostages():
        party.host.act("bell")
        asker.tap(f"Hostage: {third.name}", f"Hostage: {fourth.name}", "Send")
        expect(asker.text("hostages are final")).to_be_visible()

    for phone in (asker, asked):
        phone.page.evaluate(COUNT_GESTURES)
    plays = share_by_the_sheet, share_by_sliding, vote_by_the_sheet, vote_by_sliding
    counts = {play.__name__: gestures(play) for play in (*plays, send_two_hostages)}
    record_property("gestures", counts)
    assert counts == {
        "share_by_the_sheet": (3, 2),
        "share_by_sliding": (1, 1),
        "vote_by_the_sheet": (0, 2),
        "vote_by_sliding": (0, 1),
        "send_two_hostages": (3, 0),
    }


def test_two_who_pick_each_other_need_no_acceptance(server, new_phone):
    party = Party(server, players=12)
    party.choose(showing="colour")
    _, (one, two) = seated_pair(party, new_phone)
    with sliding(one, two.name, "Share colours"):
        expect(one.prompt).to_contain_text("Keep holding")
        expect(one.peek).to_have_count(0)
        with sliding(two, one.name, "Share colours"):
            for phone in (one, two):
                expect(phone.peek.locator(".card")).to_have_text(re.compile("^(Red|Blue)$"))
        expect(two.peek).to_have_count(0)
        one.sleep()
        expect(one.peek).to_have_count(0)
    expect(two.player(one.name).get_by_role("img", name="You have shared colours")).to_be_visible()
    expect(two.page.locator("dialog, .card")).to_have_count(0)


def test_an_answer_that_comes_after_the_finger_has_gone_stays_covered(party, new_phone):
    (ann, bo), (phone, _) = seated_pair(party, new_phone)
    with sliding(phone, bo.name, "Share cards"):
        expect(phone.prompt).to_contain_text("Keep holding")
        party.room("A")[2].act("reveal", player=ann.id, what="card")
        expect(phone.button("Hold to see")).to_be_visible()
        expect(phone.peek).to_have_count(0)
    bo.act("accept", player=ann.id)
    expect(phone.prompt).to_contain_text("For your eyes only")
    expect(phone.page.locator(".card")).to_have_count(0)


def test_a_held_accept_takes_one_request_only(party, phone):
    party.start()
    me, first, second, *_ = party.room("A")
    party.seat(me, phone)
    first.act("ask", player=me.id, what="card")
    expect(phone.prompt).to_contain_text(first.name)
    second.act("ask", player=me.id, what="card")
    expect(phone.prompt).to_contain_text("(+1)")
    with pressing(phone, phone.button("Accept")):
        expect(phone.peek).to_contain_text(f"{first.name} shared")
    expect(phone.peek).to_have_count(0)
    phone.tap("Decline")
    expect(phone.button("Decline")).to_have_count(0)
    assert list(me.view()["hand"]["shared"]) == [str(first.id)]


def swipe_at_once(phone, finger, rest):
    finger.shift(down=-60)
    rest(1000)


def rest_and_roll(phone, finger, rest):
    rest(1000)
    expect(pad(phone, "Share cards")).to_be_visible()
    finger.shift(down=-24)
    rest(1000)


def rest_and_drag_across_the_pad(phone, finger, rest):
    rest(1000)
    for _ in range(6):
        finger.shift(down=-20)
        rest(100)
    rest(1000)


def lift_on_the_pad(phone, finger, rest):
    rest(1000)
    finger.move(middle(pad(phone, "Share cards")))
    expect(phone.page.locator(".dial .over")).to_be_visible()
    rest(100)


def rest_on_the_pad(phone, finger, rest):
    lift_on_the_pad(phone, finger, rest)
    rest(200)


@pytest.mark.parametrize(
    "way",
    [swipe_at_once, rest_and_roll, rest_and_drag_across_the_pad, lift_on_the_pad, rest_on_the_pad],
)
def test_only_a_finger_that_rests_twice_gives_a_card(party, phone, way):
    party.start()
    me, *_, other = party.room("A")
    other.act("ask", player=me.id, what="card")
    stop_time(party.seat(me, phone))
    with pressing(phone, phone.player(other.name)) as finger:
        way(phone, finger, phone.page.clock.run_for)
    flush(phone)
    assert is_asking(other) == (way is not rest_on_the_pad)


@pytest.mark.parametrize("pixels", [12, 25])
def test_a_thumb_that_drags_over_accept_gives_nothing(party, phone, pixels):
    party.start()
    me, other, *_ = party.room("A")
    other.act("ask", player=me.id, what="card")
    stop_time(party.seat(me, phone))
    with pressing(phone, phone.button("Accept")) as finger:
        finger.shift(right=-pixels)
        phone.page.clock.run_for(1000)
    flush(phone)
    assert is_asking(other)


def test_a_list_that_scrolls_stands_still_under_the_pads(server, phone):
    party = Party(server, players=50)
    party.start()
    me, *others = party.room("A")
    party.seat(me, phone)
    pane = phone.page.locator(".play-body")
    with sliding(phone, others[6].name, "Share cards"):
        expect(phone.prompt).to_contain_text(f"Waiting for {others[6].name}")
    assert pane.evaluate("pane => pane.scrollTop") == 0


@pytest.mark.parametrize("pixels", [-60, 60])
def test_a_scroll_that_starts_and_ends_with_a_pause_gives_nothing(server, phone, pixels):
    party = Party(server, players=40)
    party.choose(showing="colour")
    party.start()
    me, *others = party.room("A")
    others[6].act("ask", player=me.id, what="card" if pixels < 0 else "colour")
    stop_time(party.seat(me, phone))
    with pressing(phone, phone.player(others[6].name)) as finger:
        phone.page.clock.run_for(1000)
        expect(pad(phone, "Share cards")).to_be_visible()
        finger.shift(right=15, down=pixels)
        phone.page.clock.run_for(1000)
    flush(phone)
    assert is_asking(others[6])


def test_a_name_stays_alive_when_its_owner_picks_you(party, new_phone):
    party.start()
    me, other, *_ = party.room("A")
    phone = party.seat(me, new_phone(sees_at_once=False))
    tile = phone.player(other.name)
    tile.tap(trial=True)
    tile.evaluate("""(tile) => new MutationObserver(() => window.shielded = true)
      .observe(tile, { attributeFilter: ["data-unseen"] })""")
    other.act("ask", player=me.id, what="card")
    expect(tile).to_contain_text("asks you")
    with sliding(phone, other.name, "Share cards"):
        expect(phone.peek).to_contain_text(f"{other.name} shared")
    assert not phone.page.evaluate("window.shielded")


def test_the_pads_are_the_same_for_every_card(server, phone):
    party = Party(server, players=12)
    party.choose("blue_shy_guy", "red_shy_guy", "blue_coy_boy", "red_coy_boy", timing="untimed")
    party.start()
    for guest in party.guests:
        other = party.roommates(guest)[0]
        party.seat(guest, phone)
        with pressing(phone, phone.player(other.name)) as finger:
            pads = phone.page.locator(".dial b")
            expect(pads).to_have_text(["Share cards", "Share colours", "Appoint"])
            finger.shift(right=-20)
    shy = party.holder("blue_shy_guy")
    with sliding(party.seat(shy, phone), party.roommates(shy)[0].name, "Share cards"):
        expect(phone.text(shy.view()["can"]["ask_card"]["why"])).to_be_visible()
    assert not is_asking(shy)


def test_a_mouse_slides_too(party, new_phone):
    party.start()
    me, other, *_ = party.room("A")
    laptop = party.seat(me, new_phone(has_touch=False, viewport={"width": 1280, "height": 760}))
    laptop.player(other.name).hover()
    laptop.page.mouse.down()
    expect(pad(laptop, "Appoint")).to_be_visible()
    laptop.page.mouse.move(**middle(pad(laptop, "Appoint")))
    expect(laptop.text(f"{other.name} leads")).to_be_visible()
    laptop.page.mouse.up()
    expect(laptop.page.locator("dialog")).to_have_count(0)


def test_a_keyboard_shares_through_the_sheet(party, new_phone):
    _, (asker, asked) = seated_pair(party, new_phone)
    asker.player(asked.name).press("Enter")
    asker.button("Share cards").press("Enter")
    asked.button("Accept").press("Enter")
    asked.button("Hold to see").focus()
    asked.page.keyboard.down("Space")
    expect(asked.peek).to_contain_text(f"{asker.name} shared")
    asked.page.keyboard.up("Space")
    expect(asked.peek).to_have_count(0)


def test_sliding_is_suggested_only_while_a_share_is_possible(party, phone):
    party.start()
    leader, me, *_ = party.room("A")
    me.act("appoint", player=leader.id)
    strip = party.seat(me, phone).page.locator(".news > p")
    expect(strip).to_contain_text("slide to share")
    party.host.act("pause")
    expect(strip).to_have_text("Find out who is on your side.")
    party.host.act("resume")
    expect(strip).to_contain_text("slide to share")
    party.host.act("bell")
    expect(strip).to_have_text("Find out who is on your side.")
