"""A bot knows what its own views showed it, and nothing else."""

import ast
from pathlib import Path
from random import Random

import msgspec
import pytest

import tworooms.bots
from tests.bots.scenes import ALL_SMART, ANN, Scene, bot_game, with_short_rounds
from tests.inventing import invented_setup
from tests.parties import random_setup
from tworooms.bots.smart.bot import SmartBot
from tworooms.party.view_types import View
from tworooms.text.language import ENGLISH
from tworooms.text.message import as_received

PUBLIC = {
    *("engine.view_types", "engine.notes", "party.view_types", "party.chat_line", "decks.plan"),
    *("engine.commands", "party.commands", "party.meanings", "engine.terms"),
    *("engine.traits", "engine.objectives", "engine.explosion"),
}


def test_bots_import_only_views_commands_and_the_cards():
    imported = set()
    for path in Path(tworooms.bots.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                imported |= {f"{node.module}.{alias.name}" for alias in node.names}
            elif isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
    ours = [name.split(".")[1:3] for name in imported if name.startswith("tworooms")]
    beyond = {".".join(parts) for parts in ours if parts[0] not in ("bots", "cards", "text")}
    assert beyond == PUBLIC


class Recorded(SmartBot):
    def __init__(self, rng):
        super().__init__(rng)
        self.luck = rng.getstate()
        self.looks = []

    def look(self, view, now):
        move = super().look(view, now)
        self.looks.append((ENGLISH.encode(view), now, move))
        return move


@pytest.mark.parametrize("setup", [random_setup, invented_setup])
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_alone_with_its_views_as_json_makes_the_same_moves(seed, setup):
    players, choice = setup(Random(seed))
    policies = dict.fromkeys(ALL_SMART, Recorded)
    bots = bot_game(players, with_short_rounds(choice, 30), seed, chat=True, policies=policies)
    assert bots.play().verdict
    for original in bots.crew.bots.values():
        rng = Random()
        rng.setstate(original.luck)
        alone = SmartBot(rng)
        for sent, now, move in original.looks:
            view = msgspec.json.decode(sent, type=View, dec_hook=as_received)
            assert alone.look(view, now) == move


def test_cards_that_a_bot_has_not_seen_change_nothing():
    one = Scene("blue_team president red_team", "bomber blue_team red_team", bots=[ANN])
    two = Scene("blue_team bomber blue_team", "red_team red_team president", bots=[ANN])
    one.wait(100)
    two.wait(100)
    assert one.moves == two.moves != []
