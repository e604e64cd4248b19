"""Follows docs/adding-a-card.md in a copy of the package, and changes nothing else there."""

import json
import re
from typing import get_args

import pytest

from tests.cards.other_release import EXAMPLES, PAGE, OtherRelease
from tworooms.engine.objectives import Objective
from tworooms.engine.traits import Card, ShareEffect

READERS = """
import json
from tworooms.bots.smart.aims import aim_of_card
from tworooms.bots.smart.lore import lore_of
from tworooms.decks.plan import Choice
from tworooms.decks.planning import plan
from tworooms.text.language import ENGLISH
from tooling.reference import pages

planned = plan(Choice(cards=("biographer",)), 7)
aim = aim_of_card(lore_of(planned), "biographer", 1)
print(json.dumps({
    "problems": ENGLISH.plain(planned.problems),
    "one phone": ENGLISH.render(plan(planned.choice, 7, one_phone=True).problems[0].text),
    "bot": [sorted(aim.seeks), aim.pieces],
    "reference": "".join(pages().values()),
}))
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    release = OtherRelease(tmp_path_factory.mktemp("release"))
    (release.folder / "game.json").write_text(EXAMPLES["json"], encoding="utf-8")
    return release


def test_the_game_file_gives_what_it_expects(release):
    result = json.loads(release.python("-m", "tworooms", "replay", "game.json", "--json"))
    expected = json.loads(EXAMPLES["json"])["expect"]
    assert result["players"]["Ann"]["conditions"] == expected.pop("players")["Ann"]["conditions"]
    assert {key: result[key] for key in expected} == expected


def test_the_verdict_says_why_the_new_card_won(release):
    told = " ".join(release.python("-m", "tworooms", "replay", "game.json").split())
    reason = "Shared cards with the President. Ended in room A with the President."
    assert f"Bea (Biographer): {reason}" in told


def test_the_builder_one_phone_the_bots_and_the_reference_read_its_traits(release):
    read = json.loads(release.python("-c", READERS))
    assert read["problems"] == []
    assert read["one phone"].startswith("The Biographer needs the app to see each share")
    assert read["bot"] == [["president"], [1, "president"]]
    assert "| **Biographer** `biographer` | grey | medium | You win if" in read["reference"]


def test_the_page_names_every_trait_and_objective():
    kinds = {kind.__name__ for kind in (*get_args(Objective), *get_args(ShareEffect))}
    traits = set(Card.__struct_fields__) - {"colour", "written"}
    assert kinds | traits <= set(re.findall(r"`(\w+)[`(]", PAGE))
