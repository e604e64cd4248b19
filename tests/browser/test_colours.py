"""A browser that repaints pages leaves this one readable."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness.audit import SETTLE
from tests.browser.harness.builder import Builder
from tests.browser.harness.unrefereed import host_unrefereed

LUMINANCE = (0.2126, 0.7152, 0.0722)
LINEAR = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]

# With the middle of each word's box, in the picture's pixels.
WORDS_IN_SIGHT = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), words = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, word = /[\\p{L}\\d]+/u.exec(text.data), range = new Range();
    if (!word || text.parentElement.closest(".spoken")) continue;
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const { left, top, right, bottom, height } = range.getBoundingClientRect();
    const box = [left, top + height / 4, right, bottom - height / 4];
    const shows = [box[1], box[3]].every((y) =>
      document.elementFromPoint((left + right) / 2, y) === text.parentElement);
    if (shows) words.push([word[0], box.map((side) => Math.round(side * devicePixelRatio))]);
  }
  return words;
}"""


def picture_of(part):
    return Image.open(BytesIO(part.screenshot(animations="disabled"))).convert("RGB")


def contrast_in(picture):
    """Between its darkest pixel and its lightest, as WCAG reckons it."""
    lights = [
        sum(share * LINEAR[value] for share, value in zip(LUMINANCE, colour, strict=True))
        for _, colour in picture.getcolors(picture.width * picture.height)
    ]
    return (max(lights) + 0.05) / (min(lights) + 0.05)


def assert_readable(phone, screen, showing):
    expect(phone.text(showing)).to_be_visible()
    phone.page.evaluate(SETTLE)
    words = phone.page.evaluate(WORDS_IN_SIGHT)
    picture = picture_of(phone.page)
    phone.photograph(f"darkened-{screen}")
    assert words
    assert [word for word, box in words if contrast_in(picture.crop(box)) < 4.5] == [], screen


def be_asked(party, phone):
    party.start()
    party.roommates(party.host)[0].act("ask", player=party.host.id, what="card")
    party.seat(party.host, phone)


@pytest.mark.parametrize("preferred", ["light", "dark"])
def test_an_automatic_dark_theme_leaves_every_word_readable(server, party, new_phone, preferred):
    phone = new_phone(color_scheme=preferred, device_scale_factor=2).open()
    chrome = phone.context.new_cdp_session(phone.page)
    chrome.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert_readable(phone, "home", "Trust nobody")
    assert_readable(party.seat(party.host, phone), "lobby", "Scan to join")
    Builder(party.host, phone, "Cards")
    assert_readable(phone, "builder", "Agoraphobe")
    be_asked(party, phone)
    assert_readable(phone, "request", "asks to share")
    party.host.act("pause")
    assert_readable(phone, "paused", "Paused.")
    party.host.act("resume")
    for hostage in party.exchange():
        assert_readable(party.seat(hostage, phone), f"move-{hostage.room}", "Go to room")
    table = host_unrefereed(server, phone, "timer")
    for command in ("deal", "begin", "bell"):
        table.act(command)
    phone.reload()
    assert_readable(phone, "timer", "Ready in room B")


def test_in_forced_colours_controls_have_edges_and_cards_keep_their_colour(party, new_phone):
    phone = new_phone(forced_colors="active")
    builder = Builder.of(party, phone, "Cards")
    edge = "(control) => parseFloat(getComputedStyle(control).borderTopWidth)"
    assert builder.button("Cards").evaluate(edge) > builder.button("Saved").evaluate(edge) > 0
    phone.photograph("forced-builder")

    be_asked(party, phone)
    accept = picture_of(phone.button("Accept")).convert("L")
    darkest, lightest = accept.getextrema()
    assert lightest - darkest > 200
    assert accept.getpixel((accept.width // 2, 0)) != accept.getpixel((accept.width // 2, 3))
    phone.photograph("forced-request")
    with phone.holding("My card") as peek:
        mark = picture_of(peek.locator(".colour-mark").first)
        phone.photograph("forced-card")
    red, _, blue = mark.getpixel((8, mark.height // 2))
    assert red != blue
