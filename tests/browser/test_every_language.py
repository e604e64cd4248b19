"""The main screens on the narrowest phone, in each language: no text is cut, and no word split."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.audit import SETTLE, SIDEWAYS
from tests.browser.harness.phone import NARROW
from tests.browser.harness.plots import deal_until, share, skip_to_verdict
from tests.browser.harness.speaker import OFFERED, Speaker
from tests.browser.pseudo_language.reader import READ
from tooling import programs

# Chinese and Japanese may break between any two characters.
SPLIT_WORDS = r"""() => {
  const WORD = /[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]]{2,}/gv;
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const split = [];
  for (let node; node = nodes.nextNode();) {
    const element = node.parentElement;
    if (element.closest(".spoken") || !element.checkVisibility()) continue;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      // The hyphen that ends the line above counts as part of the next letter.
      range.setStart(node, node.data[index - 1] === "\xad" ? index + 1 : index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
      if (rest.some(({ top }) => top > first.top + first.height / 2)) {
        split.push(`"${word}" is split in ${[element.localName, ...element.classList].join(".")}`);
      }
    }
  }
  return split;
}"""
FAULTS = f"""async () => {{
  await ({SETTLE})();
  const sideways = {SIDEWAYS} ? ["The page scrolls sideways"] : [];
  return [...({READ})().clipped, ...({SPLIT_WORDS})(), ...sideways];
}}"""


class Phones(list):
    """A phone for each language, all on the same screen."""

    def __init__(self, new_phone, tags):
        super().__init__(new_phone(Speaker, locale=tag, viewport=NARROW) for tag in tags)
        # Each with the first screen that had it.
        self.faults = {}

    def tap(self, *keys):
        for phone in self:
            phone.tap(*keys)

    def look(self, screen, showing):
        for phone in self:
            self.look_at(phone, screen, showing)

    def look_at(self, phone, screen, showing):
        """`showing` is a selector or a message's key."""
        sign = phone.page.locator(showing).first if "." in showing else phone.saying(showing)
        expect(sign).to_be_visible()
        for fault in phone.page.evaluate(FAULTS):
            self.faults.setdefault((phone.tag, fault), screen)
        phone.photograph(f"{phone.tag}-{screen}")


def the_way_in(phones, party):
    for phone in phones:
        phones.look_at(phone.open(), "home", "home_host")
        phones.look_at(phone.open(f"/{party.code}"), "join", "joining_join")
        phones.look_at(party.seat(party.host, phone), "lobby", ".mini-card")
    phones.tap("builder_title")
    phones.look("playsets", ".offer-title")
    phones.tap("builder_settings")
    phones.look("settings", "builder_edition")
    phones.tap("builder_cards")
    phones.look("cards", ".filters")
    phones.tap("builder_done")
    party.host.act("teach", page=1)
    phones.look("lesson", ".lesson-words")


def a_round(phones, party):
    me = party.host
    deal_until(party, lambda: me.card.endswith("team"))
    friend, other, *_ = party.roommates(me)
    phones.look("dealt", "game_hold_to_read")
    for phone in phones:
        with phone.holding("game_hold_to_read"):
            phones.look_at(phone, "card", ".card-name")
    me.act("begin")
    share(friend, other)
    friend.act("appoint", player=me.id)
    other.act("vote", player=friend.id)
    friend.act("ask", player=me.id, what="colour")
    phones.look("round", "game_decline")
    name = other.name
    for phone in phones:
        phone.tap(phone.player(name))
    phones.look("player", "game_share_cards")
    phones.tap("common_close", "common_menu")
    phones.look("menu", "game_abandon_game")
    phones.tap("common_close", "chat_panel_open")
    friend.act("say_phrase", phrase="lying", player=other.id, face="red", room=me.room)
    phones.look("chat", ".line .said")
    phones.tap("phrasebook_title")
    phones.look("phrases", ".phrase-blanks")
    phones.tap("common_close", "chat_panel_fold")
    me.act("bell")
    for phone in phones:
        expect(phone.page.locator(".bell")).to_have_count(0)
    phones.look("exchange", ".tick")


def the_end(phones, party):
    party.host.act("move_on", room="A")
    party.host.act("move_on", room="B")
    for _ in range(2):
        party.exchange()
    for phone in phones:
        skip_to_verdict(phone)
    phones.look("results", ".results .people")
    phones.tap("recap_screen_see")
    phones.look("recap", ".paths")
    phones.tap("recap_screen_steps")
    phones.look("steps", ".stepper")
    party.start()
    for phone in phones:
        phones.look_at(phone.open(f"/{party.code}/screen"), "room-screen", ".fitted bdi")


# The phones share a seat, which takes only so many.
@pytest.mark.parametrize("tags", [OFFERED[:5], OFFERED[5:]], ids="+".join)
@pytest.mark.needs(programs.CJK_FONTS)
def test_the_main_screens_fit_in_every_language(server, new_phone, tags):
    party = Party(server, players=12)
    party.host.act("set_remote", remote=True)
    party.choose("doctor", "engineer", "blue_negotiator", "red_negotiator")
    phones = Phones(new_phone, tags)
    try:
        for part in (the_way_in, a_round, the_end):
            part(phones, party)
    finally:
        faults = [f"{tag} {screen}: {fault}" for (tag, fault), screen in phones.faults.items()]
        print("\n".join(sorted(faults)))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize(
    ("text", "split"),
    [
        ("Geiselaustausch", True),
        ("заложниками", True),
        ("인질을교환합니다", True),
        ("Wer ist wo", False),
        ("Gei\N{SOFT HYPHEN}sel\N{SOFT HYPHEN}aus\N{SOFT HYPHEN}tau\N{SOFT HYPHEN}sche", False),
        ("リーダーが人質を選びます", False),
    ],
)
def test_a_split_word_is_found(browser, text, split):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f'<p style="width:3em;overflow-wrap:anywhere">{text}</p>')
        assert bool(page.evaluate(SPLIT_WORDS)) == split
