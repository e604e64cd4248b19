"""Every screen, in the pseudo-language: no English is left, and no text is clipped."""

from functools import cache

import pytest

from tests.browser.pseudo_language import (
    before_the_game,
    changeover_route,
    evening_route,
    fewer_phones,
    hosts_computer,
    house_rules_route,
    in_the_game,
    languages_route,
    lesson_route,
    next_game_route,
    own_cards_route,
    planning_route,
    rooms_route,
    seats,
    secrets_route,
    site_route,
    voice_route,
)
from tests.browser.pseudo_language.reach import unreached
from tests.browser.pseudo_language.reader import Walk

ROUTES = [
    *before_the_game.ROUTES,
    *in_the_game.ROUTES,
    *own_cards_route.ROUTES,
    *planning_route.ROUTES,
    *rooms_route.ROUTES,
    *changeover_route.ROUTES,
    *languages_route.ROUTES,
    *lesson_route.ROUTES,
    *seats.ROUTES,
    *fewer_phones.ROUTES,
    *evening_route.ROUTES,
    *next_game_route.ROUTES,
    *secrets_route.ROUTES,
    *site_route.ROUTES,
    *hosts_computer.ROUTES,
    *house_rules_route.ROUTES,
    *voice_route.ROUTES,
]

LONG = "ŵ" * 30
NARROW = "width:60px;white-space:nowrap"
PLANTED = {
    "<p>Ada wins</p>": "has English",
    "<p>3 s</p>": "has English",
    '<p aria-label="Close">ŵ</p>': "has English",
    '<p title="Close">ŵ</p>': "has English",
    '<input placeholder="Name">': "has English",
    '<img alt="Bomb">': "has English",
    "<select><option>ŵ<option>Other</select>": "has English",
    f'<p style="{NARROW};overflow:hidden;text-overflow:ellipsis">{LONG}</p>': "cut at the side",
    f'<div style="{NARROW};overflow:hidden"><p><b>{LONG}</b></p></div>': "cut at the side",
    '<p style="height:1.5em;overflow:hidden">ŵ<br>ŵ</p>': "cut short",
    f'<button style="{NARROW}">{LONG}</button>': "sticks out of button",
    f'<input style="{NARROW}" placeholder="{LONG}">': "cut by input",
    '<p style="width:500px">ŵ</p>': "scrolls sideways",
}
PLANT = """(html) => {
  document.body.replaceChildren(document.querySelector("#app"));
  const planted = new DOMParser().parseFromString(html, "text/html").body.firstChild;
  document.body.append(planted);
}"""


@pytest.fixture(scope="module")
def walked(browser, server):
    """Walks each route once, whichever test is the first to ask."""

    @cache
    def walked(route):
        server.seed(route.__name__)
        walk = Walk(browser, server)
        try:
            route(walk)
        finally:
            for phone in walk.phones:
                phone.context.close()
        return walk

    return walked


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.__name__)
def test_no_english_and_no_clipped_text(walked, route):
    walk = walked(route)
    faults = [f"{screen}: {fault}" for fault, screen in walk.faults.items()]
    faults += [complaint for phone in walk.phones for complaint in phone.complaints]
    assert not faults, "\n".join(faults)


def test_the_routes_reach_every_component_and_catalogue(walked):
    walks = [walked(route) for route in ROUTES]
    texts = {text for walk in walks for text in walk.texts}
    missed = unreached(texts, {name for walk in walks for name in walk.classes})
    assert not missed, "\n".join(missed)


def test_what_a_route_leaves_out_is_noticed(walked):
    walk = walked(before_the_game.the_way_in)
    missed = unreached(walk.texts, walk.classes)
    assert "client/screens/Home.tsx" not in missed
    assert "client/screens/game/PowerSheet.tsx" in missed
    assert "src/tworooms/text/catalogues/en/screens/eyes.ftl" in missed


def test_planted_faults_are_found(browser, server):
    walk = Walk(browser, server)
    phone = walk.phone(bypass_csp=True).open()

    def faults():
        walk.faults.clear()
        phone.audit("planted", "Trust nobody")
        return "\n".join(walk.faults)

    assert faults() == ""
    for html, fault in PLANTED.items():
        phone.page.evaluate(PLANT, html)
        assert fault in faults(), html
    phone.page.evaluate("document.title = 'Lobby'; speechSynthesis.speak({ text: 'Time' })")
    assert '"Lobby" has English\n"Time" has English' in faults()
    phone.context.close()
