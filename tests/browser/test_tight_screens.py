"""Every screen around a round, on screens that are short or sideways, and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.builder import Builder
from tests.browser.harness.fit import misfits_of
from tests.browser.harness.plots import seat_in_place
from tests.browser.harness.unrefereed import host_unrefereed

SIZES = {
    "large-text": (360, 640, "200%"),
    "sideways": (667, 300, "100%"),
    "tiny": (320, 454, "100%"),
    "short": (375, 553, "100%"),
    "usual": (360, 640, "100%"),
}

RESIZE_TEXT = """async (size) => {
  document.documentElement.style.fontSize = size;
  dispatchEvent(new Event("resize"));
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


@pytest.fixture
def fits(phone):
    """Tries the screen at every size, once it shows these words."""
    misfits = []

    def fits(screen, showing):
        expect(phone.text(showing)).to_be_visible()
        for size, (width, height, text) in SIZES.items():
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate(RESIZE_TEXT, text)
            if faults := misfits_of(phone.page):
                misfits.append(f"{screen}, {size}: {'; '.join(faults)}")
            phone.photograph(f"tight-{screen}-{size}")

    yield fits
    assert not misfits, "\n".join(misfits)


def test_the_way_in(party, phone, fits):
    phone.open()
    fits("home", "Trust nobody")
    phone.tap("How to play")
    fits("lesson", "1 of 6")
    phone.open(f"/{party.code}")
    fits("join", "You're invited")
    phone.enter_name("Zed", "Join")
    fits("lobby-guest", "8 players")
    party.seat(party.host, phone)
    fits("lobby", "8 players")
    phone.tap(phone.player("Bruno"))
    fits("member", "Remove from the party")
    phone.tap("Close", phone.page.get_by_role("button", name="President"))
    fits("card", "Blue wins if you live")


def test_the_builder(party, phone, fits):
    party.choose(rounds=5)
    builder = Builder.of(party, phone)
    fits("playsets", "Done")
    builder.offers.first.tap()
    phone.button("Close").wait_for()
    fits("playset", "Done")
    phone.tap("Close")
    for tab in ("Cards", "Settings", "Saved"):
        builder.tap(tab)
        fits(tab.lower(), "Done")


def test_the_menu(party, phone, fits):
    party.start()
    party.seat(party.host, phone).tap("Cards in this game")
    fits("deck", "President")
    phone.tap("Close", "Menu")
    fits("menu", "Ring the bell")
    for page, words in {
        "Manage players": "Mark away",
        "Who is where": "Scan to join",
        "Read my card without holding": "What I've seen",
    }.items():
        phone.tap(page)
        fits(page.split()[0].lower(), words)
        phone.tap("Close", "Menu")


def test_the_end(party, phone, fits):
    party.start()
    party.seat(party.exchange()[0], phone)
    fits("move", "Go to room B")
    party.exchange()
    party.exchange()
    seat_in_place(party, party.host, phone).button("Menu").wait_for()
    with phone.lingering():
        party.holder("gambler").act("call", answer="red")
        fits("boom", "Where is the Bomber?")
        phone.tap("Skip")
    fits("results", "Same again")
    phone.tap("See the recap")
    fits("recap", "The picture in words")
    phone.tap("Step by step")
    fits("timeline", "Next")


def test_the_timer(server, phone, fits):
    table = host_unrefereed(server, phone, "timer")
    fits("timer-set-up", "10 cards for 10 players")
    phone.tap("We have the cards")
    fits("timer-dealing", "Read this aloud")
    phone.tap("Start round 1")
    fits("timer-round", "Round 1 of 3")
    phone.tap("Pause")
    fits("timer-paused", "Paused")
    phone.tap("Resume")
    for number in (1, 2, 3):
        expect(phone.text(f"Round {number} of 3")).to_be_visible()
        table.act("bell")
        phone.tap("Ready in room A")
        if number == 1:
            fits("timer-parley", "Room A is ready")
        phone.tap("Ready in room B")
    for question in ("Bomber", "President"):
        expect(phone.text(f"Which room is the {question} in?")).to_be_visible()
        fits("timer-question", question)
        phone.page.get_by_role("radio", name="Room A").check()
        phone.tap("Next")
    fits("timer-outcome", "Undo last answer")


def test_one_phone(server, phone, fits):
    table = host_unrefereed(server, phone, "one_phone")
    fits("one-empty", "Type everyone's name")
    names = ["Ann", "Bartholomew", "Cy", "Di", "Ed", "Florence"]
    table.act("set_names", text=", ".join(names))
    table.act("deal")
    fits("one-pass", "Pass the phone to")
    for name in names:
        phone.tap(f"I am {name}")
        if name == "Ann":
            fits("one-look", "For the eyes of")
        with phone.holding("Hold to see your room"):
            pass
        phone.tap("Done, hide it")
    fits("one-rooms", "Go to your rooms")
    table.act("begin")
    fits("one-round", "Round 1 of 3")
    table.act("bell")
    for room in "AB":
        phone.tap(f"I lead room {room}")
        phone.topmost.locator(".option").first.tap()
        if room == "A":
            fits("one-hostages", "Who leaves room A?")
        phone.tap("Lock in")
    fits("one-moves", "They have moved")


def test_a_pane_says_that_it_scrolls_until_its_end(party, new_phone):
    party.start()
    phone = party.seat(party.host, new_phone(viewport={"width": 375, "height": 553}))
    phone.tap("Menu")
    pane = phone.page.locator(".sheet-body")
    arrow = "(pane) => getComputedStyle(pane, '::after').content"
    expect(pane).to_have_attribute("data-more", "")
    assert pane.evaluate(arrow) != "none"
    pane.evaluate("(pane) => pane.scrollTo(0, pane.scrollHeight)")
    expect(pane).not_to_have_attribute("data-more", "")
    assert pane.evaluate(arrow) == "none"
