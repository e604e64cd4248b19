"""A round on the screens that people really have: short, sideways, and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import seat_in_place
from tests.browser.harness.slides import sliding

SIZES = {
    "large-text": (360, 640, "200%"),
    "sideways": (667, 300, "100%"),
    "sideways-large-text": (667, 300, "200%"),
    "tiny": (320, 454, "100%"),
    "short": (375, 553, "100%"),
}
BROKEN_WORDS = """(part) => {
  const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}"""


def overlap(one, two):
    a, b = one.bounding_box(), two.bounding_box()
    sides = ("x", "width"), ("y", "height")
    return all(a[at] + 1 < b[at] + b[size] and b[at] + 1 < a[at] + a[size] for at, size in sides)


@pytest.mark.parametrize("size", SIZES)
def test_the_clock_the_card_and_a_request_stay_in_sight(server, new_phone, size):
    width, height, text = SIZES[size]
    party = Party(server, players=28)
    party.choose("blue_agent", "red_agent")
    me = party.host
    me.act("deal")
    asker, *_, last = party.roommates(me)
    phone = party.seat(me, new_phone(viewport={"width": width, "height": height}))
    phone.page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
    phone.audit(f"{size}-dealt", "Go to room")
    for part in (phone.page.locator(".dealt-card .card-back"), phone.button("Start the game")):
        expect(part).to_be_in_viewport(ratio=1)

    me.act("begin")
    asker.act("appoint", player=me.id)
    asker.act("ask", player=me.id, what="colour")
    phone.audit(f"{size}-request", "asks to share")
    head = [phone.clock, phone.page.locator(".round"), phone.button("Cards in this game")]
    request = [phone.prompt.locator("p"), phone.button("Decline"), phone.button("Accept")]
    dock = [phone.button(label) for label in ("My card", "Seen", "Show", "Power")]
    parts = [*head, *request, *dock, phone.page.locator(".play-body")]
    for place, part in enumerate(parts):
        expect(part).to_be_in_viewport(ratio=0.99)
        assert not any(overlap(part, earlier) for earlier in parts[:place]), part
    assert phone.page.locator(".thumb-zone").evaluate(BROKEN_WORDS) == []

    phone.tap("Decline")
    with sliding(phone, last.name, "Share cards"):
        expect(phone.prompt).to_contain_text("Waiting for")
        last.act("accept", player=me.id)
        expect(phone.peek.locator(".card-name")).to_be_in_viewport(ratio=1)
        phone.photograph(f"{size}-answer")


def test_a_call_has_the_middle_of_the_screen(server, phone):
    party = Party(server, players=14)
    party.choose("sniper", "target", "decoy", "intern")
    party.start()
    for _ in range(3):
        party.exchange()
    seat_in_place(party, party.holder("sniper"), phone).audit("call-list", "the Target?")
    assert phone.page.locator(".play-body").bounding_box()["height"] > 400


def test_an_untimed_leader_hears_that_the_other_room_waits(party, phone):
    party.choose(timing="untimed")
    party.start()
    (leader, other, *_), (me, friend, *_) = party.room("A"), party.room("B")
    other.act("appoint", player=leader.id)
    friend.act("appoint", player=me.id)
    expect(party.seat(me, phone).prompt).to_contain_text("Hold a name")
    leader.act("send", players=[other.id])
    phone.audit("other-room-waits", "The other room is waiting.")


def test_the_host_can_step_in_during_a_pause(party, phone):
    party.start()
    party.host.act("bell")
    party.host.act("pause")
    party.seat(party.host, phone).audit("paused-wait", "Paused.")
    phone.tap("Step in")
    expect(phone.button("Move room A on")).to_be_visible()
