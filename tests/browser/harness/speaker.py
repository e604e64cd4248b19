"""A phone in any language, which is told what to tap by a message's key."""

import re
from functools import cache

from fluent.runtime import FluentBundle, FluentResource
from playwright.sync_api import Locator, expect

from tests.browser.harness.phone import Phone
from tworooms.text.language import CATALOGUES, language_for, languages
from tworooms.text.pseudo import PSEUDO_TAG

OFFERED = [each.tag for each in languages().values() if each.tag != PSEUDO_TAG]
ANYTHING = "\0"


@cache
def _screens(tag: str) -> FluentBundle:
    rooms = {"ROOM": lambda *_: ANYTHING, "NAMED": lambda _: "no"}
    bundle = FluentBundle([tag], rooms, use_isolating=False)
    for file in CATALOGUES.joinpath(tag, "screens").iterdir():
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


def words(tag: str, key: str, **arguments: object) -> re.Pattern[str]:
    """Matches text that starts with the message. A name or a room may be any."""
    bundle = _screens(tag)
    given = {"name": ANYTHING, "room": ANYTHING, **arguments}
    text, errors = bundle.format_pattern(bundle.get_message(key).value, given)
    assert not errors, errors
    parts = [part.split() for part in re.sub("</?[a-z]+>", " ", str(text)).split(ANYTHING)]
    pattern = ".*".join(r"\s*".join(map(re.escape, part)) for part in parts)
    return re.compile("^" + pattern.replace("/", r"\/"))


class Speaker(Phone):
    def __init__(self, *where: object, locale: str = "en", **options: object) -> None:
        super().__init__(*where, locale=locale, **options)
        self.tag = language_for(locale).tag

    def saying(self, key: str, **arguments: object) -> Locator:
        return self.page.get_by_text(words(self.tag, key, **arguments)).filter(visible=True).first

    def button(self, label: str) -> Locator:
        return self.topmost.get_by_role("button", name=words(self.tag, label)).first

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(words(self.tag, label))

    def join(self, code: str, name: str) -> None:
        self.name = name
        self.open(f"/{code}").field("common_your_name").fill(name)
        self.tap("joining_join")
        expect(self.button("common_menu")).to_be_visible()

    def pick(self, tag: str) -> None:
        """Taps a language in the open list, and waits until the page is in it."""
        self.tap(self.topmost.get_by_role("button", name=words(tag, "languages_own_name")))
        expect(self.page.locator("html")).to_have_attribute("lang", tag)
        self.tag = tag
