"""Plays the examples of docs/adding-a-card.md."""

import re
from dataclasses import replace

import pytest

from tests.files.tables import BLUE_WINS, LEADERS, game, play, share, step
from tooling.reference import DOCS
from tworooms.cards.catalogue import EDITIONS, STANDARD


@pytest.fixture
def page():
    names = {}
    text = (DOCS / "adding-a-card.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, names)
    return names


@pytest.fixture
def play_with(monkeypatch):
    def played(card, steps):
        edition = replace(STANDARD, cards={**STANDARD.cards, card.id: card})
        monkeypatch.setitem(EDITIONS, "standard", edition)
        replayed = play(game(steps, a=card.id))
        assert replayed.refused == {}
        results = replayed.game.verdict.results
        return {player.name: results[id] for id, player in replayed.game.players.items()}

    return played


def test_the_new_card_wins_and_leaves_its_mark(page, play_with):
    results = play_with(page["BIOGRAPHER"], [*LEADERS, *share("biographer", "Ann"), *BLUE_WINS])
    assert results["biographer"].won
    assert results["Ann"].conditions == ("foolish",)


def test_the_new_card_loses_with_a_reason(page, play_with):
    result = play_with(page["BIOGRAPHER"], [*LEADERS, *BLUE_WINS])["biographer"]
    assert not result.won
    assert "never shared cards with the president" in result.reason.lower()


def test_a_plain_function_is_an_objective(page, play_with):
    card = replace(page["BIOGRAPHER"], objective=page["never_led"])
    assert play_with(card, [*LEADERS, *BLUE_WINS])["biographer"].won
    leads_for_a_moment = [
        step("Pat", "appoint", player="biographer"),
        step("biographer", "offer_lead", player="Lea"),
        step("Lea", "take_lead"),
        LEADERS[1],
    ]
    assert not play_with(card, [*leads_for_a_moment, *BLUE_WINS])["biographer"].won
