"""The engine knows traits, and no card: not in a string, a name or a comment."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.engine.staged_game import StagedGame
from tworooms import engine
from tworooms.cards.catalogue import EDITIONS, STANDARD
from tworooms.engine.traits import Contagion, Treats

SOURCES = sorted(Path(engine.__file__).parent.rglob("*.py"))
CARDS = {id for edition in EDITIONS.values() for id in edition.cards}
KINDS = {re.sub("^(blue|red)_(?!team)", "", id) for id in CARDS}
LORE = {"sober", "bite", "bitten", "vip"}
CONDITIONS = {"blind", "paranoid"}
PLAIN_WORDS = {"target", "survivor"}
STORED_NAMES = {
    "terms.py": '    "zombie",\n',
    "settings.py": 'name="sober"|sober = property|odd_card: CardId = "gambler"',
}


def cards_named(source):
    words = " ".join(re.findall("[A-Z]?[a-z0-9]+|[A-Z0-9]+(?![a-z])", source)).lower()
    telling = (KINDS | LORE) - CONDITIONS - PLAIN_WORDS
    named = {id for id in telling if re.search(rf"\b{id.replace('_', ' ')}s?\b", words)}
    return named | {id for id in CARDS if f'"{id}"' in source}


def test_the_engine_names_no_card():
    texts = {path: path.read_text(encoding="utf-8") for path in SOURCES}
    named = {
        (path.name, card)
        for path, text in texts.items()
        for card in cards_named(re.sub(STORED_NAMES.get(path.name, ""), "", text, count=3))
    }
    assert len(texts) > 30
    assert named == set()


@pytest.mark.parametrize(
    ("source", "card"),
    [
        ("def has_zombies():", "zombie"),
        ("class HotPotatoRule:", "hot_potato"),
        ("_DRUNK = 1", "drunk"),
        ("# As the Psychologist does.", "psychologist"),
        ('if card.id == "target":', "target"),
        ('if card.id == "red_blind":', "red_blind"),
    ],
)
def test_a_named_card_is_found(source, card):
    assert cards_named(source) == {card}


def test_any_condition_can_be_the_one_that_is_catching(monkeypatch):
    edition = replace(STANDARD, contagion=Contagion("liar", on=("colour",), among="everyone"))
    monkeypatch.setitem(EDITIONS, "standard", edition)
    staged = StagedGame("red_demon zombie").share("red_demon", "Ann", "colour")
    staged.share("red_demon", "Pat").share("zombie", "Lea")
    assert [staged.conditions(name) for name in ("Ann", "Pat", "Lea")] == [{"liar"}, set(), set()]
    assert staged.hand("Ann").objective == "You win only if every player is a liar at the end."
    assert staged.finish().winners >= {"Lea", "Pia"}
    assert not staged.result("Ann").won


def test_a_treatment_waives_only_what_its_card_treats(monkeypatch):
    healer = replace(STANDARD.cards["blue_psychologist"], on_share=(Treats(frozenset({"coy"})),))
    edition = replace(STANDARD, cards={**STANDARD.cards, healer.id: healer})
    monkeypatch.setitem(EDITIONS, "standard", edition)
    staged = StagedGame("Psy:blue_psychologist Shy:red_shy_guy Coy:red_coy_boy")
    staged.play("Psy reveal Shy card", "Psy reveal Coy card")
    assert staged.refusal("Shy ask Psy card") == "condition"
    assert staged.share("Coy", "Psy").conditions("Coy") == set()
